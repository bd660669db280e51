//! Each group of `src/` uses only those below it.

use std::fs;
use std::path::{Path, PathBuf};

/// From the lowest up. Groups on one level do not use each other.
const LEVELS: [&[&str]; 7] =
    [&["disk"], &["dos"], &["host"], &["tui"], &["games", "turbo_c"], &["apps"], &["cli", "web"]];

/// The Rust files in a folder, but for its tests.
fn sources(folder: &Path) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.file_stem().is_some_and(|name| name == "tests" || name == "testing") {
            continue;
        } else if path.is_dir() {
            files.extend(sources(&path));
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            files.push(path);
        }
    }
    files
}

#[test]
fn no_group_uses_one_beside_or_above_it() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut faults = Vec::new();
    for (level, groups) in LEVELS.iter().enumerate() {
        for group in *groups {
            for path in sources(&root.join(group)) {
                let text = fs::read_to_string(&path).unwrap();
                let code = text.split("\nmod tests {").next().unwrap();
                for other in LEVELS[level..].concat() {
                    if other != *group && code.contains(&format!("crate::{other}::")) {
                        faults.push(format!("{} uses {other}", path.display()));
                    }
                }
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}
