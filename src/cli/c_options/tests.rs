use super::*;

#[test]
fn arguments_split_at_blanks_outside_quotes_and_survive_a_header() {
    let arguments = split_arguments(" -n\t3 \"two words\"! \"\"");
    assert_eq!(arguments, ["-n", "3", "two words!", ""]);
    assert_eq!(split_arguments(&join_arguments(&arguments)), arguments);
}
