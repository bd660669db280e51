//! Parts of the library, which are read only if the program spells a name that they provide.

use crate::support::{build, printed};

fn messages(text: &str) -> String {
    printed(&build("a.cpp", text, None).diagnostics)
}

#[test]
fn a_part_is_read_only_if_one_of_its_names_is_spelt() {
    assert_eq!(messages("#include <numeric>\nint main() { return halve(4); }"), "");
    let member = "struct S { int x; } s; int main() { return s.spoil; }";
    assert!(!messages(&format!("#include <numeric>\n{member}")).contains("was read"));
    assert!(messages("#include <numeric>\nint spoil; int main() {}").contains("was read"));
}

#[test]
fn a_forgotten_part_is_found_by_the_header_that_offers_it() {
    let found = messages("#include <vector>\nint main() { return halve(4); }");
    assert!(found.contains("add `#include <numeric>`"), "{found}");
}

#[test]
fn a_program_with_no_standard_header_gets_no_standard_part() {
    let found = messages("int main() { return halve(4); }");
    assert!(found.contains("error") && !found.contains("numeric"), "{found}");
}

#[test]
fn a_part_is_not_found_by_its_last_name() {
    assert!(messages("#include <halve.h>\nint main() {}").contains("was not found"));
}

#[test]
fn a_part_is_read_for_a_name_that_a_macro_pastes() {
    let text =
        "#include <numeric>\n#define JOIN(a, b) a##b\nint main() { return JOIN(hal, ve)(4); }";
    assert_eq!(messages(text), "");
}
