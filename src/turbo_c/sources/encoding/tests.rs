use super::*;

#[test]
fn a_second_byte_of_5c_is_no_backslash() {
    let text = Encoding::Gbk.decode(b"\"\xD5\x5C\" // \xD5\x5C\r\nx\x1Ajunk");
    assert_eq!(text, "\"誠\" // 誠\nx");
}
