//! Finding each student's programs in a class's folder, as people and course sites leave it.

use std::path::{Path, PathBuf};
use std::{fs, io};

use crate::program::Encoding;
use crate::program::sources::{is_source, lex};
use crate::{Error, files};

const DEEPEST: usize = 16;
const MOST_FILES: usize = 10_000;
const ARCHIVES: [&str; 5] = ["zip", "rar", "7z", "gz", "tar"];

/// One program of one student, or the lack of any.
#[derive(Clone, Debug, Default)]
pub(crate) struct Entry {
    pub(crate) student: String,
    /// The file with `main`, from the student's folder. Empty if the student is that file.
    pub(crate) program: String,
    /// Sets of files to try to build, the likeliest first.
    pub(super) attempts: Vec<Vec<PathBuf>>,
    /// Why there is nothing to build, if `attempts` is empty.
    pub(super) lack: String,
    /// What each run gets a copy of: the program's folder, or its one file.
    pub(super) home: PathBuf,
    /// The folder that file names are shown from.
    base: PathBuf,
}

impl Entry {
    pub(crate) fn label(&self) -> String {
        let slash = if self.program.is_empty() { "" } else { "/" };
        format!("{}{slash}{}", self.student, self.program).replace(char::is_control, "?")
    }

    pub(crate) fn sources(&self) -> impl Iterator<Item = &PathBuf> {
        self.attempts.iter().flatten()
    }

    /// `text` without the student's folder before each file name.
    pub(super) fn shorten_paths(&self, text: &str) -> String {
        text.replace(&self.base.join("").display().to_string(), "")
    }
}

/// The programs in the folder `class`, or with `wanted` each student's program of that name. The
/// folder `cases` is skipped if it lies inside.
pub(crate) fn entries(
    class: &Path,
    cases: &Path,
    wanted: Option<&str>,
) -> Result<Vec<Entry>, Error> {
    let cases = fs::canonicalize(cases).ok();
    let mut entries = Vec::new();
    for path in listing(class).map_err(|cause| Error::cannot_read(class, cause))? {
        let student = name_of(&path);
        let blank = Entry { student, home: path.clone(), base: class.into(), ..Entry::default() };
        if path.is_dir() && fs::canonicalize(&path).ok() != cases {
            entries.extend(programs_of(Entry { base: path, ..blank }, wanted));
        } else if is_archive(&path) && !path.with_extension("").is_dir() {
            entries.push(Entry { lack: "it is an archive; unpack it first".into(), ..blank });
        } else if path.is_file() && is_source(&path) {
            entries.push(match wanted {
                Some(name) if !is_named_within(&blank.student, name) => lacking(blank, name),
                _ => Entry { attempts: vec![vec![path]], ..blank },
            });
        }
    }
    if entries.is_empty() {
        let cause = "it has no student: expected a folder or a C or C++ file for each";
        return Err(Error::new(cause).in_file(class));
    }
    Ok(entries)
}

fn programs_of(student: Entry, wanted: Option<&str>) -> Vec<Entry> {
    let files = match files_under(&student.base) {
        Ok(files) => files,
        Err(cause) => return vec![Entry { lack: format!("cannot read it: {cause}"), ..student }],
    };
    let sources = files.iter().filter(|path| is_source(path)).cloned();
    let (mut mains, mut helpers): (Vec<_>, Vec<_>) = sources.partition(|path| has_main(path));
    if mains.is_empty() && helpers.is_empty() {
        let lack = match files.iter().find(|path| is_archive(path)) {
            Some(archive) => format!("{} is an archive; unpack it first", name_of(archive)),
            None => "no C or C++ source".to_owned(),
        };
        return vec![Entry { lack, ..student }];
    }
    if mains.is_empty() {
        // No file has a `main`. One is built all the same, so that the compiler says what is wrong.
        mains.push(helpers.remove(0));
    }
    let mut programs: Vec<_> = mains.iter().map(|main| program(&student, main, &helpers)).collect();
    if let Some(name) = wanted {
        let rules: [fn(&str, &str) -> bool; 2] = [is_named, is_named_within];
        let fits =
            |rule: &&fn(&str, &str) -> bool| programs.iter().any(|it| rule(&it.program, name));
        match rules.iter().find(fits) {
            Some(rule) => programs.retain(|entry| rule(&entry.program, name)),
            None => return vec![lacking(student, name)],
        }
    }
    programs
}

fn program(student: &Entry, main: &Path, helpers: &[PathBuf]) -> Entry {
    let home = main.parent().unwrap_or(&student.base);
    let near: Vec<_> = helpers.iter().filter(|path| path.starts_with(home)).cloned().collect();
    // A file with no `main` may also be a draft, or belong to another program.
    let sets = [&near[..], helpers, &[]].map(|others| [&[main.to_owned()], others].concat());
    let mut attempts = Vec::new();
    for set in sets {
        if !attempts.contains(&set) {
            attempts.push(set);
        }
    }
    let parts = main.strip_prefix(&student.base).unwrap_or(main).iter();
    let program = Vec::from_iter(parts.map(|part| part.to_string_lossy())).join("/");
    Entry { program, attempts, home: home.to_owned(), ..student.clone() }
}

fn lacking(student: Entry, name: &str) -> Entry {
    Entry { lack: format!("no program named {name}"), ..student }
}

/// Whether the file at the end of `path` is called `name`, with or without its extension.
fn is_named(path: &str, name: &str) -> bool {
    let (file, name) =
        (path.rsplit('/').next().unwrap_or(path).to_lowercase(), name.to_lowercase());
    file == name || file.rsplit_once('.').is_some_and(|(stem, _)| stem == name)
}

/// Whether `name` stands apart within `path`, as in `Q1/main.c` or a course site's `lee_407_Q1.c`.
fn is_named_within(path: &str, name: &str) -> bool {
    let (path, name) = (path.to_lowercase(), name.to_lowercase());
    path.match_indices(&name).any(|(at, _)| {
        !path[..at].ends_with(char::is_alphanumeric)
            && !path[at + name.len()..].starts_with(char::is_alphanumeric)
    })
}

fn has_main(path: &Path) -> bool {
    // A file that cannot be read counts as a program, so that its build reports the error.
    let Ok(bytes) = files::read_bytes(path) else { return true };
    let text = Encoding::Utf8.decode(&bytes);
    let code: Vec<_> = lex::tokens(&text).filter(lex::Token::is_code).collect();
    let mut depth = 0;
    code.windows(2).any(|pair| {
        depth += i64::from(pair[0].text == "{") - i64::from(pair[0].text == "}");
        depth <= 0 && matches!(pair[0].text, "main" | "_tmain") && pair[1].text == "("
    })
}

fn is_archive(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    ARCHIVES.iter().any(|known| extension.eq_ignore_ascii_case(known))
}

fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

/// Puts `2` before `10`, whatever the letter case.
pub(super) fn natural_order(name: &str) -> (Vec<(String, usize, String)>, String) {
    let (lower, mut parts) = (name.to_lowercase(), Vec::new());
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

/// A folder's entries in order, without hidden files and those that archivers add.
pub(super) fn listing(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut paths = paths.collect::<io::Result<Vec<_>>>()?;
    paths.retain(|path| {
        let name = name_of(path);
        !name.starts_with('.') && !name.eq_ignore_ascii_case("__MACOSX")
    });
    paths.sort_by_cached_key(|path| natural_order(&name_of(path)));
    Ok(paths)
}

/// The plain files in a folder and its subfolders. A link could lead anywhere, and is left out.
pub(super) fn files_under(folder: &Path) -> io::Result<Vec<PathBuf>> {
    fn visit(folder: &Path, depth: usize, found: &mut Vec<PathBuf>) -> io::Result<()> {
        for path in listing(folder)? {
            let kind = fs::symlink_metadata(&path)?.file_type();
            if depth > DEEPEST || found.len() >= MOST_FILES {
                let limits = format!("more than {MOST_FILES} files or {DEEPEST} levels of folders");
                return Err(io::Error::other(limits));
            } else if kind.is_dir() {
                visit(&path, depth + 1, found)?;
            } else if kind.is_file() {
                found.push(path);
            }
        }
        Ok(())
    }
    let mut found = Vec::new();
    visit(folder, 0, &mut found).map(|()| found)
}
