use super::*;

impl Input for &[u8] {
    fn peek(&mut self) -> Option<u8> {
        self.first().copied()
    }

    fn advance(&mut self) {
        *self = &self[1..];
    }
}

#[test]
fn the_prefix_decides_the_radix() {
    let read = |text: &str| integer(&mut text.as_bytes(), 0).map(Integer::wrapped);
    assert_eq!(["010", "0x1F", "08", "12"].map(read), [8, 31, 0, 12].map(Some));
    assert_eq!(read("- 5"), None);
}

#[test]
fn limits_depend_on_size_and_sign() {
    let read = |text: &str, signed| integer(&mut text.as_bytes(), 10).unwrap().within(4, signed);
    assert_eq!(read("-2147483648", true), Ok(i32::MIN as u64));
    assert_eq!(read("2147483648", true), Err(i32::MAX as u64));
    assert_eq!(read("99999999999999999999999", false), Err(u32::MAX.into()));
}

#[test]
fn floats_of_any_length_are_read() {
    let notation = Notation { point: b'.', is_c99: false };
    let read = |text: &str| float(&mut text.as_bytes(), notation, Scalar::F64).map(Real::to_f64);
    assert_eq!(["-.25", "2e", "1.5E2x"].map(read), [-0.25, 2.0, 150.0].map(Some));
    assert_eq!(read(&format!("0.{}1e5001", "0".repeat(5000))), Some(1.0));
    assert_eq!(read(&format!("1{}e-5000", "0".repeat(5000))), Some(1.0));
    assert_eq!(read("."), None);
}
