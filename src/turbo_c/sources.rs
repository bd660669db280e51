//! A program's files: those that the user names, and the headers that they include.

use std::fs;
use std::path::{Path, PathBuf};

use sha2::{Digest, Sha256};

use super::encoding::{self, Encoding};
use super::lex::{self, Kind, Token};
use crate::console::{CodePage, Platform};
use crate::{Error, files};

#[derive(Clone, Debug)]
pub(crate) struct SourceFile {
    /// As the user named it.
    pub(crate) name: String,
    /// Decoded, with `\n` line ends and the file's own line numbers.
    pub(crate) text: String,
    /// Each of the program's own files that it includes: the name in the directive, and the index.
    local_includes: Vec<(String, usize)>,
}

impl SourceFile {
    pub(super) fn local_include(&self, name: &str) -> Option<usize> {
        self.local_includes.iter().find(|(known, _)| known == name).map(|&(_, index)| index)
    }

    pub(super) fn extension(&self) -> String {
        Path::new(&self.name).extension().unwrap_or_default().to_string_lossy().to_lowercase()
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Sources {
    files: Vec<SourceFile>,
    /// What the files that are not Unicode were read as.
    legacy: Option<Encoding>,
}

/// An `#include` directive.
pub(super) struct Include {
    /// In lower case, with `/` between folders.
    pub(super) name: String,
    pub(super) as_written: String,
    pub(super) quoted: bool,
}

impl Include {
    pub(super) fn parse(directive: Token<'_>) -> Option<Self> {
        let text =
            directive.text.strip_prefix('#').filter(|_| directive.kind == Kind::Directive)?;
        let rest = text.trim_start().strip_prefix("include")?.trim_start();
        let (name, _) = rest.strip_prefix(['"', '<'])?.split_once(['"', '>'])?;
        let as_written = name.trim().replace("\\\\", "/").replace('\\', "/");
        Some(Self { name: as_written.to_lowercase(), as_written, quoted: rest.starts_with('"') })
    }

    /// The name without a drive and folders, as in `C:\TC\INCLUDE\CONIO.H`.
    pub(super) fn file_name(&self) -> &str {
        self.name.rsplit(['/', ':']).next().unwrap_or_default()
    }

    fn find_from(&self, folder: &Path) -> Option<PathBuf> {
        if !self.quoted && super::embedded::stands_in_for(self.file_name()) {
            return None;
        }
        let is_full_path = self.name.contains(':');
        let found = find_in_any_case(folder, &self.as_written).or_else(|| {
            find_in_any_case(folder, self.file_name()).filter(|_| self.quoted || is_full_path)
        });
        // A program called `string` or `map` may lie beside its source.
        found.filter(|path| path.is_file() && (self.quoted || path.extension().is_some()))
    }
}

fn includes(text: &str) -> impl Iterator<Item = Include> {
    lex::tokens(text).filter_map(Include::parse)
}

fn find_in_any_case(folder: &Path, relative: &str) -> Option<PathBuf> {
    Some(folder.join(relative)).filter(|exact| exact.exists()).or_else(|| {
        relative.split('/').try_fold(folder.to_owned(), |folder, name| {
            if folder.join(name).exists() {
                return Some(folder.join(name));
            }
            let entries = fs::read_dir(Path::new(".").join(&folder)).ok()?;
            let names = entries.flatten().map(|entry| entry.file_name());
            Some(folder.join(names.filter(|found| found.eq_ignore_ascii_case(name)).min()?))
        })
    })
}

/// A file whose encoding is not known yet.
struct RawFile {
    path: PathBuf,
    identity: PathBuf,
    bytes: Vec<u8>,
}

/// Reads a file unless it has been read, and returns its index.
fn add(raw: &mut Vec<RawFile>, path: &Path) -> Result<usize, Error> {
    let identity = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    if let Some(index) = raw.iter().position(|file| file.identity == identity) {
        return Ok(index);
    }
    raw.push(RawFile { path: path.to_owned(), identity, bytes: files::read_bytes(path)? });
    Ok(raw.len() - 1)
}

impl Sources {
    /// Reads `paths` and the local headers that they include. With no `encoding`, a file that is
    /// not Unicode is GBK in a Windows program, unless it cannot be, and CP437 in any other.
    pub(crate) fn read(paths: &[PathBuf], encoding: Option<Encoding>) -> Result<Self, Error> {
        if encoding.is_some() {
            return Self::read_as(paths, |_| encoding);
        }
        let read_as =
            |legacy| Self::read_as(paths, |bytes| (!encoding::is_unicode(bytes)).then_some(legacy));
        let sources = read_as(Encoding::Cp437)?;
        if sources.platform() == Platform::Dos || sources.legacy.is_none() {
            return Ok(sources);
        }
        let chinese = read_as(Encoding::Gbk)?;
        Ok(if chinese.is_garbled() { sources } else { chinese })
    }

    /// Whether more bytes made no character than a little damage would explain.
    fn is_garbled(&self) -> bool {
        let foreign =
            || self.files.iter().flat_map(|file| file.text.chars()).filter(|ch| !ch.is_ascii());
        foreign().filter(|&ch| ch == char::REPLACEMENT_CHARACTER).count() * 10 > foreign().count()
    }

    fn read_as(
        paths: &[PathBuf],
        encoding_of: impl Fn(&[u8]) -> Option<Encoding>,
    ) -> Result<Self, Error> {
        let mut raw = Vec::new();
        for path in paths {
            add(&mut raw, path)?;
        }
        let named_folders: Vec<_> = paths.iter().filter_map(|path| path.parent()).collect();
        let mut sources = Self { files: Vec::new(), legacy: None };
        while let Some(file) = raw.get(sources.files.len()) {
            let encoding = encoding_of(&file.bytes);
            sources.legacy = sources.legacy.or(encoding);
            let text = encoding.unwrap_or(Encoding::Utf8).decode(&file.bytes);
            let path = file.path.clone();
            let mut local_includes = Vec::new();
            for include in includes(&text) {
                let mut folders = path.parent().into_iter().chain(named_folders.iter().copied());
                if let Some(header) = folders.find_map(|folder| include.find_from(folder)) {
                    local_includes.push((include.name, add(&mut raw, &header)?));
                }
            }
            sources.files.push(SourceFile {
                name: path.display().to_string(),
                text,
                local_includes,
            });
        }
        Ok(sources)
    }

    pub(crate) fn embedded(name: &str, text: &str) -> Self {
        let text = Encoding::Utf8.decode(text.as_bytes());
        let file = SourceFile { name: name.to_owned(), text, local_includes: Vec::new() };
        Self { files: vec![file], legacy: None }
    }

    pub(crate) fn legacy_encoding(&self) -> Option<Encoding> {
        self.legacy
    }

    pub(crate) fn paths(&self) -> impl Iterator<Item = &Path> {
        self.files.iter().map(|file| Path::new(&file.name))
    }

    /// The files that were named, in order, and then their headers.
    pub(crate) fn files(&self) -> &[SourceFile] {
        &self.files
    }

    /// A digest of the texts, whatever their names, order and line ends.
    pub(crate) fn hash(&self) -> String {
        let mut texts: Vec<&str> = self.files.iter().map(|file| &*file.text).collect();
        texts.sort_unstable();
        digest(texts)
    }

    pub(crate) fn platform(&self) -> Platform {
        let is_windows = self.system_includes().any(|include| include.file_name() == "windows.h");
        if is_windows { Platform::Windows } else { Platform::Dos }
    }

    pub(super) fn code_page(&self) -> CodePage {
        let texts: Vec<&str> = self.files.iter().map(|file| &*file.text).collect();
        encoding::code_page(&texts, self.platform(), self.legacy)
    }

    /// Whether the author's Windows spoke Chinese.
    pub(super) fn is_chinese(&self) -> bool {
        self.legacy == Some(Encoding::Gbk)
            || self.files.iter().any(|file| encoding::has_chinese(&file.text))
    }

    /// The `#include`s of headers that are not the program's own.
    pub(super) fn system_includes(&self) -> impl Iterator<Item = Include> {
        self.files.iter().flat_map(|file| {
            includes(&file.text).filter(|include| file.local_include(&include.name).is_none())
        })
    }

    /// The indexes of the files to compile: not headers, nor files that another one includes.
    pub(super) fn units(&self) -> Vec<usize> {
        let is_included = |index| {
            let others = self.files.iter().enumerate().filter(|&(other, _)| other != index);
            others.flat_map(|(_, file)| &file.local_includes).any(|&(_, known)| known == index)
        };
        let is_header =
            |index: usize| matches!(&*self.files[index].extension(), "h" | "hpp" | "hh");
        (0..self.files.len()).filter(|&index| !is_header(index) && !is_included(index)).collect()
    }
}

/// The first half of the SHA-256 of a list of texts, in hexadecimal.
pub(super) fn digest(parts: impl IntoIterator<Item = impl AsRef<[u8]>>) -> String {
    let mut hasher = Sha256::new();
    for part in parts {
        hasher.update((part.as_ref().len() as u64).to_le_bytes());
        hasher.update(part);
    }
    hasher.finalize()[..16].iter().map(|byte| format!("{byte:02x}")).collect()
}
