//! What the file dialog shows, and what its keys do.

use std::path::{self, Path, PathBuf};
use std::sync::Arc;

use crate::disk::FileSystem;
use crate::dos::console::Key;
use crate::order::Order;
use crate::tui::text_field::TextField;
use crate::turbo_c::project::is_project_file;
use crate::turbo_c::sources::is_source;

/// The rows of the list of files.
pub(super) const PAGE: usize = 11;

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Example {
    pub(crate) name: &'static str,
    pub(crate) text: &'static str,
}

impl Example {
    /// The text of the example's first comment.
    pub(crate) fn about(&self) -> &'static str {
        self.text.lines().next().unwrap_or_default().trim_matches(['/', '*', ' '])
    }
}

pub(crate) static EXAMPLES: [Example; 4] = [
    Example { name: "WELCOME.C", text: include_str!("examples/WELCOME.C") },
    Example { name: "PIANO.C", text: include_str!("examples/PIANO.C") },
    Example { name: "GUESS.CPP", text: include_str!("examples/GUESS.CPP") },
    Example { name: "MISTAKES.C", text: include_str!("examples/MISTAKES.C") },
];

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Pick {
    /// The files of one program, or a project file, or a folder.
    Files(Vec<PathBuf>),
    Example(&'static Example),
    Back,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Pane {
    Files,
    Examples,
}

pub(super) struct Item {
    /// What the list shows. A folder's label ends in a path separator.
    pub(super) label: String,
    path: PathBuf,
    is_folder: bool,
    pub(super) is_ticked: bool,
}

pub(crate) struct OpenDialog {
    file_system: Arc<dyn FileSystem>,
    pub(super) folder: PathBuf,
    /// Sources first, then folders.
    pub(super) items: Vec<Item>,
    pub(super) pane: Pane,
    chosen_file: usize,
    chosen_example: usize,
    /// What has been typed.
    pub(super) name: TextField,
    pub(super) notice: String,
}

impl OpenDialog {
    /// With no source in `folder`, it starts on the examples.
    pub(crate) fn new(file_system: Arc<dyn FileSystem>, folder: &Path) -> Self {
        let mut dialog = Self {
            file_system,
            folder: path::absolute(folder).unwrap_or_else(|_| folder.to_owned()),
            items: Vec::new(),
            pane: Pane::Files,
            chosen_file: 0,
            chosen_example: 0,
            name: TextField::default(),
            notice: String::new(),
        };
        dialog.refresh();
        if dialog.items.iter().all(|item| item.is_folder) {
            dialog.pane = Pane::Examples;
        }
        dialog
    }

    pub(super) fn chosen(&self, pane: Pane) -> usize {
        match pane {
            Pane::Files => self.chosen_file,
            Pane::Examples => self.chosen_example,
        }
    }

    pub(super) fn len(&self, pane: Pane) -> usize {
        if pane == Pane::Files { self.items.len() } else { EXAMPLES.len() }
    }

    fn choose(&mut self, pane: Pane, index: usize) {
        self.pane = pane;
        match pane {
            Pane::Files => self.chosen_file = index,
            Pane::Examples => self.chosen_example = index,
        }
    }

    /// Reads the folder again.
    pub(super) fn refresh(&mut self) {
        let names = match self.file_system.entries(&self.folder) {
            Ok(names) => names,
            Err(cause) => {
                self.notice = format!("Cannot read it: {cause}");
                Vec::new()
            }
        };
        let ticked = self.ticked();
        let item = |name: &str, path: PathBuf| {
            let is_folder = self.file_system.is_folder(&path);
            let label = format!("{name}{}", if is_folder { path::MAIN_SEPARATOR_STR } else { "" });
            Item { label, is_ticked: ticked.contains(&path), path, is_folder }
        };
        let mut items = Vec::new();
        for name in names {
            let path = self.folder.join(&name);
            let name = name.to_string_lossy();
            let item = item(&name, path);
            if !name.starts_with('.')
                && (item.is_folder || is_source(&item.path) || is_project_file(&item.path))
            {
                items.push(item);
            }
        }
        if let Some(parent) = self.folder.parent() {
            items.push(item("..", parent.to_owned()));
        }
        items.order_by(|item| (item.is_folder, item.label.to_lowercase()));
        self.chosen_file = self.chosen_file.min(items.len().saturating_sub(1));
        self.items = items;
    }

    pub(super) fn press(&mut self, key: Key) -> Option<Pick> {
        self.notice.clear();
        match key {
            Key::ESC if self.name.is_empty() => return Some(Pick::Back),
            Key::ESC => self.name.clear(),
            Key::ENTER if self.name.is_empty() => return self.open_chosen(),
            Key::ENTER => return self.open_typed(),
            Key::BACKSPACE if self.name.is_empty() => self.enter(self.folder.parent()?.to_owned()),
            Key::BACKSPACE => self.name.press(key),
            Key::TAB | Key::SHIFT_TAB if self.pane == Pane::Files => self.pane = Pane::Examples,
            Key::TAB | Key::SHIFT_TAB | Key::LEFT => self.pane = Pane::Files,
            Key::RIGHT => self.pane = Pane::Examples,
            Key::UP => self.step(-1),
            Key::DOWN => self.step(1),
            Key::PAGE_UP => self.step(-(PAGE as isize)),
            Key::PAGE_DOWN => self.step(PAGE as isize),
            Key::HOME => self.step(isize::MIN),
            Key::END => self.step(isize::MAX),
            Key::SPACE if self.name.is_empty() => self.tick(),
            Key::F2 if self.pane == Pane::Examples => self.save_example(),
            _ if key.char().is_some() => {
                self.name.press(key);
                if let Some(index) = self.completion() {
                    self.choose(Pane::Files, index);
                }
            }
            _ => {}
        }
        None
    }

    /// As Enter, but a folder is picked as a program, and not entered.
    pub(super) fn pick(&mut self) -> Option<Pick> {
        let typed = self.folder.join(self.name.text().trim_matches('"'));
        let folder = if self.name.is_empty() || !self.file_system.exists(&typed) {
            self.chosen_folder().filter(|_| self.name.is_empty() || self.completion().is_some())
        } else {
            Some(&*typed).filter(|path| self.file_system.is_folder(path))
        };
        let Some(folder) = folder.map(without_dots) else { return self.press(Key::ENTER) };
        self.name.clear();
        Some(Pick::Files(vec![folder]))
    }

    /// The chosen item, if it is a folder within this one.
    pub(super) fn chosen_folder(&self) -> Option<&Path> {
        let item = self.items.get(self.chosen_file).filter(|_| self.pane == Pane::Files)?;
        (item.is_folder && item.path.starts_with(&self.folder)).then_some(&item.path)
    }

    /// The first click chooses, and the second opens.
    pub(super) fn click(&mut self, pane: Pane, index: usize) -> Option<Pick> {
        self.name.clear();
        if pane == self.pane && index == self.chosen(pane) {
            return self.open_chosen();
        }
        self.choose(pane, index);
        None
    }

    fn step(&mut self, by: isize) {
        let last = self.len(self.pane).saturating_sub(1);
        self.choose(self.pane, self.chosen(self.pane).saturating_add_signed(by).min(last));
        self.name.clear();
    }

    fn tick(&mut self) {
        if self.pane == Pane::Files
            && let Some(item) = self.items.get_mut(self.chosen_file)
            && is_source(&item.path)
            && !item.is_folder
        {
            item.is_ticked = !item.is_ticked;
        }
    }

    fn ticked(&self) -> Vec<PathBuf> {
        self.items.iter().filter(|item| item.is_ticked).map(|item| item.path.clone()).collect()
    }

    /// The first item that starts with what has been typed.
    fn completion(&self) -> Option<usize> {
        let name = self.name.text().to_lowercase();
        self.items.iter().position(|item| item.label.to_lowercase().starts_with(&name))
    }

    fn open_chosen(&mut self) -> Option<Pick> {
        if self.pane == Pane::Examples {
            return Some(Pick::Example(&EXAMPLES[self.chosen_example]));
        }
        let item = self.items.get(self.chosen_file)?;
        if item.is_folder {
            self.enter(item.path.clone());
            return None;
        }
        let others = self.ticked().into_iter().filter(|path| *path != item.path);
        Some(Pick::Files([item.path.clone()].into_iter().chain(others).collect()))
    }

    fn open_typed(&mut self) -> Option<Pick> {
        let path = self.folder.join(self.name.text().trim_matches('"'));
        let mut pick = None;
        if self.file_system.is_file(&path) {
            pick = Some(Pick::Files(vec![path]));
        } else if self.file_system.is_folder(&path) {
            self.enter(without_dots(&path));
        } else if let Some(index) = self.completion() {
            self.choose(Pane::Files, index);
            pick = self.open_chosen();
        } else {
            self.notice = "There is no such file or folder.".to_owned();
            return None;
        }
        self.name.clear();
        pick
    }

    fn enter(&mut self, folder: PathBuf) {
        let left = std::mem::replace(&mut self.folder, folder);
        self.refresh();
        self.choose_path(&left);
    }

    /// Chooses the item at `path` if it is within the folder, and otherwise the first.
    fn choose_path(&mut self, path: &Path) {
        let is_within = path.starts_with(&self.folder);
        let index = self.items.iter().position(|item| is_within && item.path == path);
        self.choose(Pane::Files, index.unwrap_or(0));
    }

    fn save_example(&mut self) {
        let Example { name, text } = EXAMPLES[self.chosen_example];
        let path = self.folder.join(name);
        if self.file_system.exists(&path) {
            self.notice = format!("Cannot save {name}: there is a file of that name.");
            return;
        }
        match self.file_system.replace(&path, text.as_bytes()) {
            Ok(()) => {
                self.refresh();
                self.choose_path(&path);
                self.notice =
                    format!("Saved {name}. Run it, then edit it: each save runs it again.");
            }
            Err(cause) => self.notice = cause.to_string(),
        }
    }
}

fn without_dots(path: &Path) -> PathBuf {
    let mut plain = PathBuf::new();
    for part in path.components() {
        match part {
            path::Component::ParentDir => _ = plain.pop(),
            part => plain.push(part),
        }
    }
    plain
}
