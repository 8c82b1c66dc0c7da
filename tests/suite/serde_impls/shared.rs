//! The forms of `Mistake` and `Symmetry`.

use serde_json::json;
use tictactoe_core::{Mistake, Symmetry};

use crate::support::forms::{assert_form, assert_refused, to_postcard};

#[test]
fn each_is_stored_by_its_name_in_every_format() {
    use Mistake::*;
    for (mistake, name) in [
        (MissesWin, "misses_win"),
        (AllowsWin, "allows_win"),
        (AllowsForcedWin, "allows_forced_win"),
        (LostByNow, "lost_by_now"),
        (MissesForcedWin, "misses_forced_win"),
    ] {
        assert_form(mistake, json!(name));
        assert_eq!(to_postcard(&mistake), to_postcard(&name));
    }
    let names = [
        "identity",
        "rotate_clockwise",
        "rotate_half",
        "rotate_counterclockwise",
        "flip_left_right",
        "flip_top_bottom",
        "flip_main_diagonal",
        "flip_anti_diagonal",
    ];
    assert_form(Symmetry::ALL, json!(names));
    assert_eq!(to_postcard(&Symmetry::ALL), to_postcard(&names));
}

#[test]
fn any_other_value_is_refused_with_the_names_to_use() {
    assert_refused::<Mistake>(json!("MissesWin"), "expected one of: misses_win allows_win");
    assert_refused::<Mistake>(json!(0), "a kind of mistake");
    assert_refused::<Symmetry>(json!("flip"), "flip_anti_diagonal");
}
