use std::collections::BTreeSet;

use fastrand::Rng;
use tictactoe_core::mnk::{Cell, CellError, CellSet, Shape, ShapeError};

use crate::support::iterators::assert_yields;
use crate::support::mnk::*;

#[test]
fn shapes_have_sides_up_to_19_and_a_line_that_fits() {
    let numbers = || (0..22).chain([256 + 3, usize::MAX]);
    for (w, h, n) in
        numbers().flat_map(|w| numbers().flat_map(move |h| numbers().map(move |n| (w, h, n))))
    {
        let sides_fit = (1..=19).contains(&w) && (1..=19).contains(&h);
        let line_fits = (1..=w.max(h)).contains(&n);
        match Shape::new(w, h, n) {
            Ok(shape) => {
                assert!(sides_fit && line_fits);
                assert_eq!((shape.width(), shape.height(), shape.k()), (w, h, n));
                let expected: Vec<_> = (0..w * h).map(|n| (n / w, n % w)).collect();
                assert_eq!(places(shape.cells()), expected);
                assert_eq!(shape.to_string(), format!("{w}x{h} k={n}"));
                assert_eq!(shape.to_string().parse(), Ok(shape));
            }
            Err(ShapeError::Sides { width, height, .. }) => {
                assert!(!sides_fit && (width, height) == (w, h))
            }
            Err(ShapeError::LineLength { k, longer_side, .. }) => {
                assert!(!line_fits && (k, longer_side) == (n, w.max(h)))
            }
            Err(error) => panic!("{error}"),
        }
    }
    assert_eq!(Shape::GOMOKU, shape((15, 15, 5)));
}

#[test]
fn cells_run_from_a1_to_s19() {
    for (row, (col, letter)) in
        (0..26).flat_map(|row| (0..).zip('a'..='z').map(move |col| (row, col)))
    {
        let text = format!("{letter}{}", row + 1);
        let result = Cell::from_row_col(row, col);
        assert_eq!(text.parse().ok(), result.ok());
        match result {
            Ok(cell) => assert_eq!((cell.row(), cell.col(), cell.to_string()), (row, col, text)),
            Err(error) => assert!(row.max(col) > 18 && matches!(error, CellError::RowCol { .. })),
        }
    }
    assert!(Cell::from_row_col(usize::MAX, 0).is_err());
}

#[test]
fn sets_behave_like_ordered_sets() {
    let mut rng = Rng::with_seed(1);
    for size in 0..400 {
        let [a, b]: [BTreeSet<_>; 2] = [(); 2].map(|()| {
            (0..size)
                .map(|_| (rng.usize(..19), rng.usize(..19)))
                .collect()
        });
        let set_of = |places: &BTreeSet<_>| CellSet::from_iter(places.iter().copied().map(cell));
        let (x, y) = (set_of(&a), set_of(&b));
        for (set, expected) in [
            (x | y, &a | &b),
            (x & y, &a & &b),
            (x ^ y, &a ^ &b),
            (x - y, &a - &b),
        ] {
            let cells: Vec<_> = expected.iter().copied().map(cell).collect();
            assert_yields(set.iter(), &cells);
            assert_eq!((set.len(), set.is_empty()), (cells.len(), cells.is_empty()));
            assert!((0..=cells.len()).all(|n| set.nth(n) == cells.get(n).copied()));
        }
        assert_eq!(
            format!("{x:?}"),
            format!("{:?}", BTreeSet::from_iter(a.iter().copied().map(cell)))
        );
        let one = (rng.usize(..19), rng.usize(..19));
        assert_eq!(x.contains(cell(one)), a.contains(&one));
        assert_eq!(x.with(cell(one)), set_of(&(&a | &[one].into())));
        assert_eq!(x.without(cell(one)), set_of(&(&a - &[one].into())));
    }
}

#[test]
fn no_set_of_two_cells_is_empty() {
    let all = shape((19, 19, 5)).cells();
    for (a, b) in all.iter().flat_map(|a| all.iter().map(move |b| (a, b))) {
        assert!(!CellSet::from(a).with(b).is_empty(), "{a} {b}");
    }
}
