//! The names that people and course sites give to files.

use std::path::Path;

const ARCHIVES: [&str; 5] = ["zip", "rar", "7z", "gz", "tar"];
/// What editors and compilers leave beside a source.
const BY_PRODUCTS: [&str; 9] = ["bak", "obj", "o", "swp", "dsk", "map", "tds", "depend", "layout"];
const SYSTEM_FILES: [&str; 3] = ["__macosx", "thumbs.db", "desktop.ini"];

pub(super) fn has_extension(name: &str, extensions: &[&str]) -> bool {
    let extension = Path::new(name).extension().unwrap_or_default();
    extensions.iter().any(|known| extension.eq_ignore_ascii_case(known))
}

pub(super) fn stem(name: &str) -> &str {
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
}

pub(super) fn is_archive(name: &str) -> bool {
    has_extension(name, &ARCHIVES)
}

/// Whether it is hidden, or was added by the system or an archiver.
pub(in crate::apps::marking) fn is_hidden(name: &str) -> bool {
    name.starts_with('.')
        || name.starts_with("~$")
        || SYSTEM_FILES.iter().any(|known| name.eq_ignore_ascii_case(known))
}

pub(super) fn is_by_product(name: &str) -> bool {
    has_extension(name, &BY_PRODUCTS) || name.ends_with('~')
}

/// The parts of `Ann Lee_101_assignsubmission_file_Q1.c`.
pub(super) struct MoodleName<'a> {
    pub(super) student: &'a str,
    pub(super) id: &'a str,
    /// Empty for a folder.
    pub(super) file: &'a str,
}

pub(super) fn moodle_name(name: &str) -> Option<MoodleName<'_>> {
    let (person, submission) = name.split_once("_assignsubmission_")?;
    let (student, id) = person.rsplit_once('_').unwrap_or((person, ""));
    let file = submission.split_once('_').map_or("", |(_, file)| file);
    Some(MoodleName { student, id, file })
}

/// `Q1.c` for `Q1(1).c` or `Q1 (2).c`, as Google Drive and browsers name a second copy.
pub(super) fn original_of(name: &str) -> Option<String> {
    let (before, after) = name.rsplit_once('(')?;
    let (number, extension) = after.split_once(')')?;
    let is_copy =
        number.parse::<u8>().is_ok() && (extension.is_empty() || extension.starts_with('.'));
    is_copy.then(|| format!("{}{extension}", before.trim_end()))
}

/// Whether the file at the end of `path` is called `name`, with or without its extension.
pub(super) fn is_named(path: &str, name: &str) -> bool {
    let file = path.rsplit('/').next().unwrap_or(path).to_lowercase();
    let file = original_of(&file).unwrap_or(file);
    let file = file.strip_suffix(".txt").unwrap_or(&file);
    [file, stem(file)].contains(&&*name.to_lowercase())
}

/// Whether `name` stands apart within `path`, as in `Q1/main.c` or a course site's `lee_407_Q1.c`.
pub(super) fn is_named_within(path: &str, name: &str) -> bool {
    let path = path.to_lowercase();
    let name = name.to_lowercase();
    path.match_indices(&name).any(|(at, _)| {
        !path[..at].ends_with(char::is_alphanumeric)
            && !path[at + name.len()..].starts_with(char::is_alphanumeric)
    })
}

/// Puts `2` before `10`, whatever the letter case.
pub(in crate::apps::marking) fn natural_order(
    name: &str,
) -> (Vec<(String, usize, String)>, String) {
    let lower = name.to_lowercase();
    let mut parts = Vec::new();
    let mut rest = &*lower;
    while !rest.is_empty() {
        let (text, after) =
            rest.split_at(rest.find(|ch: char| ch.is_ascii_digit()).unwrap_or(rest.len()));
        rest = after.trim_start_matches(|ch: char| ch.is_ascii_digit());
        let number = after[..after.len() - rest.len()].trim_start_matches('0');
        parts.push((text.to_owned(), number.len(), number.to_owned()));
    }
    (parts, name.to_owned())
}
