use super::*;

fn fixed(decimal: &Decimal, decimals: i32) -> String {
    let mut out = Vec::new();
    decimal.write_fixed(decimals, false, &mut out);
    String::from_utf8(out).unwrap()
}

#[test]
fn ties_go_to_even() {
    assert_eq!(fixed(&Decimal::fixed(2.5, 0, EXACT), 0), "2");
    assert_eq!(fixed(&Decimal::fixed(0.375, 2, EXACT), 2), "0.38");
    assert_eq!(fixed(&Decimal::significant(25.0, 1), 0), "20");
}

#[test]
fn digits_past_the_limit_are_zeros() {
    assert_eq!(fixed(&Decimal::fixed(0.1, 20, BORLAND), 20), "0.10000000000000000600");
    assert_eq!(fixed(&Decimal::fixed(0.1, 20, EXACT), 20), "0.10000000000000000555");
}

#[test]
fn rounding_up_carries_into_a_new_digit() {
    let mut decimal = Decimal::significant(9.995_1, BORLAND);
    decimal.round_half_up(3);
    assert_eq!(fixed(&decimal, 2), "10.00");
}

#[test]
fn small_numbers_and_zero_start_with_one_zero() {
    assert_eq!(fixed(&Decimal::fixed(0.004, 3, EXACT), 3), "0.004");
    assert_eq!(fixed(&Decimal::fixed(0.004, 2, EXACT), 2), "0.00");
}
