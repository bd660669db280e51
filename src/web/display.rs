//! The page as the shell's display.

use std::cell::Cell;
use std::rc::Rc;

use super::backend::{PageBackend, Running};
use super::page::{self, Item, News, Scene};
use super::{disk, tape};
use crate::apps::menu::Choice;
use crate::apps::shell::Display;
use crate::dos::screen::Screen;
use crate::games::{Game, GameName};
use crate::host::backend::{Backend, Viewing};
use crate::{Console, Stop};

pub(super) struct PageDisplay {
    running: Rc<Cell<Running>>,
}

impl PageDisplay {
    pub(super) fn new() -> Self {
        Self { running: Rc::new(Cell::new(Running { scene: Scene::Menu, game: None })) }
    }

    pub(super) fn set_scene(&self, scene: Scene, game: Option<GameName>) {
        self.running.set(Running { scene, game });
    }
}

impl Display for PageDisplay {
    fn open(&self, _: &Screen, title: &str, viewing: Viewing) -> Result<Box<dyn Backend>, Stop> {
        let mut backend = PageBackend::new(Rc::clone(&self.running), viewing);
        backend.set_title(title);
        Ok(Box::new(backend))
    }

    fn is_terminal(&self) -> bool {
        false
    }

    /// The page gets them with the run's end.
    fn log(&self, _: &str) {}

    fn takes_over(&self, choice: &Choice) -> bool {
        let item = match choice {
            Choice::WriteProgram => Item::Write,
            Choice::RunProgram => Item::Run,
            Choice::Quit => Item::Quit,
            Choice::Watch(path) => {
                if let Ok(bytes) = disk::shared().read(path) {
                    tape::keep(String::from_utf8_lossy(&bytes).into());
                }
                return false;
            }
            Choice::Play(_) | Choice::Compare(_) => return false,
        };
        page::tell(&News::Chosen { item });
        true
    }

    fn game_begins(&self, game: &Game, con: &mut Console) {
        self.set_scene(Scene::Game, Some(game.name()));
        tape::begin(&game.fields(), con);
    }

    fn game_ends(&self, con: &Console) {
        self.set_scene(Scene::Menu, None);
        tape::end(con);
    }
}
