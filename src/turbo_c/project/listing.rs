//! What a project file lists, as it was written on its author's computer.

use std::path::Path;

use turbosnake_cc::{Settings, extension};

use super::turbo;
use crate::Error;
use crate::disk::FileSystem;
use crate::turbo_c::sources::guess_characters;

/// The project files of later IDEs: the extension, and what stands before each source's name.
const MARKERS: [(&str, &str); 5] = [
    ("vcxproj", "<ClCompile Include=\""),
    ("vcproj", "RelativePath=\""),
    ("dsp", "\nSOURCE="),
    ("cbp", "<Unit filename=\""),
    ("dev", "\nFileName="),
];

#[derive(Debug, Default)]
pub(super) struct Listing {
    /// Sources, and perhaps headers and modules.
    pub(super) files: Vec<String>,
    pub(super) include_folders: Vec<String>,
    /// Where the program was built, and so perhaps started.
    pub(super) output_folder: Option<String>,
    pub(super) settings: Settings,
}

pub(crate) fn is_project_file(path: &Path) -> bool {
    let extension = extension(&path.to_string_lossy());
    extension == "prj" || MARKERS.iter().any(|(known, _)| *known == extension)
}

impl Listing {
    pub(super) fn read(files: &dyn FileSystem, path: &Path) -> Result<Self, Error> {
        let bytes = files.read(path)?;
        let extension = extension(&path.to_string_lossy());
        match MARKERS.iter().find(|(known, _)| *known == extension) {
            Some((_, marker)) => Ok(Self::after_each(marker, &guess_characters(&bytes))),
            None => turbo::parse(&bytes).map_err(|error| error.in_file(path)),
        }
    }

    fn after_each(marker: &str, text: &str) -> Self {
        let name = |rest: &str| {
            let name = rest.trim_start_matches('"').split(['"', '\n']).next();
            name.unwrap_or_default().trim().replace("&amp;", "&")
        };
        let text = text.replace('\r', "\n");
        Self { files: text.split(marker).skip(1).map(name).collect(), ..Self::default() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn later_project_files_give_their_sources() {
        let texts = [
            "<ClCompile>\n</ClCompile><ClCompile Include=\"src\\a b.cpp\" />",
            "<File\r\n RelativePath=\"src\\a b.cpp\"\r\n>",
            "# Begin Source File\r\n\r\nSOURCE=\"src\\a b.cpp\"\r\n",
            "<Unit filename=\"src\\a b.cpp\" />",
            "[Unit1]\rFileName=src\\a b.cpp \rCompileCpp=1",
        ];
        for ((_, marker), text) in MARKERS.iter().zip(texts) {
            assert_eq!(Listing::after_each(marker, text).files, ["src\\a b.cpp"]);
        }
    }
}
