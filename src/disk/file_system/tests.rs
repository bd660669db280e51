use proptest::collection::vec;
use tempfile::TempDir;

use super::*;
use crate::testing::for_all;

const PATHS: [&str; 6] = ["a", "b", "a/a", "a/b", "b/a", "a/a/a"];

/// What an operation gives, with all errors alike, since systems differ in them.
fn apply(files: &dyn FileSystem, root: &Path, (action, a, b): (u8, usize, usize)) -> String {
    let path = root.join(PATHS[a]);
    let other = root.join(PATHS[b]);
    let update = Opening { read: true, truncate: false, ..Opening::WRITE };
    let result = match action {
        0 => files.create_folders(&path),
        1 => files.remove_file(&path),
        2 => files.remove_folder(&path),
        // Systems differ in whether a folder can take the place of an empty one.
        3 if files.is_folder(&other) => Ok(()),
        3 => files.rename(&path, &other),
        4 => files.open(&path, Opening::WRITE).and_then(|mut file| file.write_all(&[b as u8; 3])),
        5 => files.open(&path, update).and_then(|mut file| file.set_length(b as u64)),
        _ => files.open(&path, update).and_then(|mut file| {
            file.seek(io::SeekFrom::End(b as i64 - 2))?;
            file.write_all(b"xy")
        }),
    };
    let state = PATHS.map(|path| {
        let path = root.join(path);
        let mut entries = files.entries(&path).ok();
        for names in entries.iter_mut() {
            names.sort();
        }
        (files.read(&path).ok(), entries)
    });
    format!("{} {state:?}", result.is_ok())
}

#[test]
fn the_disk_and_the_memory_behave_alike() {
    for_all(100, vec((0..7_u8, 0..PATHS.len(), 0..PATHS.len()), 0..30), |operations| {
        let folder = TempDir::new().unwrap();
        let root = Disk::default().real_path(folder.path()).unwrap();
        let disk = Disk::default().confined_to(std::slice::from_ref(&root));
        let memory = RamDisk::default();
        for operation in operations {
            let in_memory = apply(&memory, Path::new(""), operation);
            assert_eq!(apply(&*disk, &root, operation), in_memory);
        }
    });
}

#[test]
fn a_fork_and_a_borrowed_file_change_apart_from_their_originals() {
    let folder = TempDir::new().unwrap();
    let original = folder.path().join("data");
    let path = Path::new("in/data");
    std::fs::write(&original, "old").unwrap();
    let first = RamDisk::default();
    first.add_from_disk(path, &original).unwrap();
    let second = first.fork();
    let update = Opening { truncate: false, ..Opening::WRITE };
    second.open(path, update).unwrap().write_all(b"O").unwrap();
    assert_eq!(second.read(path).unwrap(), b"Old");
    assert_eq!(first.read(path).unwrap(), b"old");
    assert_eq!(std::fs::read(original).unwrap(), b"old");
}

#[test]
fn a_confined_file_system_reaches_only_its_folders() {
    let folder = TempDir::new().unwrap();
    let whole: [Arc<dyn FileSystem>; 2] = [Disk::shared(), Arc::new(RamDisk::default())];
    for files in whole {
        let root = files.real_path(folder.path()).unwrap();
        files.create_folders(&root.join("in")).unwrap();
        files.replace(&root.join("secret"), b"kept").unwrap();
        #[cfg(unix)]
        let _ = std::os::unix::fs::symlink("../secret", root.join("in/link"));
        let confined = files.confined_to(&[root.join("in")]);
        assert!(confined.open(&root.join("in/new"), Opening::WRITE).is_ok());
        for path in ["secret", "in/../secret", "in/link"] {
            assert!(confined.read(&root.join(path)).is_err(), "{path}");
        }
    }
}
