use super::*;

fn outline(language: Language, text: &str) -> Vec<String> {
    let listing = Listing::new(language, [("a", text)]);
    let describe = |function: &Function| {
        let Function { c_name, lines, calls, .. } = function;
        format!("{c_name} {}-{} {calls:?}", lines.start + 1, lines.end)
    };
    listing.functions.iter().map(describe).collect()
}

#[test]
fn c_functions_are_found_in_every_style() {
    let source = "void later(int);\n\
        struct P { int x; };\n\
        int table[] = { f(1) };\n\
        #define DOWN(k) poll(k)\n\
        /* } */\n\
        old(a) int a;\n\
        { return DOWN(a); }\n\
        void later(int a) {\n\
        if (a) { puts(\"}\"); old('{'); }\n\
        }";
    let found = outline(Language::C, source);
    assert_eq!(found, ["DOWN 4-4 []", "old 5-7 [(6, 0)]", "later 8-10 [(8, 1)]"]);
}

#[test]
fn a_rust_function_goes_by_its_alias_and_methods_are_left_out() {
    let source = "impl A {\n fn method() {}\n}\n/// Text.\n#[doc(alias = \"doIt\")]\n\
        pub(crate) fn do_it() -> Result<(), E> {\n}\nfn main() { do_it() }";
    assert_eq!(outline(Language::Rust, source), ["doIt 4-7 []", "main 8-8 [(7, 0)]"]);
}
