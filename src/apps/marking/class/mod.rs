//! Finding each student's programs in a class, as people and course sites leave it.

pub(super) mod names;
mod tree;

use std::collections::{BTreeMap, HashSet};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use names::{
    has_extension, is_archive, is_by_product, is_named, is_named_within, moodle_name,
    natural_order, original_of, stem,
};
use tree::{Folder, Node};
use turbosnake_cc::lex;

use super::verdict::Finding;
use crate::Error;
use crate::disk::{FileSystem, RamDisk};
use crate::order::Order;
use crate::turbo_c::run::Encoding;
use crate::turbo_c::sources::is_source;

pub(crate) struct Class {
    pub(crate) entries: Vec<Entry>,
    /// The students' files on disk, which no report may replace.
    pub(crate) paths: Vec<PathBuf>,
}

/// One program of one student, or the lack of any.
#[derive(Clone)]
pub(crate) struct Entry {
    pub(super) student: String,
    /// The file with `main`, from the student's folder. Empty if the student is that file.
    pub(super) program: String,
    /// The name of what was handed in. A second copy of a lone file may be somebody else's.
    pub(super) author: String,
    /// Counts the submissions, since two may have one name.
    submission: usize,
    pub(super) work: Result<Work, Finding>,
}

#[derive(Clone)]
pub(super) struct Work {
    /// All that the student handed in, and nothing else.
    pub(super) disk: Arc<RamDisk>,
    /// The folder that it runs in.
    pub(super) home: PathBuf,
    /// Sets of files to try to build, the likeliest first.
    pub(super) attempts: Vec<Vec<PathBuf>>,
}

impl Entry {
    pub(crate) fn label(&self) -> String {
        let slash = if self.program.is_empty() { "" } else { "/" };
        format!("{}{slash}{}", self.student, self.program).replace(char::is_control, "?")
    }

    pub(super) fn has_same_author(&self, other: &Self) -> bool {
        self.submission == other.submission
    }
}

/// What one person handed in.
#[derive(Default)]
struct Submission {
    student: String,
    /// The name of its one file, if that is all that the class knows of the student.
    lone_file: Option<String>,
    files: Folder,
}

impl Class {
    /// The programs in a folder or a zip, or with `wanted` each student's program of that name. The
    /// teacher's `own_files` are skipped if they lie inside.
    pub(crate) fn read(
        path: &Path,
        own_files: &[&Path],
        wanted: Option<&str>,
    ) -> Result<Self, Error> {
        let skipped = Vec::from_iter(own_files.iter().filter_map(|it| it.canonicalize().ok()));
        let mut class = Self { entries: Vec::new(), paths: vec![path.to_owned()] };
        for submission in submissions(tree::read(path, &skipped)?) {
            class.add(submission, wanted);
        }
        if class.entries.is_empty() {
            let cause = "it has no student: expected a folder or a C or C++ file for each";
            return Err(Error::new(cause).in_file(path));
        }
        Ok(class)
    }

    fn add(&mut self, submission: Submission, wanted: Option<&str>) {
        let Submission { student, lone_file, files } = submission;
        let mut found = Found::default();
        found.add(files, "");
        self.paths.append(&mut found.on_disk);
        let submission = self.entries.len();
        let author = lone_file.clone().unwrap_or_else(|| student.clone());
        let entry = |program: &str, work| {
            let program = if program == student && lone_file.is_some() { "" } else { program };
            Entry {
                student: student.clone(),
                program: program.into(),
                author: author.clone(),
                submission,
                work,
            }
        };
        let unread = found.unreadable.iter().map(|(path, cause)| {
            entry(path, Err(Finding::to_check(format!("it cannot be read: {cause}"))))
        });
        let unread = Vec::from_iter(unread);
        let no_source = found.lack();
        let mut programs = found.programs();
        if let Some(name) = wanted.filter(|_| !programs.is_empty()) {
            let rules: [fn(&str, &str) -> bool; 2] = [is_named, is_named_within];
            let rule =
                rules.into_iter().find(|rule| programs.iter().any(|(path, _)| rule(path, name)));
            programs.retain(|(path, _)| rule.is_some_and(|rule| rule(path, name)));
            if programs.is_empty() && unread.is_empty() {
                self.entries
                    .push(entry("", Err(Finding::failed(format!("no program named {name}")))));
            }
        } else if programs.is_empty() && unread.is_empty() {
            self.entries.push(entry("", Err(no_source)));
        }
        self.entries.extend(programs.into_iter().map(|(path, work)| entry(&path, Ok(work))));
        self.entries.extend(unread);
    }
}

/// The teacher's program, with the files beside it that it includes or opens.
pub(super) fn solution(path: &Path) -> Result<Work, Error> {
    let real = path.canonicalize().map_err(|cause| Error::cannot_read(path, cause))?;
    let disk = RamDisk::default();
    let add_neighbours = || -> io::Result<()> {
        for entry in std::fs::read_dir(real.parent().unwrap_or(&real))? {
            let entry = entry?;
            if entry.file_type()?.is_file() {
                disk.add_from_disk(entry.file_name().as_ref(), &entry.path())?;
            }
        }
        Ok(())
    };
    add_neighbours().map_err(|cause| Error::cannot_read(path, cause))?;
    let name = PathBuf::from(real.file_name().unwrap_or_default());
    Ok(Work { disk: Arc::new(disk), home: "/".into(), attempts: vec![vec![name]] })
}

fn submissions(class: Folder) -> Vec<Submission> {
    let names = Vec::from_iter(class.keys().cloned());
    let sources = names.iter().filter(|name| is_source(name.as_ref()));
    let stems: HashSet<String> = sources.map(|name| stem(name).to_lowercase()).collect();
    let mut all = Vec::new();
    // By name, and then by id.
    let mut moodle: BTreeMap<String, BTreeMap<String, Folder>> = BTreeMap::new();
    for (name, node) in class {
        if let Some(parts) = moodle_name(&name) {
            let files =
                moodle.entry(parts.student.into()).or_default().entry(parts.id.into()).or_default();
            match node {
                Node::Folder(inner) if parts.file.is_empty() => files.extend(inner),
                _ => {
                    _ = files
                        .insert(if parts.file.is_empty() { &name } else { parts.file }.into(), node)
                }
            }
            continue;
        }
        let is_compiled =
            has_extension(&name, &["exe"]) && stems.contains(&stem(&name).to_lowercase());
        match node {
            Node::Folder(files) => {
                let student = if has_extension(&name, &["zip"]) { stem(&name) } else { &name };
                all.push(Submission { student: student.into(), lone_file: None, files });
            }
            _ if is_by_product(&name) || is_compiled => {}
            _ => {
                let original = original_of(&name).filter(|it| names.binary_search(it).is_ok());
                let student = original.unwrap_or_else(|| name.clone());
                all.push(Submission {
                    student,
                    lone_file: Some(name.clone()),
                    files: [(name, node)].into(),
                });
            }
        }
    }
    for (name, people) in moodle {
        let has_namesake = people.len() > 1;
        for (id, files) in people {
            let student = if has_namesake { format!("{name} ({id})") } else { name.clone() };
            all.push(Submission { student, lone_file: None, files });
        }
    }
    all.order_by(|it| (natural_order(&it.student), it.lone_file.as_ref().map(String::len)));
    all
}

/// One student's files.
#[derive(Default)]
struct Found {
    disk: RamDisk,
    /// With `/` between folders.
    paths: Vec<String>,
    on_disk: Vec<PathBuf>,
    /// Each with the cause.
    unreadable: Vec<(String, String)>,
}

impl Found {
    fn add(&mut self, folder: Folder, prefix: &str) {
        let mut nodes = Vec::from_iter(folder);
        nodes.order_by(|(name, _)| natural_order(name));
        for (name, node) in nodes {
            let path = format!("{prefix}{name}");
            let added = match node {
                Node::Folder(inner) => {
                    self.add(inner, &format!("{path}/"));
                    continue;
                }
                Node::OnDisk(original) => {
                    self.on_disk.push(original.clone());
                    self.disk.add_from_disk(path.as_ref(), &original)
                }
                Node::Unpacked(bytes) => self.disk.add(path.as_ref(), bytes),
                Node::Unreadable(cause) => Err(io::Error::other(cause)),
            };
            match added {
                Ok(()) => self.paths.push(path),
                Err(cause) => self.unreadable.push((path, cause.to_string())),
            }
        }
    }

    /// What to say if it has no source. Any other file may hold the program, for a person to read.
    fn lack(&self) -> Finding {
        let archive = self.paths.iter().find(|path| is_archive(path));
        match (archive, self.paths.iter().find(|path| !is_by_product(path))) {
            (Some(path), _) => {
                Finding::to_check(format!("{path} is an archive but not a zip; unpack it first"))
            }
            (_, Some(path)) => Finding::to_check(format!("no C or C++ source; look at {path}")),
            _ => Finding::failed("no C or C++ source"),
        }
    }

    /// Each source with a `main`, by its path.
    fn programs(self) -> Vec<(String, Work)> {
        let sources = self.paths.iter().filter(|path| is_source(path.as_ref()));
        let (mut mains, mut helpers): (Vec<_>, Vec<_>) =
            sources.partition(|path| has_main(&self.disk, path));
        helpers.retain(|path| {
            original_of(path).is_none_or(|original| !self.paths.contains(&original))
        });
        if mains.is_empty() && !helpers.is_empty() {
            // One is built all the same, so that the compiler says what is wrong.
            mains.push(helpers.remove(0));
        }
        let helpers = Vec::from_iter(helpers.into_iter().map(PathBuf::from));
        let disk = Arc::new(self.disk);
        mains.into_iter().map(|main| (main.clone(), work(&disk, main.as_ref(), &helpers))).collect()
    }
}

fn work(disk: &Arc<RamDisk>, main: &Path, helpers: &[PathBuf]) -> Work {
    let home = main.parent().unwrap_or(main);
    let near: Vec<_> = helpers.iter().filter(|path| path.starts_with(home)).cloned().collect();
    // A file with no `main` may also be a draft, or belong to another program.
    let sets = [&near[..], helpers, &[]].map(|others| [&[main.to_owned()], others].concat());
    let mut attempts = Vec::new();
    for set in sets {
        if !attempts.contains(&set) {
            attempts.push(set);
        }
    }
    Work { disk: Arc::clone(disk), home: Path::new("/").join(home), attempts }
}

fn has_main(disk: &RamDisk, path: &str) -> bool {
    // A file that cannot be read counts as a program, so that its build reports the error.
    let Ok(bytes) = disk.read(path.as_ref()) else { return true };
    let text = Encoding::Utf8.decode(&bytes);
    let code: Vec<_> = lex::tokens(&text).filter(lex::Token::is_code).collect();
    let mut depth = 0;
    code.windows(2).any(|pair| {
        depth += i64::from(pair[0].text == "{") - i64::from(pair[0].text == "}");
        depth <= 0 && matches!(pair[0].text, "main" | "_tmain") && pair[1].text == "("
    })
}
