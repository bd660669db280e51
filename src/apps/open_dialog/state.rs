//! What the file dialog shows, and what its keys do.

use std::path::{self, Path, PathBuf};
use std::sync::Arc;

use crate::disk::FileSystem;
use crate::dos::console::Key;
use crate::turbo_c::sources::is_source;

/// The rows of the list of files.
pub(super) const PAGE: usize = 11;
const LONGEST_NAME: usize = 1000;

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Example {
    pub(crate) name: &'static str,
    pub(crate) text: &'static str,
}

impl Example {
    /// The text of the example's first comment.
    pub(super) fn about(&self) -> &'static str {
        self.text.lines().next().unwrap_or_default().trim_matches(['/', '*', ' '])
    }
}

pub(super) static EXAMPLES: [Example; 4] = [
    Example { name: "WELCOME.C", text: include_str!("examples/WELCOME.C") },
    Example { name: "PIANO.C", text: include_str!("examples/PIANO.C") },
    Example { name: "GUESS.CPP", text: include_str!("examples/GUESS.CPP") },
    Example { name: "MISTAKES.C", text: include_str!("examples/MISTAKES.C") },
];

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Pick {
    /// The files of one program.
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

pub(crate) struct Browser {
    file_system: Arc<dyn FileSystem>,
    pub(super) folder: PathBuf,
    /// Sources first, then folders.
    pub(super) items: Vec<Item>,
    pub(super) pane: Pane,
    /// The index of the selected item in each pane.
    chosen: [usize; 2],
    /// What has been typed.
    pub(super) name: String,
    pub(super) notice: String,
}

impl Browser {
    /// With no source in `folder`, it starts on the examples.
    pub(crate) fn new(file_system: Arc<dyn FileSystem>, folder: &Path) -> Self {
        let mut browser = Self {
            file_system,
            folder: path::absolute(folder).unwrap_or_else(|_| folder.to_owned()),
            items: Vec::new(),
            pane: Pane::Files,
            chosen: [0; 2],
            name: String::new(),
            notice: String::new(),
        };
        browser.refresh();
        if browser.items.iter().all(|item| item.is_folder) {
            browser.pane = Pane::Examples;
        }
        browser
    }

    pub(super) fn chosen(&self, pane: Pane) -> usize {
        self.chosen[pane as usize]
    }

    pub(super) fn len(&self, pane: Pane) -> usize {
        if pane == Pane::Files { self.items.len() } else { EXAMPLES.len() }
    }

    /// Reads the folder again.
    pub(super) fn refresh(&mut self) {
        let entries = self.file_system.entries(&self.folder);
        let entries = entries.inspect_err(|cause| self.notice = format!("Cannot read it: {cause}"));
        let ticked = self.ticked();
        let item = |name: &str, path: PathBuf| {
            let is_folder = self.file_system.is_folder(&path);
            let label = format!("{name}{}", if is_folder { path::MAIN_SEPARATOR_STR } else { "" });
            Item { label, is_ticked: ticked.contains(&path), path, is_folder }
        };
        let entries = entries.into_iter().flatten();
        self.items = entries.map(|it| item(&it.to_string_lossy(), self.folder.join(&it))).collect();
        self.items.retain(|it| !it.label.starts_with('.') && (it.is_folder || is_source(&it.path)));
        self.items.extend(self.folder.parent().map(|parent| item("..", parent.to_owned())));
        self.items.sort_by_cached_key(|item| (item.is_folder, item.label.to_lowercase()));
        self.chosen[0] = self.chosen[0].min(self.items.len().saturating_sub(1));
    }

    pub(super) fn press(&mut self, key: Key) -> Option<Pick> {
        self.notice.clear();
        match key {
            Key::ESC if self.name.is_empty() => return Some(Pick::Back),
            Key::ESC => self.name.clear(),
            Key::ENTER if self.name.is_empty() => return self.open_chosen(),
            Key::ENTER => return self.open_typed(),
            Key::BACKSPACE if self.name.is_empty() => self.enter(self.folder.parent()?.to_owned()),
            Key::BACKSPACE => _ = self.name.pop(),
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
            Key { ch, .. } if !ch.is_control() && self.name.len() < LONGEST_NAME => {
                self.name.push(ch);
                if let Some(index) = self.completion() {
                    (self.pane, self.chosen[0]) = (Pane::Files, index);
                }
            }
            _ => {}
        }
        None
    }

    /// The first click chooses, and the second opens.
    pub(super) fn click(&mut self, pane: Pane, index: usize) -> Option<Pick> {
        let was_chosen = (self.pane, self.chosen(pane)) == (pane, index);
        (self.pane, self.chosen[pane as usize]) = (pane, index);
        self.name.clear();
        was_chosen.then(|| self.open_chosen())?
    }

    fn step(&mut self, by: isize) {
        let last = self.len(self.pane).saturating_sub(1);
        self.chosen[self.pane as usize] =
            self.chosen(self.pane).saturating_add_signed(by).min(last);
        self.name.clear();
    }

    fn tick(&mut self) {
        let item = self.items.get_mut(self.chosen[0]).filter(|_| self.pane == Pane::Files);
        if let Some(item) = item.filter(|item| !item.is_folder) {
            item.is_ticked = !item.is_ticked;
        }
    }

    fn ticked(&self) -> Vec<PathBuf> {
        self.items.iter().filter(|item| item.is_ticked).map(|item| item.path.clone()).collect()
    }

    /// The first item that starts with what has been typed.
    fn completion(&self) -> Option<usize> {
        let name = self.name.to_lowercase();
        self.items.iter().position(|item| item.label.to_lowercase().starts_with(&name))
    }

    fn open_chosen(&mut self) -> Option<Pick> {
        if self.pane == Pane::Examples {
            return Some(Pick::Example(&EXAMPLES[self.chosen[1]]));
        }
        let item = self.items.get(self.chosen[0])?;
        if item.is_folder {
            self.enter(item.path.clone());
            return None;
        }
        let others = self.ticked().into_iter().filter(|path| *path != item.path);
        Some(Pick::Files([item.path.clone()].into_iter().chain(others).collect()))
    }

    fn open_typed(&mut self) -> Option<Pick> {
        let (path, completion) = (self.folder.join(self.name.trim_matches('"')), self.completion());
        let name = std::mem::take(&mut self.name);
        if self.file_system.is_file(&path) {
            return Some(Pick::Files(vec![path]));
        } else if self.file_system.is_folder(&path) {
            self.enter(without_dots(&path));
        } else if let Some(index) = completion {
            (self.pane, self.chosen[0]) = (Pane::Files, index);
            return self.open_chosen();
        } else {
            (self.notice, self.name) = ("There is no such file or folder.".to_owned(), name);
        }
        None
    }

    fn enter(&mut self, folder: PathBuf) {
        let left = std::mem::replace(&mut self.folder, folder);
        self.refresh();
        self.choose(&left);
    }

    fn choose(&mut self, path: &Path) {
        let is_it = |item: &Item| item.path == path && !item.label.starts_with("..");
        (self.pane, self.chosen[0]) = (Pane::Files, self.items.iter().position(is_it).unwrap_or(0));
    }

    fn save_example(&mut self) {
        let Example { name, text } = EXAMPLES[self.chosen[1]];
        let path = self.folder.join(name);
        if self.file_system.exists(&path) {
            self.notice = format!("Cannot save {name}: there is a file of that name.");
            return;
        }
        match self.file_system.replace(&path, text.as_bytes()) {
            Ok(()) => {
                self.refresh();
                self.choose(&path);
                self.notice =
                    format!("Saved {name}. Run it, then edit it: each save runs it again.");
            }
            Err(cause) => self.notice = cause.to_string(),
        }
    }
}

fn without_dots(path: &Path) -> PathBuf {
    path.components().fold(PathBuf::new(), |mut plain, part| {
        match part {
            path::Component::ParentDir => _ = plain.pop(),
            part => plain.push(part),
        }
        plain
    })
}
