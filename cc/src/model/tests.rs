use super::*;

#[test]
fn a_double_survives_being_a_long_double() {
    for number in [0.0, -0.0, 0.1, -1e300, f64::MAX, f64::MIN_POSITIVE, 5e-324, f64::INFINITY] {
        assert_eq!(from_extended(to_extended(number)).to_bits(), number.to_bits(), "{number}");
    }
    assert_eq!(to_extended(1.0), [0, 0, 0, 0, 0, 0, 0, 0x80, 0xFF, 0x3F]);
}
