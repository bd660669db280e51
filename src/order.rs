//! Putting things in order, where the time that it takes matters little.
//!
//! The standard sort is compiled anew for each use, which adds about 9 KB to the program. All the
//! uses of this one share their code.

use std::cmp::Ordering;
#[cfg(feature = "apps")]
use std::collections::BTreeSet;

pub(crate) trait Order<T> {
    /// A stable sort that works out each key once.
    fn order_by<K: Ord>(&mut self, key: impl FnMut(&T) -> K);
}

impl<T> Order<T> for [T] {
    fn order_by<K: Ord>(&mut self, key: impl FnMut(&T) -> K) {
        let keys = Vec::from_iter(self.iter().map(key));
        for (a, b) in swaps(keys.len(), &|a, b| keys[a].cmp(&keys[b])) {
            self.swap(a, b);
        }
    }
}

/// The swaps that put `count` items in order.
#[inline(never)]
fn swaps(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<(usize, usize)> {
    let mut sources = Vec::from_iter(0..count);
    sources.sort_by(|&a, &b| compare(a, b));
    let mut swaps = Vec::new();
    // A place takes its item from the next place on its cycle, and is then its own source.
    for start in 0..count {
        let mut place = start;
        loop {
            let source = std::mem::replace(&mut sources[place], place);
            if source == start {
                break;
            }
            swaps.push((place, source));
            place = source;
        }
    }
    swaps
}

/// The same as `BTreeSet::from_iter`, which sorts the items first.
#[cfg(feature = "apps")]
pub(crate) fn set_of<T: Ord>(items: impl IntoIterator<Item = T>) -> BTreeSet<T> {
    let mut set = BTreeSet::new();
    set.extend(items);
    set
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_agrees_with_the_standard_stable_sort() {
        // Every list of five keys, each from 0 to 4.
        for number in 0..5_u32.pow(5) {
            let mut items = [0, 1, 2, 3, 4].map(|place| (number / 5_u32.pow(place) % 5, place));
            let mut expected = items;
            expected.sort_by_key(|&(key, _)| key);
            items.order_by(|&(key, _)| key);
            assert_eq!(items, expected);
        }
    }
}
