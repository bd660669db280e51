use proptest::collection::vec;
use proptest::prelude::*;

use super::{decode, encode};
use crate::testing::for_all;
use crate::testing::values::one_of;

#[test]
fn a_dump_is_refused_or_survives_a_round_trip() {
    let lengths = one_of(&[0, 1, 2000, 3999, 4000, 4000, 4000, 4001, 8000]);
    let dumps = lengths.prop_flat_map(|length: usize| vec(any::<u8>(), length));
    for_all(200, dumps, |bytes| match decode(&bytes) {
        Ok(screen) => assert_eq!(encode(&screen), Ok(bytes)),
        Err(_) => assert_ne!(bytes.len(), 4000),
    });
}
