use super::*;

#[test]
fn a_rust_function_goes_by_its_alias_and_methods_are_left_out() {
    let source = "impl A {\n fn method() {}\n}\n/// Text.\n#[doc(alias = \"doIt\")]\n\
        pub(crate) fn do_it(\n) -> Result<(), E> {\n}\nfn main() { do_it() }";
    let describe = |Function { c_name, lines, calls, .. }: &Function| {
        format!("{c_name} {}-{} {calls:?}", lines.start + 1, lines.end)
    };
    let found: Vec<_> = Listing::of_rust("a", source).functions.iter().map(describe).collect();
    assert_eq!(found, ["doIt 4-8 []", "main 9-9 [(8, 0)]"]);
}
