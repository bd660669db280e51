use std::fs;
use std::path::Path;

use super::state::EXAMPLES;
use super::{OpenDialog, Pick, show};
use crate::disk::Disk;
use crate::turbo_c::run::{self, Sources, Target};
use crate::{Console, KeyScript};

/// `keys` are the lines of a script, without their times.
fn pick(folder: &Path, keys: &[&str]) -> Pick {
    let lines = keys.iter().zip(1..).map(|(key, second)| format!("{second}000 {key}\n"));
    let script: KeyScript = lines.collect::<String>().parse().unwrap();
    show(&mut Console::headless(script, 1), &mut OpenDialog::new(Disk::shared(), folder)).unwrap().0
}

#[test]
fn with_no_source_enter_runs_the_first_example() {
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(pick(folder.path(), &["Enter"]), Pick::Example(&EXAMPLES[0]));
    assert_eq!(pick(folder.path(), &["Esc"]), Pick::Back);
}

#[test]
fn files_are_picked_by_arrows_by_name_and_several_at_once() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name);
    fs::create_dir(path("лаб 1")).unwrap();
    for name in ["B.CPP", "a.c", "a.obj", "лаб 1/Q1.C"] {
        fs::write(path(name), "").unwrap();
    }
    let cases: [(&[&str], &[&str]); 5] = [
        (&["Down", "Enter"], &["B.CPP"]),
        (&["b", "Enter"], &["B.CPP"]),
        (&["Space", "Down", "Enter"], &["B.CPP", "a.c"]),
        (&["End", "Enter", "Enter"], &["лаб 1/Q1.C"]),
        (&["End", "Enter", "Backspace", "Home", "Enter"], &["a.c"]),
    ];
    for (keys, names) in cases {
        let expected = Pick::Files(names.iter().map(|name| path(name)).collect());
        assert_eq!(pick(folder.path(), keys), expected, "{keys:?}");
    }
}

#[test]
fn a_copy_of_an_example_never_replaces_a_file() {
    let folder = tempfile::tempdir().unwrap();
    let copy = folder.path().join(EXAMPLES[0].name);
    assert_eq!(pick(folder.path(), &["F2", "Enter"]), Pick::Files(vec![copy.clone()]));
    fs::write(&copy, "edited").unwrap();
    pick(folder.path(), &["Tab", "F2", "Esc"]);
    assert_eq!(fs::read_to_string(copy).unwrap(), "edited");
}

#[test]
fn the_examples_build_and_only_the_one_about_mistakes_has_warnings() {
    let target = Target::default();
    for example in &EXAMPLES {
        let mut sources = Sources::embedded(example.name, example.text);
        let built = run::build(&mut sources, target).unwrap();
        assert_eq!(built.warnings.is_empty(), example.name != "MISTAKES.C", "{}", example.name);
    }
}

#[test]
fn a_project_file_and_a_folder_are_programs() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("robot")).unwrap();
    fs::write(folder.path().join("GAME.PRJ"), "").unwrap();
    let cases: [(&[&str], &str); 4] = [
        (&["Enter"], "GAME.PRJ"),
        (&["End", "F9"], "robot"),
        (&["r", "F8"], "robot"),
        (&["\"robot\"", "F3"], "robot"),
    ];
    for (keys, name) in cases {
        assert_eq!(pick(folder.path(), keys), Pick::Files(vec![folder.path().join(name)]));
    }
}
