//! A program's files: those that the user names, and the headers that they include.

mod code_page;
mod encoding;
mod guess;
mod headers;
mod include;

mod pasted;

use std::collections::{BTreeMap, HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use sha2::{Digest, Sha256};

use crate::Error;
use crate::disk::text;
use crate::disk::{Disk, FileSystem};
use crate::dos::console::{CodePage, Platform};
pub(crate) use encoding::Encoding;

pub(crate) use include::Include;

const MAX_FILES: usize = 1000;
const MAX_MEBIBYTES: usize = 64;

/// How sources are read.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Reading {
    /// `None` guesses.
    pub(crate) encoding: Option<Encoding>,
    /// No header may lie outside the folders of the named files.
    pub(crate) sandbox: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct SourceFile {
    /// As the user named it.
    pub(crate) name: String,
    pub(crate) path: PathBuf,
    /// Decoded, with `\n` line ends and the file's own line numbers.
    pub(crate) text: Arc<str>,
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
    bytes: usize,
    /// `None` for a program that is built in, so that no file of the user's can take part in it.
    file_system: Option<Arc<dyn FileSystem>>,
    /// How many of the files the user named.
    named: usize,
    /// The folders of the files that the user named.
    folders: Vec<PathBuf>,
    includes_windows: bool,
    reading: Reading,
    /// What a file that is not Unicode is read as, if no encoding was asked for.
    guess: Encoding,
    /// What the files that are not Unicode were read as.
    legacy: Option<Encoding>,
}

impl Sources {
    /// Reads `paths` and the local headers that they include.
    pub(crate) fn read(paths: &[PathBuf], reading: Reading) -> Result<Self, Error> {
        Self::read_from(&Disk::shared(), paths, reading)
    }

    pub(crate) fn read_from(
        file_system: &Arc<dyn FileSystem>,
        paths: &[PathBuf],
        reading: Reading,
    ) -> Result<Self, Error> {
        let read_as = |guess| Self::read_as(file_system, paths, reading, guess);
        let plain = read_as(Encoding::Cp437)?;
        if reading.encoding.is_some() || plain.legacy.is_none() {
            return Ok(plain);
        }
        let guess = guess::encoding(&plain.texts(), plain.platform());
        if guess == Encoding::Cp437 { Ok(plain) } else { read_as(guess) }
    }

    fn read_as(
        file_system: &Arc<dyn FileSystem>,
        paths: &[PathBuf],
        reading: Reading,
        guess: Encoding,
    ) -> Result<Self, Error> {
        let mut folders: Vec<_> = paths.iter().filter_map(|path| path.parent()).collect();
        folders.dedup();
        let folders = folders.into_iter().map(Path::to_owned).collect();
        let file_system = Some(Arc::clone(file_system));
        let mut sources = Self { file_system, folders, reading, guess, ..Self::default() };
        for path in paths {
            sources.add(path)?;
        }
        sources.named = sources.files.len();
        sources.read_headers()?;
        Ok(sources)
    }

    /// A program that is built into turbosnake.
    pub(crate) fn embedded(name: &str, text: &str) -> Self {
        let mut sources = Self::default();
        sources.push(Path::new(name), Encoding::Utf8.decode(text.as_bytes()));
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

    fn find(&self, from: usize, include: &Include) -> Option<PathBuf> {
        let file_system = self.file_system.as_deref()?;
        let own = self.files[from].path.parent();
        let mut folders = own.into_iter().chain(self.folders.iter().map(PathBuf::as_path));
        folders.find_map(|folder| include.find_from(file_system, folder))
    }

    fn may_read(&self, header: &Path) -> bool {
        let holds =
            |folder: &PathBuf| Some(self.real_path(header)?.starts_with(self.real_path(folder)?));
        !self.reading.sandbox || self.folders.iter().any(|folder| holds(folder) == Some(true))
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
        if encoding.is_none() && !encoding::is_unicode(&bytes) {
            encoding = Some(self.guess);
        }
        self.legacy = self.legacy.or(encoding);
        self.indexes.insert(identity, self.files.len());
        let text = encoding.unwrap_or(Encoding::Utf8).decode(&bytes);
        text::check_is_text(&text).map_err(|error| error.in_file(path))?;
        self.push(path, text);
        Ok(self.files.len() - 1)
    }

    fn push(&mut self, path: &Path, text: String) {
        let text = pasted::tidied(text);

        self.files.push(SourceFile {
            name: path.display().to_string(),
            path: path.to_owned(),
            text: text.into(),
            local_includes: BTreeMap::new(),
        });
    }

    pub(crate) fn index_of(&self, name: &str) -> Option<usize> {
        self.files.iter().position(|file| file.name == name)
    }

    pub(crate) fn file_system(&self) -> Option<&Arc<dyn FileSystem>> {
        self.file_system.as_ref()
    }

    /// The folders in which the named files really lie. A header's is not among them, or a program
    /// could choose its folders with `#include`.
    pub(crate) fn real_folders(&self) -> Vec<PathBuf> {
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
