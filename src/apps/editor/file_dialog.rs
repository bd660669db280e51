//! Asking for the name of a file, beside a list of those in a folder.

use std::path::{MAIN_SEPARATOR, Path, PathBuf};

use super::Editor;
use super::document::real_path;
use crate::disk::FileSystem;
use crate::order::Order;
use crate::tui::draw;
use crate::tui::form::Form;
use crate::turbo_c::project::is_project_file;
use crate::turbo_c::sources::{is_header, is_source};
use crate::{Console, Stop};

/// The room for the folder's name.
const FOLDER_WIDTH: usize = 53;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Purpose {
    Open,
    Save,
    LabRecord,
}

fn has_extension(path: &Path, wanted: &str) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(wanted))
}

impl Purpose {
    fn title(self) -> &'static str {
        match self {
            Self::Open => "Open a File",
            Self::Save => "Save File As",
            Self::LabRecord => "Write a Lab Record",
        }
    }

    /// `pattern` is the extension that was typed after `*.`.
    pub(super) fn lists(self, path: &Path, pattern: Option<&str>) -> bool {
        match (pattern, self) {
            (Some(pattern), _) => pattern == "*" || has_extension(path, pattern),
            (None, Self::Open) => is_source(path) || is_header(path) || is_project_file(path),
            (None, Self::Save) => is_source(path) || is_header(path),
            (None, Self::LabRecord) => has_extension(path, "html"),
        }
    }
}

/// The files, and then the folders with a separator after each.
fn listing(files: &dyn FileSystem, folder: &Path, lists: impl Fn(&Path) -> bool) -> Vec<String> {
    let entries = files.entries(folder).unwrap_or_default();
    let names = entries.iter().map(|name| name.to_string_lossy().into_owned());
    let visible = names.filter(|name| !name.starts_with('.'));
    let above = folder.parent().map(|_| "..".to_owned());
    let (mut folders, mut items): (Vec<_>, Vec<_>) =
        visible.partition(|name| files.is_folder(&folder.join(name)));
    items.retain(|name| lists(Path::new(name)));
    items.order_by(|name| name.to_lowercase());
    folders.order_by(|name| name.to_lowercase());
    items.extend(above.into_iter().chain(folders).map(|name| format!("{name}{MAIN_SEPARATOR}")));
    items
}

impl Editor {
    pub(super) fn ask_for_path(
        &mut self,
        con: &mut Console,
        purpose: Purpose,
        offer: &str,
    ) -> Result<Option<PathBuf>, Stop> {
        let mut folder =
            self.document().real_path.parent().unwrap_or(&self.setup.folder).to_owned();
        let mut pattern: Option<String> = None;
        loop {
            let items = listing(&*self.setup.files, &folder, |path| {
                purpose.lists(path, pattern.as_deref())
            });
            let place = draw::fitted_end(con, &folder.to_string_lossy(), FOLDER_WIDTH);
            let form = Form::new(purpose.title()).field("&Name", offer).list(items, None);
            let mut form = form.text(format!("In {place}")).button("&OK", ()).way_out("Cancel");
            if self.ask(con, &mut form)?.is_none() {
                return Ok(None);
            }
            let name = form.typed(0).trim().trim_matches('"');
            let files = &*self.setup.files;
            let path = files.find_in_any_case(&folder, name).unwrap_or_else(|| folder.join(name));
            if let Some(extension) = name.strip_prefix("*.") {
                pattern = Some(extension.to_owned());
            } else if files.is_folder(&path) {
                folder = real_path(files, &path);
            } else {
                self.setup.folder.clone_from(&folder);
                return Ok(Some(self.with_extension(path, purpose)));
            }
        }
    }

    /// Gives a name that has no extension the likeliest one, in the name's own letter case.
    fn with_extension(&self, path: PathBuf, purpose: Purpose) -> PathBuf {
        let files = &*self.setup.files;
        if path.extension().is_some() || (purpose == Purpose::Open && files.exists(&path)) {
            return path;
        }
        let own =
            self.document().path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        let extensions = match purpose {
            Purpose::Open => &["cpp", "c"][..],
            Purpose::Save => &[&*own],
            Purpose::LabRecord => &["html"],
        };
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let existing =
            |extension| files.find_in_any_case(path.parent()?, &format!("{name}.{extension}"));
        let is_lower = name.contains(char::is_lowercase);
        let first = if is_lower { extensions[0].to_owned() } else { extensions[0].to_uppercase() };
        extensions.iter().find_map(existing).unwrap_or_else(|| path.with_extension(first))
    }
}
