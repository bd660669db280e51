use super::*;

#[test]
fn like_items_face_each_other_and_none_is_lost() {
    let (left, right) = (b"abXcd", b"YZbce");
    let pairs = best_pairs(5, 5, |l, r| u32::from(left[l] == right[r]));
    let shown = rows(left, right, &pairs)
        .into_iter()
        .map(|row| String::from_iter(row.map(|item| char::from(item.unwrap_or(b'-')))));
    assert_eq!(shown.collect::<Vec<_>>(), ["aY", "-Z", "bb", "X-", "cc", "de"]);
}
