use super::*;

#[test]
fn a_name_never_becomes_a_formula() {
    assert_eq!(text("=1+1"), r#""'=1+1""#);
    assert_eq!(text("\t@a;-b"), r#""' @a;'-b""#);
    assert_eq!(text("Lee, \"Jo\"-Ann"), r#""Lee, ""Jo""-Ann""#);
}
