//! `#include` directives, and finding the file that one names as DOS would have.

use std::path::{Path, PathBuf};

use turbosnake_cc::is_header_part;

use crate::disk::{FileSystem, Names, Purpose};
use crate::turbo_c::libc;

const MAX_DEPTH: usize = 32;

/// Whether the library has a header of this lower-case name. A copy of one beside a program is used
/// only if it is included in quotes.
pub(crate) fn is_standard_header(name: &str) -> bool {
    let paths = libc::HEADERS.headers.iter().map(|&(path, _)| path);
    let mut known =
        paths.filter(|path| !is_header_part(path)).filter_map(|path| path.rsplit('/').next());
    name.contains('.') && !name.starts_with('_') && known.any(|known| known == name)
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Include {
    /// In lower case, with `/` between folders.
    pub(crate) name: String,
    pub(crate) as_written: String,
    pub(super) quoted: bool,
}

impl Include {
    pub(crate) fn new(name: &str, quoted: bool) -> Self {
        let as_written = name.trim().replace("\\\\", "/").replace('\\', "/");
        Self { name: as_written.to_lowercase(), as_written, quoted }
    }

    /// The name without a drive and folders, as in `C:\TC\INCLUDE\CONIO.H`.
    pub(crate) fn file_name(&self) -> &str {
        self.name.rsplit(['/', ':']).next().unwrap_or_default()
    }

    pub(super) fn is_standard(&self) -> bool {
        is_standard_header(self.file_name())
    }

    pub(super) fn find_from(
        &self,
        files: &dyn FileSystem,
        names: &mut Names,
        folder: &Path,
    ) -> Option<PathBuf> {
        let is_full_path = self.name.contains(':');
        // On Windows, a full path may well lead to the real Turbo C's header.
        if (!self.quoted || is_full_path) && self.is_standard() {
            return None;
        }
        let mut found = Some(folder.join(&self.as_written)).filter(|path| files.exists(path));
        // The author's folders may be gone, so each end of the path is tried, down to the name.
        let parts = Vec::from_iter(self.as_written.split(['/', ':']));
        let ends = if self.quoted || is_full_path { parts.len() } else { 1 };
        for start in 0..ends.min(MAX_DEPTH) {
            // A longer name with the same 8.3 form is another header.
            found = found.or_else(|| names.follow(files, folder, &parts[start..], Purpose::Change));
        }
        // `#include <string>` must not find an executable called `string` beside the source.
        found.filter(|path| files.is_file(path) && (self.quoted || path.extension().is_some()))
    }
}
