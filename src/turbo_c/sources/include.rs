//! `#include` directives, and finding the file that one names as DOS would have.

use std::path::{Path, PathBuf};

use turbosnake_cc::is_header_part;

use crate::disk::FileSystem;
use crate::turbo_c::libc;

/// Whether the library has a header of this lower-case name. A copy of one beside a program is used
/// only if it is included in quotes.
pub(crate) fn is_standard_header(name: &str) -> bool {
    let paths = libc::HEADERS.headers.iter().map(|&(path, _)| path);
    let mut known =
        paths.filter(|path| !is_header_part(path)).filter_map(|path| path.rsplit('/').next());
    name.contains('.') && !name.starts_with('_') && known.any(|known| known == name)
}

#[derive(Clone, Debug)]
pub(crate) struct Include {
    /// In lower case, with `/` between folders.
    pub(crate) name: String,
    pub(crate) as_written: String,
    quoted: bool,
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

    pub(super) fn find_from(&self, files: &dyn FileSystem, folder: &Path) -> Option<PathBuf> {
        let is_full_path = self.name.contains(':');
        // On Windows, a full path may well lead to the real Turbo C's header.
        if (!self.quoted || is_full_path) && is_standard_header(self.file_name()) {
            return None;
        }
        let found = files.find_in_any_case(folder, &self.as_written).or_else(|| {
            files.find_in_any_case(folder, self.file_name()).filter(|_| self.quoted || is_full_path)
        });
        // `#include <string>` must not find an executable called `string` beside the source.
        found.filter(|path| files.is_file(path) && (self.quoted || path.extension().is_some()))
    }
}
