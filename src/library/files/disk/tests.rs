use tempfile::TempDir;

use super::*;

const READ: Access = Access {
    read: true,
    write: false,
    append: false,
    create: false,
    truncate: false,
    exclusive: false,
    takes_turns: false,
};
const WRITE: Access = Access { write: true, create: true, truncate: true, ..READ };

/// A disk whose root is `class/01`, with the source `self.c`, beside `class/02/SNAKE.C`.
fn disk(sandbox: bool) -> (TempDir, Disk) {
    let class = TempDir::new().unwrap();
    for file in ["01/self.c", "01/students-old.txt", "02/SNAKE.C"].map(|f| class.path().join(f)) {
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(file, "kept").unwrap();
    }
    let folder = class.path().join("01");
    let disk = Disk::new(&folder, sandbox, &[folder.join("self.c")], true);
    (class, disk)
}

#[test]
fn a_full_dos_path_makes_its_folders_under_the_root() {
    let (class, mut disk) = disk(true);
    disk.open("C:\\..\\TC\\Score.txt", WRITE).unwrap();
    assert!(class.path().join("01/TC/Score.txt").exists());
    assert!(disk.open("tc/SCORE.TXT", READ).is_ok());
    assert_eq!(disk.open("none\\a.txt", WRITE).err(), Some(Errno::NotFound));
}

#[test]
fn a_long_name_is_kept_and_found_by_its_short_form() {
    let (class, mut disk) = disk(false);
    disk.open("highscores.text", WRITE).unwrap();
    assert!(class.path().join("01/highscores.text").exists());
    assert_eq!(disk.remove("HIGHSCOR.TEX"), Ok(()));
}

#[test]
fn a_short_form_reads_but_never_overwrites_an_older_long_name() {
    let (class, mut disk) = disk(false);
    assert!(disk.open("students.txt", READ).is_ok());
    disk.open("students.txt", WRITE).unwrap();
    assert_eq!(fs::read(class.path().join("01/students-old.txt")).unwrap(), b"kept");
}

#[test]
fn sources_are_never_changed() {
    let (_class, mut disk) = disk(false);
    assert!(disk.open("SELF.C", READ).is_ok());
    assert_eq!(disk.open("SELF.C", WRITE).err(), Some(Errno::Denied));
    assert_eq!(disk.remove("self.c"), Err(Errno::Denied));
    assert_eq!(disk.rename("self.c", "a.c", true), Err(Errno::Denied));
    assert_eq!(disk.rename("students-old.txt", "self.c", true), Err(Errno::Denied));
    assert_eq!(disk.rename("..\\01", "..\\03", true), Err(Errno::Denied));
}

#[test]
fn only_the_sandbox_keeps_a_program_in_its_folder() {
    let (class, mut confined) = disk(true);
    let outside = class.path().join("02/SNAKE.C");
    assert_eq!(confined.remove("..\\02\\SNAKE.C"), Err(Errno::Denied));
    assert!(confined.open(outside.to_str().unwrap(), READ).is_err());
    assert_eq!(confined.change_folder(".."), Err(Errno::Denied));
    assert!(confined.find("..\\*.*").is_err());
    let (_class, mut free) = disk(false);
    assert_eq!(free.remove("..\\02\\SNAKE.C"), Ok(()));
}

#[cfg(unix)]
#[test]
fn links_lead_neither_out_of_the_sandbox_nor_to_a_source() {
    let (class, mut disk) = disk(true);
    let folder = class.path().join("01");
    for (target, link) in [("../02", "out"), ("../02/new", "dangling"), ("self.c", "soft")] {
        std::os::unix::fs::symlink(target, folder.join(link)).unwrap();
    }
    fs::hard_link(folder.join("self.c"), folder.join("hard")).unwrap();
    assert_eq!(disk.open("out/SNAKE.C", READ).err(), Some(Errno::Denied));
    for name in ["out/new", "C:\\out\\deep\\new", "dangling", "soft", "hard"] {
        assert_eq!(disk.open(name, WRITE).err(), Some(Errno::Denied), "{name}");
    }
    assert_eq!(fs::read_dir(class.path().join("02")).unwrap().count(), 1);
}

#[test]
fn wildcards_match_as_on_dos() {
    for (pattern, name) in [("*.*", "README"), ("*.c", "A.B.C"), ("s?a*", "Snake.c")] {
        assert!(matches(pattern, name), "{pattern} {name}");
    }
    assert!(!matches("*.c", "a.cpp") && !matches("?", ""));
}
