/// Checks an iterator's items and length while taking from both ends in turn.
pub fn assert_yields<T: PartialEq + std::fmt::Debug + Clone>(
    mut items: impl DoubleEndedIterator<Item = T> + ExactSizeIterator + std::iter::FusedIterator + Clone,
    expected: &[T],
) {
    assert_eq!(items.clone().collect::<Vec<_>>(), expected);
    let mut expected = expected.iter().cloned();
    for _ in 0..expected.len() / 2 + 2 {
        assert_eq!(items.len(), expected.len());
        assert_eq!(items.next_back(), expected.next_back());
        assert_eq!(items.next(), expected.next());
    }
}
