//! Setting two sequences side by side, so that like items face each other.

/// Beyond this many pairs to weigh, items are simply taken in order.
const MAX_PAIRS: usize = 4_000_000;

/// The pairs of indexes, rising on both sides, whose `likeness` adds up to the most. A likeness of
/// 0 never makes a pair.
pub(super) fn best_pairs(
    left: usize,
    right: usize,
    likeness: impl Fn(usize, usize) -> u32,
) -> Vec<(usize, usize)> {
    if left.saturating_mul(right) > MAX_PAIRS {
        return (0..left.min(right)).map(|at| (at, at)).collect();
    }
    // `best[l][r]` is the most that the items from `l` and from `r` on can give.
    let mut best = vec![vec![0; right + 1]; left + 1];
    for l in (0..left).rev() {
        for r in (0..right).rev() {
            best[l][r] =
                (best[l + 1][r + 1] + likeness(l, r)).max(best[l + 1][r]).max(best[l][r + 1]);
        }
    }
    let mut pairs = Vec::new();
    let (mut l, mut r) = (0, 0);
    while l < left && r < right {
        if likeness(l, r) > 0 && best[l][r] == best[l + 1][r + 1] + likeness(l, r) {
            pairs.push((l, r));
            l += 1;
            r += 1;
        } else if best[l][r] == best[l + 1][r] {
            l += 1;
        } else {
            r += 1;
        }
    }
    pairs
}

/// Every item of both sides in order. Between `pairs`, the leftovers share rows as far as they go.
pub(super) fn rows<T: Copy>(
    left: &[T],
    right: &[T],
    pairs: &[(usize, usize)],
) -> Vec<[Option<T>; 2]> {
    let mut rows = Vec::new();
    let mut from = (0, 0);
    for &(l, r) in pairs.iter().chain(&[(left.len(), right.len())]) {
        let gaps = [&left[from.0..l], &right[from.1..r]];
        let height = gaps[0].len().max(gaps[1].len());
        rows.extend((0..height).map(|row| gaps.map(|gap| gap.get(row).copied())));
        if l < left.len() {
            rows.push([Some(left[l]), Some(right[r])]);
        }
        from = (l + 1, r + 1);
    }
    rows
}

#[cfg(test)]
mod tests {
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
}
