use super::*;

#[test]
fn a_second_byte_of_5c_is_no_backslash() {
    assert_eq!(encode("\"誠1\"", CodePage::Gbk), r#""\325\1341""#);
}
