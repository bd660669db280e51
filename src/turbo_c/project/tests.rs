use std::sync::Arc;

use super::turbo::tests::saved;
use super::*;
use crate::disk::RamDisk;
use crate::turbo_c::sources::{Reading, Sources};

const MAIN: &[u8] = b"#include \"game.h\"\nint main() { return play(); }";
const PLAY: &[u8] = b"int play(void) { return 0; }";
const BORLAND: [(&str, &[u8]); 5] = [
    ("c/BORLANDC/INCLUDE/STDIO.H", b""),
    ("c/BORLANDC/INCLUDE/STDLIB.H", b""),
    ("c/BORLANDC/BIN/NONAME00.CPP", b"main() {}"),
    ("c/BORLANDC/EXAMPLES/CIRCLE.C", b"main() {}"),
    ("c/BORLANDC/EXAMPLES/CIRCLE.PRJ", b"circle"),
];

fn disk(files: &[(&str, &[u8])]) -> Arc<dyn FileSystem> {
    let disk = RamDisk::default();
    for (path, content) in files {
        disk.add(&Path::new("/top").join(path), content.to_vec()).unwrap();
    }
    Arc::new(disk)
}

fn read(disk: &Arc<dyn FileSystem>, paths: &[&str]) -> Result<Sources, Error> {
    let paths = Vec::from_iter(paths.iter().map(|path| Path::new("/top").join(path)));
    Sources::read_from(disk, &paths, &Reading::default())
}

fn below_top(path: &Path) -> String {
    path.to_string_lossy().replace('\\', "/").replace("/top/", "")
}

fn files_of(disk: &Arc<dyn FileSystem>, paths: &[&str]) -> Vec<String> {
    read(disk, paths).unwrap().paths().map(below_top).collect()
}

#[test]
fn a_course_design_is_found_beside_its_compiler() {
    let listed = ["..\\SRC\\MAIN.C", "C:\\OLD\\SRC\\PLAYTH~1.C", "C:\\TC\\LIB\\EGAVGA.OBJ"];
    let prj = saved(&listed, "C:\\BORLANDC\\INCLUDE;C:\\GAME\\INC");
    let own: [(&str, &[u8]); 5] = [
        ("c/game/ide/GAME.PRJ", &prj),
        ("c/game/src/main.c", MAIN),
        ("c/game/src/play the game.c", PLAY),
        ("c/game/src/scratch.c", b"main() {}"),
        ("c/game/inc/Game.h", b"#include \"stdio.h\""),
    ];
    let disk = disk(&[own, BORLAND].concat());
    for (named, folder) in [("c", "c"), ("c/game/ide/GAME.PRJ", "c/game")] {
        let expected = ["c/game/src/main.c", "c/game/src/play the game.c", "c/game/inc/Game.h"];
        assert_eq!(files_of(&disk, &[named]), expected);
        let sources = read(&disk, &[named]).unwrap();
        let project = sources.project().unwrap();
        assert_eq!(below_top(&project.folder), folder);
        assert_eq!(project.drive.as_deref().map(below_top).as_deref(), Some("c"));
        assert!(project.modules.is_empty());
    }
}

#[test]
fn a_project_files_folder_is_at_most_two_levels_up() {
    let disk = disk(&[
        ("a/b/c/X.PRJ", b"..\\play\n..\\..\\..\\main"),
        ("a/b/play.c", PLAY),
        ("main.c", b""),
    ]);
    let sources = read(&disk, &["a/b/c/X.PRJ"]).unwrap();
    assert_eq!(below_top(&sources.project().unwrap().folder), "a/b");
}

#[test]
fn the_only_program_gets_every_source_but_spare_copies_and_included_ones() {
    let own: [(&str, &[u8]); 6] = [
        ("c/src/main.c", MAIN),
        ("c/src/play.c", PLAY),
        ("c/src/unused.c", b"void unused(void) {}"),
        ("c/backup/play.c", PLAY),
        ("c/inc/game.h", b"#include \"table.c\""),
        ("c/inc/table.c", b"int table[9];"),
    ];
    let disk = disk(&[&own[..], &BORLAND].concat());
    let expected = ["src/main.c", "src/play.c", "src/unused.c", "inc/game.h", "inc/table.c"];
    assert_eq!(files_of(&disk, &["c"]), expected.map(|name| format!("c/{name}")));
}

#[test]
fn each_of_several_programs_gets_what_it_needs() {
    let disk = disk(&[
        ("f/one.c", MAIN),
        ("f/two.c", b"extern int level; main() { return level; }"),
        ("f/play.c", PLAY),
        ("f/data.c", b"int level = 2;"),
    ]);
    let message = read(&disk, &["f"]).unwrap_err().to_string();
    assert!(["2 programs", "one.c", "two.c"].iter().all(|part| message.contains(part)));
    assert_eq!(choices(&*disk, &["/top/f".into()]).len(), 2);
    assert_eq!(files_of(&disk, &["f", "f/one.c"]), ["f/one.c", "f/play.c"]);
    assert_eq!(files_of(&disk, &["f", "f/two.c"]), ["f/two.c", "f/data.c"]);
    assert_eq!(files_of(&disk, &["f", "TWO.C"]), ["f/two.c", "f/data.c"]);
    let message = read(&disk, &["f", "three.c"]).unwrap_err().to_string();
    assert!(message.contains("three.c: the folder has no such file"), "{message}");
}

#[test]
fn what_is_wrong_with_a_project_is_named() {
    let disk =
        disk(&[("f/A.PRJ", b"lost"), ("f/B.PRJ", b""), ("f/C.PRJ", b"\0\0"), ("g/x.h", b"")]);
    for (path, cause) in [
        ("f/A.PRJ", "it lists \"lost.c\", which is not in the folder"),
        ("f/B.PRJ", "lists no C or C++ source"),
        ("f/C.PRJ", "not a project file of Turbo C"),
        ("g", "there is no program in this folder"),
    ] {
        let message = read(&disk, &[path]).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
}
