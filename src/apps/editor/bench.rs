//! The editor, opened to the benchmarks.

use std::sync::Arc;

use super::checker::Checker;
use super::worker::Worker;
use super::{Editor, Setup, User};
use crate::disk::RamDisk;
use crate::dos::console::Modifiers;
use crate::tui::gesture::Gesture;
use crate::{Console, Key, Renderer, Stop};

/// Longer than the pause after which a check starts.
const PAUSE_MS: u64 = 1000;

/// An editor with the cursor in the middle of a program.
pub struct BenchEditor {
    editor: Editor,
    con: Console,
    renderer: Renderer,
    now: u64,
}

impl BenchEditor {
    /// Opens `source`, which is checked on a thread as it is for a person.
    pub fn new(source: &str) -> Self {
        let mut editor = Editor::new(Setup {
            files: Arc::new(RamDisk::default()),
            folder: "/".into(),
            reading: Default::default(),
            target: Default::default(),
            arguments: Vec::new(),
            user: User::Script,
        });
        editor.checker = Checker::new(Worker::on_thread());
        editor.open_text("MAIN.C", source);
        editor.area().go_to_line(source.lines().count() / 2);
        Self { editor, con: Console::builder().headless(), renderer: Renderer::new(), now: 0 }
    }

    /// All that a key does, down to the pixels.
    pub fn press(&mut self, key: Key) -> Result<(), Stop> {
        self.editor.handle(&mut self.con, Gesture::of_key(key, Modifiers::default()))?;
        self.editor.do_chores(self.now);
        self.editor.draw(&mut self.con);
        self.renderer.draw(self.con.screen());
        Ok(())
    }

    /// A pause in the typing, in which a check starts unless one is under way.
    pub fn pause(&mut self) {
        self.now += PAUSE_MS;
        self.editor.do_chores(self.now);
    }
}
