use std::fs;
use std::io::{Read, Write};

use proptest::collection::vec;
use proptest::prelude::*;
use tempfile::TempDir;

use super::super::mounts::Mounts;
use super::*;
use crate::disk::Disk;
use crate::testing::for_all;
use crate::testing::values::one_of;

const READ: Access = Access {
    read: true,
    write: false,
    append: false,
    create: false,
    truncate: false,
    exclusive: false,
    takes_turns: false,
    is_temporary: false,
};
const WRITE: Access = Access { write: true, create: true, truncate: true, ..READ };
const UPDATE: Access = Access { write: true, ..READ };

const FILES: [&str; 5] =
    ["01/self.c", "01/students-old.txt", "01/.hidden", "01/sub/deep.txt", "02/SNAKE.C"];

/// A drive whose root is `class/01`, with the source `self.c`, beside `class/02`.
fn drive() -> (TempDir, Drive) {
    let class = TempDir::new().unwrap();
    for file in FILES.map(|file| class.path().join(file)) {
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(file, "kept").unwrap();
    }
    let folder = class.path().join("01");
    #[cfg(unix)]
    for (target, link) in [("../02", "out"), ("../02/new", "dangling"), ("self.c", "soft")] {
        std::os::unix::fs::symlink(target, folder.join(link)).unwrap();
    }
    fs::hard_link(folder.join("self.c"), folder.join("hard")).unwrap();
    let grant = Grant {
        file_system: Disk::shared(),
        sources: vec![folder.join("self.c")],
        folder,
        layout: Default::default(),
        source_folders: Vec::new(),
        allowed: Vec::new(),
        write_limit: 1 << 20,
    };
    (class, Drive::new(&grant, true))
}

/// The same, as if `class/01` were the user's home.
fn personal_drive() -> (TempDir, Drive) {
    let (class, mut drive) = drive();
    drive.paths.mounts = Mounts::only_personal(drive.paths.root.clone());
    (class, drive)
}

fn text(drive: &mut Drive, name: &str) -> Result<String, Errno> {
    let mut text = String::new();
    drive.open(name, READ)?.read_to_string(&mut text)?;
    Ok(text)
}

fn names(drive: &mut Drive, pattern: &str) -> Vec<String> {
    drive.find(pattern).unwrap().into_iter().map(|(name, _)| name).collect()
}

#[test]
fn a_full_dos_path_makes_its_folders_under_the_root() {
    let (class, mut drive) = drive();
    drive.open("C:\\..\\TC\\Score.txt", WRITE).unwrap();
    assert!(class.path().join("01/TC/Score.txt").exists());
    assert!(drive.open("tc/SCORE.TXT", READ).is_ok());
    assert_eq!(drive.open("none\\a.txt", WRITE).err(), Some(Errno::NotFound));
}

#[test]
fn a_long_name_is_kept_and_found_by_its_short_form() {
    let (class, mut drive) = drive();
    drive.open("highscores.text", WRITE).unwrap();
    assert!(class.path().join("01/highscores.text").exists());
    assert_eq!(drive.remove("HIGHSCOR.TEX"), Ok(()));
    assert_eq!(text(&mut drive, "highscores.text"), Err(Errno::NotFound));
}

#[test]
fn a_short_form_reads_but_never_overwrites_an_older_long_name() {
    let (class, mut drive) = drive();
    assert!(drive.open("students.txt", READ).is_ok());
    drive.open("students.txt", WRITE).unwrap();
    assert_eq!(fs::read(class.path().join("01/students-old.txt")).unwrap(), b"kept");
}

#[test]
fn sources_are_never_changed() {
    let (_class, mut drive) = drive();
    assert!(drive.open("SELF.C", READ).is_ok());
    for name in ["SELF.C", "self.c. ", "hard"] {
        assert_eq!(drive.open(name, WRITE).err(), Some(Errno::Denied), "{name}");
    }
    assert_eq!(drive.remove("self.c"), Err(Errno::Denied));
    assert_eq!(drive.rename("self.c", "a.c", true), Err(Errno::Denied));
    assert_eq!(drive.rename("students-old.txt", "self.c", true), Err(Errno::Denied));
}

#[test]
fn what_is_outside_does_not_exist_whether_it_is_there_or_not() {
    let (_class, mut drive) = drive();
    for name in ["..\\02\\SNAKE.C", "..\\02\\NONE.C", "..", "..\\03\\x"] {
        assert_eq!(drive.metadata(name), Err(Errno::NotFound));
        assert_eq!(drive.remove(name), Err(Errno::NotFound));
        assert_eq!(drive.take_notices(), vec![Notice::Outside { name: name.into() }; 2]);
    }
    assert_eq!(text(&mut drive, "..\\01\\SUB\\DEEP.TXT").unwrap(), "kept");
    assert_eq!(drive.take_notices(), []);
}

#[cfg(unix)]
#[test]
fn links_lead_neither_out_nor_to_a_source_but_work_inside() {
    let (class, mut drive) = drive();
    for name in ["out/SNAKE.C", "out/new", "C:\\out\\deep\\new", "dangling", "soft"] {
        assert!(drive.open(name, WRITE).is_err(), "{name}");
    }
    assert_eq!(fs::read_dir(class.path().join("02")).unwrap().count(), 1);
    let deep = class.path().join("01/sub/deep.txt");
    std::os::unix::fs::symlink(&deep, class.path().join("01/link")).unwrap();
    assert_eq!(names(&mut drive, "*.*"), ["HARD", "LINK", "SELF.C", "SOFT", "STUDENTS.TXT", "SUB"]);
    assert_eq!(text(&mut drive, "link").unwrap(), "kept");
    assert_eq!(drive.remove("link"), Ok(()));
    assert!(deep.exists());
}

#[test]
fn a_full_disk_empties_no_file() {
    let (_class, mut drive) = drive();
    assert_eq!(drive.allowance.spend(2 << 20), Err(Errno::NoSpace));
    assert_eq!(drive.open("sub\\deep.txt", WRITE).err(), Some(Errno::NoSpace));
    assert_eq!(text(&mut drive, "sub\\deep.txt").unwrap(), "kept");
}

#[test]
fn a_personal_folder_shows_its_plain_files_under_the_programs_own() {
    let (class, mut drive) = personal_drive();
    for name in [".hidden", "sub\\deep.txt", "sub"] {
        assert_eq!(drive.metadata(name), Err(Errno::NotFound));
        assert!(matches!(drive.take_notices()[..], [Notice::Unseen { .. }]));
    }
    assert_eq!(text(&mut drive, "none"), Err(Errno::NotFound));
    assert_eq!(text(&mut drive, "students-old.txt").unwrap(), "kept");
    assert_eq!(drive.take_notices(), []);
    assert!(!class.path().join("01/turbosnake-files").exists());

    drive.open("STUDENTS-OLD.TXT", UPDATE).unwrap().write_all(b"w").unwrap();
    assert_eq!(text(&mut drive, "students-old.txt").unwrap(), "wept");
    drive.make_folder("sub").unwrap();
    drive.change_folder("SUB").unwrap();
    drive.open("new", WRITE).unwrap();
    assert_eq!(drive.current_folder(true).to_uppercase(), "C:\\SUB");
    assert_eq!(names(&mut drive, "*.*"), ["NEW"]);
    assert_eq!(names(&mut drive, "..\\S*.TXT"), ["STUDENTS.TXT"]);
    assert!(class.path().join("01/turbosnake-files/sub/new").exists());
    assert!(matches!(drive.take_notices()[..], [Notice::Redirected { .. }]));
}

#[test]
fn in_a_personal_folder_a_file_can_be_edited_by_renaming_a_new_one() {
    let (_class, mut drive) = personal_drive();
    drive.open("temp", WRITE).unwrap().write_all(b"new").unwrap();
    assert_eq!(drive.remove("students-old.txt"), Err(Errno::Denied));
    assert_eq!(drive.rename("temp", "students-old.txt", false), Ok(()));
    assert_eq!(text(&mut drive, "students-old.txt").unwrap(), "new");
    assert_eq!(drive.remove("students-old.txt"), Ok(()));
    assert!(matches!(drive.take_notices().last(), Some(Notice::Uncovered { .. })));
}

#[cfg(unix)]
#[test]
fn a_link_in_place_of_the_programs_own_folder_is_not_followed() {
    let (class, mut drive) = personal_drive();
    std::os::unix::fs::symlink("sub", class.path().join("01/turbosnake-files")).unwrap();
    assert!(drive.open("deep.txt", WRITE).is_err());
}

#[test]
fn no_sequence_of_calls_changes_what_is_not_the_programs() {
    let parts = [
        "..",
        ".",
        "",
        "C:",
        "01",
        "02",
        "SNAKE.C",
        "self.c",
        "sub",
        "deep.txt",
        "out",
        "dangling",
        "soft",
        "hard",
        "students-old.txt",
        ".hidden",
        "turbosnake-files",
        "new",
    ];
    let path = vec(one_of(&parts), 1..4).prop_map(|parts| parts.join("\\"));
    for_all(
        150,
        (any::<bool>(), vec((0..8, path.clone(), path), 0..60)),
        |(is_personal, calls)| {
            let (class, mut drive) = if is_personal { personal_drive() } else { drive() };
            for (action, name, other) in calls {
                let _ = match action {
                    0 => drive.open(&name, WRITE).map(drop),
                    1 => drive.open(&name, UPDATE).and_then(|mut file| Ok(file.write_all(b"x")?)),
                    2 => drive.remove(&name),
                    3 => drive.rename(&name, &other, true),
                    4 => drive.make_folder(&name),
                    5 => drive.remove_folder(&name),
                    6 => drive.change_folder(&name),
                    _ => drive.set_writable(&name, false),
                };
            }
            for file in
                FILES.iter().filter(|file| is_personal || file.to_lowercase().ends_with(".c"))
            {
                let path = class.path().join(file);
                assert_eq!(fs::read(&path).ok(), Some(b"kept".to_vec()), "{}", file);
                assert!(!path.metadata().unwrap().permissions().readonly());
            }
            let count = |folder| fs::read_dir(class.path().join(folder)).unwrap().count();
            assert_eq!((count(""), count("02")), (2, 1));
        },
    );
}
