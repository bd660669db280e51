//! A program's files: those that the user names, and the headers that they include.

mod code_page;
mod encoding;
mod guess;
mod headers;
mod include;
mod pasted;
mod search;

use std::collections::{BTreeMap, HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use sha2::{Digest, Sha256};
use turbosnake_cc::{Define, Settings};

use crate::Error;
use crate::disk::text;
use crate::disk::{Disk, FileSystem};
use crate::dos::console::{CodePage, Platform};
use crate::turbo_c::project::Project;
pub(crate) use encoding::Encoding;

pub(crate) use include::Include;
use search::HeaderSearch;

const MAX_FILES: usize = 1000;
const MAX_MEBIBYTES: usize = 64;

/// How sources are read.
#[derive(Clone, Debug, Default)]
pub(crate) struct Reading {
    /// `None` guesses.
    pub(crate) encoding: Option<Encoding>,
    /// No header may lie outside the folders of the named files.
    pub(crate) sandbox: bool,
    /// Those of `-I`.
    pub(crate) include_folders: Vec<PathBuf>,
    pub(crate) defines: Vec<Define>,
}

#[derive(Clone, Debug)]
pub(crate) struct SourceFile {
    /// As the user named it.
    pub(crate) name: String,
    pub(crate) path: PathBuf,
    /// Decoded, with `\n` line ends and the file's own line numbers.
    pub(crate) text: Arc<str>,
    /// Its content, if its encoding had to be guessed.
    legacy_bytes: Option<Arc<[u8]>>,
    /// The index of each of the program's own files that it includes, by the name in the directive.
    local_includes: BTreeMap<String, usize>,
}

impl SourceFile {
    pub(crate) fn local_include(&self, include: &Include) -> Option<usize> {
        self.local_includes.get(&include.name).copied()
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Sources {
    files: Vec<SourceFile>,
    /// Each file's index, by its real path.
    indexes: HashMap<PathBuf, usize>,
    indexes_by_name: HashMap<String, usize>,
    bytes: usize,
    /// `None` for a program that is built in, so that no file of the user's can take part in it.
    file_system: Option<Arc<dyn FileSystem>>,
    /// How many of the files the user named.
    named: usize,
    project: Option<Arc<Project>>,
    search: HeaderSearch,
    includes_windows: bool,
    reading: Reading,
    /// What a file that is not Unicode is read as, if no encoding was asked for.
    guess: Encoding,
    /// What the files that are not Unicode were read as.
    legacy: Option<Encoding>,
}

impl Sources {
    /// Reads `paths` and the local headers that they include. The first may be a folder or a
    /// project file.
    pub(crate) fn read(paths: &[PathBuf], reading: &Reading) -> Result<Self, Error> {
        Self::read_from(&Disk::shared(), paths, reading)
    }

    pub(crate) fn read_from(
        file_system: &Arc<dyn FileSystem>,
        paths: &[PathBuf],
        reading: &Reading,
    ) -> Result<Self, Error> {
        let project = Project::open(&**file_system, paths)?.map(Arc::new);
        let units = match &project {
            Some(project) => project.shown_units(&**file_system),
            None => paths.to_vec(),
        };
        let mut sources = Self {
            file_system: Some(Arc::clone(file_system)),
            search: HeaderSearch::new(&**file_system, &units, project.as_deref(), reading),
            project,
            reading: reading.clone(),
            ..Self::default()
        };
        for unit in &units {
            if !sources.may_read(unit) && sources.project.is_some() {
                let cause = "it is outside the project's folder, which the sandbox does not allow";
                return Err(Error::new(cause).in_file(unit));
            }
            sources.add(unit)?;
        }
        sources.named = sources.files.len();
        sources.read_headers()?;
        if reading.encoding.is_none() && sources.legacy.is_some() {
            sources.decode_as(guess::encoding(&sources.texts(), sources.platform()))?;
        }
        Ok(sources)
    }

    /// Reads the files that are not Unicode again, now that all of them have shown their encoding.
    fn decode_as(&mut self, guess: Encoding) -> Result<(), Error> {
        if guess == self.guess {
            return Ok(());
        }
        self.guess = guess;
        self.legacy = Some(guess);
        let mut names_changed = false;
        for file in &mut self.files {
            if let Some(bytes) = &file.legacy_bytes {
                file.text = pasted::tidied(guess.decode(bytes)).into();
                names_changed |= has_foreign_include(&file.text);
            }
        }
        if names_changed { self.read_headers() } else { Ok(()) }
    }

    /// A program that is built into turbosnake.
    pub(crate) fn embedded(name: &str, text: &str) -> Self {
        let mut sources = Self::default();
        sources.push(Path::new(name), Encoding::Utf8.decode(text.as_bytes()), None);
        // It has no file system, so there is no header that could fail to be read.
        let _ = sources.read_headers();
        sources
    }

    /// The index of the program's own header that `include` names in the file `from`. If a macro
    /// had hidden its name until now, it is read now.
    pub(crate) fn header(
        &mut self,
        from: usize,
        include: &Include,
    ) -> Result<Option<usize>, Error> {
        if let Some(known) = self.files[from].local_include(include) {
            return Ok(Some(known));
        }
        match self.find(from, include) {
            Some(path) if self.may_read(&path) => self.attach(from, include, &path).map(Some),
            Some(_) => Err(Error::new(format!(
                "{} is outside the folders of the sources, which the sandbox does not allow",
                include.as_written
            ))),
            None => Ok(None),
        }
    }

    fn find(&mut self, from: usize, include: &Include) -> Option<PathBuf> {
        let files = self.file_system.as_deref()?;
        self.search.find(files, self.project.as_deref(), &self.files[from].path, include)
    }

    fn may_read(&self, path: &Path) -> bool {
        !self.reading.sandbox || self.real_path(path).is_some_and(|real| self.search.holds(&real))
    }

    fn real_path(&self, path: &Path) -> Option<PathBuf> {
        self.file_system.as_ref()?.real_path(path).ok()
    }

    fn attach(&mut self, from: usize, include: &Include, path: &Path) -> Result<usize, Error> {
        let index = self.add(path)?;
        self.files[from].local_includes.insert(include.name.clone(), index);
        Ok(index)
    }

    /// Reads a file unless it has been read, and returns its index.
    fn add(&mut self, path: &Path) -> Result<usize, Error> {
        if let Some(&index) = self.indexes_by_name.get(&*path.to_string_lossy()) {
            return Ok(index);
        }
        let identity = self.real_path(path).unwrap_or_else(|| path.to_owned());
        if let Some(&index) = self.indexes.get(&identity) {
            return Ok(index);
        }
        let missing = || Error::new("a program that is built in has no files").in_file(path);
        let bytes = self.file_system.as_ref().ok_or_else(missing)?.read(path)?;
        self.bytes += bytes.len();
        if self.files.len() == MAX_FILES || self.bytes > MAX_MEBIBYTES << 20 {
            let cause = format!(
                "a program may have at most {MAX_FILES} files, of {MAX_MEBIBYTES} MiB in all"
            );
            return Err(Error::new(cause).in_file(path));
        }
        let mut encoding = self.reading.encoding;
        let is_guessed = encoding.is_none() && !encoding::is_unicode(&bytes);
        if is_guessed {
            encoding = Some(self.guess);
        }
        self.legacy = self.legacy.or(encoding);
        self.indexes.insert(identity, self.files.len());
        let text = encoding.unwrap_or(Encoding::Utf8).decode(&bytes);
        text::check_is_text(&text).map_err(|error| error.in_file(path))?;
        self.push(path, text, is_guessed.then(|| bytes.into()));
        Ok(self.files.len() - 1)
    }

    fn push(&mut self, path: &Path, text: String, legacy_bytes: Option<Arc<[u8]>>) {
        let text = pasted::tidied(text);
        self.indexes_by_name.insert(path.display().to_string(), self.files.len());
        self.files.push(SourceFile {
            name: path.display().to_string(),
            path: path.to_owned(),
            text: text.into(),
            legacy_bytes,
            local_includes: BTreeMap::new(),
        });
    }

    pub(crate) fn index_of(&self, name: &str) -> Option<usize> {
        self.indexes_by_name.get(name).copied()
    }

    pub(crate) fn project(&self) -> Option<&Project> {
        self.project.as_deref()
    }

    /// What the user named first: a source, a project file or a folder.
    pub(crate) fn name(&self) -> String {
        match &self.project {
            Some(project) => project.name(),
            None => self.files.first().map(|file| file.name.clone()).unwrap_or_default(),
        }
    }

    pub(crate) fn settings(&self) -> Settings {
        let mut settings = self.project().map(|own| own.settings.clone()).unwrap_or_default();
        settings.defines.extend_from_slice(&self.reading.defines);
        settings
    }

    pub(crate) fn file_system(&self) -> Option<&Arc<dyn FileSystem>> {
        self.file_system.as_ref()
    }

    /// The folders in which the named files really lie. A header's is not among them, or a program
    /// could choose its folders with `#include`.
    pub(crate) fn real_folders(&self) -> Vec<PathBuf> {
        if let Some(project) = &self.project {
            return vec![project.folder.clone()];
        }
        let real = self.paths().take(self.named).filter_map(|path| self.real_path(path));
        real.filter_map(|path| path.parent().map(Path::to_owned)).collect()
    }

    pub(crate) fn is_sandboxed(&self) -> bool {
        self.reading.sandbox
    }

    pub(crate) fn legacy_encoding(&self) -> Option<Encoding> {
        self.legacy
    }

    pub(crate) fn paths(&self) -> impl Iterator<Item = &Path> {
        self.files.iter().map(|file| &*file.path)
    }

    /// Their paths, and that of the project file.
    pub(crate) fn inputs(&self) -> impl Iterator<Item = &Path> {
        self.paths().chain(self.project().and_then(|project| project.file.as_deref()))
    }

    /// The files that were named, in order, and then their headers.
    pub(crate) fn files(&self) -> &[SourceFile] {
        &self.files
    }

    fn texts(&self) -> Vec<&str> {
        self.files.iter().map(|file| &*file.text).collect()
    }

    /// A digest of the texts, whatever their names, order and line ends.
    pub(crate) fn hash(&self) -> String {
        let mut texts = self.texts();
        texts.sort_unstable();
        digest(texts)
    }

    pub(crate) fn platform(&self) -> Platform {
        if self.includes_windows { Platform::Windows } else { Platform::Dos }
    }

    pub(crate) fn code_page(&self) -> CodePage {
        code_page::of_author(&self.texts(), self.platform(), self.legacy)
    }

    /// Whether the author's Windows spoke Chinese.
    pub(crate) fn is_chinese(&self) -> bool {
        self.legacy == Some(Encoding::Gbk) || self.texts().into_iter().any(code_page::has_chinese)
    }

    /// Whether a file only lies in the program's folder, and may be left out if that makes it build.
    pub(crate) fn is_spare(&self, index: usize) -> bool {
        self.project().is_some_and(|project| project.spare_units.contains(&index))
    }

    /// The indexes of the files to compile: not headers, nor files that another one includes.
    pub(crate) fn units(&self) -> Vec<usize> {
        let includes = self.files.iter().enumerate().flat_map(|(from, file)| {
            file.local_includes.values().copied().filter(move |&index| index != from)
        });
        let included: HashSet<usize> = includes.collect();
        let all = 0..self.files.len();
        all.filter(|index| !is_header(&self.files[*index].path) && !included.contains(index))
            .collect()
    }
}

fn has_foreign_include(text: &str) -> bool {
    let rest_of_line = |(at, _)| text[at..].lines().next().unwrap_or_default();
    let name = |line: &str| line.split(['"', '<', '>']).nth(1).is_some_and(|name| !name.is_ascii());
    text.match_indices("include").map(rest_of_line).any(name)
}

/// Whether the path has the extension of a C or C++ source.
pub(crate) fn is_source(path: &Path) -> bool {
    matches!(&*extension_of(path), "c" | "cpp" | "cc" | "cxx" | "c++")
}

pub(crate) fn is_header(path: &Path) -> bool {
    matches!(&*extension_of(path), "h" | "hpp" | "hh")
}

fn extension_of(path: &Path) -> String {
    turbosnake_cc::extension(&path.to_string_lossy())
}

/// Text that is typed to a program, or expected of it, with `\n` line ends. It may be in any
/// encoding that a source may have.
pub(crate) fn plain_text(bytes: &[u8]) -> Result<String, Error> {
    let text = text::tidied(&guess_characters(bytes));
    text::check_is_text(&text)?;
    Ok(text)
}

/// Bytes that are Unicode, or else in the code page in which they read best.
pub(crate) fn guess_characters(bytes: &[u8]) -> String {
    let encoding = if encoding::is_unicode(bytes) { Encoding::Utf8 } else { guess::of_text(bytes) };
    encoding.characters_after_bom(bytes)
}

/// The first half of the SHA-256 of a list of texts, in hexadecimal.
pub(crate) fn digest(parts: impl IntoIterator<Item = impl AsRef<[u8]>>) -> String {
    let mut hasher = Sha256::new();
    for part in parts {
        hasher.update((part.as_ref().len() as u64).to_le_bytes());
        hasher.update(part);
    }
    hasher.finalize()[..16].iter().map(|byte| format!("{byte:02x}")).collect()
}
