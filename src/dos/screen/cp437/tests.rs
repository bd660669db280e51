use super::*;

#[test]
fn every_byte_but_nul_survives_a_round_trip() {
    for byte in 1..=255 {
        assert_eq!(from_char(to_char(byte)), Some(byte));
    }
    assert_eq!([1, 127, 128, 201, 254].map(to_char), ['☺', '⌂', 'Ç', '╔', '■']);
}
