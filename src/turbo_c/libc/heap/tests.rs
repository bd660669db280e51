use proptest::collection::vec;

use super::*;
use crate::testing::for_all;

#[test]
fn a_gap_is_used_from_its_end() {
    let mut heap = Heap::new(100, 2);
    let [first, _] = [104, 14].map(|size| heap.allocate(size, 1000).unwrap());
    heap.free(first);
    let blocks = [24, 24, 54].map(|size| heap.allocate(size, 1000).unwrap());
    assert_eq!(blocks, [180..204, 156..180, 100..156]);
}

#[test]
fn blocks_never_overlap_and_all_room_comes_back() {
    for_all(20, vec((0..200_usize, 0..40_usize), 0..1000), |requests| {
        let (mut heap, mut starts) = (Heap::new(0, 2), Vec::<usize>::new());
        for (size, index) in requests {
            match starts.get(index).map(|&start| heap.block(start).unwrap()) {
                None => starts.extend(heap.allocate(size, 3000).map(|block| block.start)),
                Some(block) if size % 3 == 0 => _ = heap.resize(block, size, 3000),
                Some(block) => {
                    heap.free(block);
                    starts.remove(index);
                }
            }
            starts.sort_unstable();
            let ends = starts.iter().map(|&start| heap.block(start).unwrap().end);
            assert!(ends.zip(starts.iter().skip(1).chain([&3000])).all(|(end, &next)| end <= next));
        }
        for start in starts {
            heap.free(heap.block(start).unwrap());
        }
        assert_eq!((heap.top(), heap.gaps.len()), (0, 0));
    });
}
