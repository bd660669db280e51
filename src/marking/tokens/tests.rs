use super::*;

fn accepts(expected: &str, printed: &str) -> bool {
    let [expected, printed] = [expected, printed].map(tokens);
    expected.len() == printed.len()
        && expected.iter().zip(&printed).all(|(a, b)| a.value.accepts(&b.value))
}

#[test]
fn numbers_match_by_value_and_words_in_any_case() {
    for (expected, printed) in [
        ("4", "4.00"),
        ("4.00", "004"),
        ("3.14", "3.141593"),
        ("2.68", "2.675"),
        ("10.0", "9.96"),
        ("0.0", "-0.01"),
        ("-0.5", "= -.5"),
        ("1500 0.001", "1.5e+03 1e-03"),
        ("sum is 25", "SUM is25."),
        ("5 3", "5-3"),
        ("7", "-----7"),
        ("no 5", "No.5"),
        ("счёт 和 -3", "СЧЁТ:和-3"),
    ] {
        assert!(accepts(expected, printed), "{expected} and {printed}");
    }
}

#[test]
fn another_value_or_word_does_not_match() {
    for (expected, printed) in [
        ("4", "4.4"),
        ("4", "-4"),
        ("-4", "4"),
        ("4", "14"),
        ("3.14", "3.1"),
        ("3.14", "3.146"),
        ("prime", "primes"),
        ("12345678901234567890", "12345678901234567891"),
    ] {
        assert!(!accepts(expected, printed), "{expected} and {printed}");
    }
}
