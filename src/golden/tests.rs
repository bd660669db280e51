use super::*;
use crate::{Console, KeyScript};

fn picture_of(text: &str) -> Renderer {
    let mut con = Console::headless(KeyScript::default(), 1);
    con.printf(text);
    let mut picture = Renderer::new();
    picture.draw(con.screen());
    picture
}

#[test]
fn a_golden_fails_until_it_is_accepted_and_then_names_changed_cells() {
    let folder = tempfile::tempdir().unwrap();
    let [golden, new, diff] =
        ["a.png", "a.new.png", "a.diff.png"].map(|name| folder.path().join(name));

    let missing = compare(&picture_of("\nsnake"), &golden, false).unwrap_err();
    assert!(missing.to_string().contains("missing"), "{missing}");
    assert!(new.exists() && !golden.exists());

    compare(&picture_of("\nsnake"), &golden, true).unwrap();
    let changed = compare(&picture_of("\nshake"), &golden, false).unwrap_err();
    assert!(changed.to_string().contains("differ: 1, at (column,row) (2,2)\n"), "{changed}");
    assert!(new.exists() && diff.exists());

    compare(&picture_of("\nsnake"), &golden, false).unwrap();
    assert!(!new.exists() && !diff.exists());
}
