//! Where the arcade game's scores, progress and GIFs go when a person plays it.

use std::cell::RefCell;
use std::mem;
use std::rc::Rc;

use super::user_session::UserSession;
use crate::disk::data_dir::Saved;
use crate::dos::console::{Observer, Wait};
use crate::dos::screen::Screen;
use crate::games::Game;
use crate::games::arcade::{ScoreSink, Tape};
use crate::games::scores::{Entry, Scores};
use crate::host::HeadlessHost;
use crate::host::export::gif::Gif;
use crate::host::recording;
use crate::{Console, Stop};

/// How much longer a GIF shows the end of the game, before it loops.
const LAST_LOOK_MS: u64 = 1500;

impl ScoreSink for UserSession {
    fn score(&mut self, board: &str, entry: Entry, tape: Option<&Tape>) {
        let recording = tape.map(recording_of);
        if let Err(error) = Saved::<Scores>::in_data_dir().add(board, entry, recording.as_deref()) {
            self.complain(error);
        }
    }

    fn maze_reached(&mut self, number: usize) {
        self.change_settings(|settings| settings.reach(number));
    }

    fn gif(&mut self, tape: &Tape, con: &mut Console) -> Result<(), Stop> {
        let gif = self.frontend.borrow().new_gif();
        match gif.map_err(Stop::from).and_then(|gif| save_gif(tape, gif, con)) {
            Err(Stop::Failed(error)) => self.complain(error),
            saved => saved?,
        }
        Ok(())
    }
}

fn recording_of(tape: &Tape) -> String {
    let fields = Game::Arcade(tape.setup.clone()).fields();
    recording::of_script(&fields, tape.seed, tape.end(), &tape.script())
}

/// Replays the tape with no display, and films it. A long game takes seconds, so `con` shows how far
/// it is.
fn save_gif(tape: &Tape, gif: Gif, con: &mut Console) -> Result<(), Stop> {
    let name = gif.path().display().to_string();
    let game = Game::Arcade(tape.setup.clone());
    let host = HeadlessHost { script: tape.script().parse()?, ..HeadlessHost::default() };
    let mut replay = host.into_console(game.platform(), tape.seed);
    let camera = Rc::new(RefCell::new(Camera {
        gif: Some(gif),
        display: mem::replace(con, Console::builder().headless()),
        name: name.clone(),
        end: tape.end().max(1),
        percent: None,
    }));
    replay.observe(camera.clone());
    replay.stop_at(tape.end());
    let ending = game.play(&mut replay);

    let mut camera = camera.borrow_mut();
    mem::swap(con, &mut camera.display);
    match (ending, camera.gif.take()) {
        (Ok(()) | Err(Stop::Until), Some(gif)) => gif.finish(tape.end() + LAST_LOOK_MS)?,
        (ending, _) => ending?,
    }
    con.notify(&format!("Saved {name}"));
    Ok(())
}

struct Camera {
    gif: Option<Gif>,
    /// The player's Console, which it has on loan.
    display: Console,
    name: String,
    end: u64,
    percent: Option<u64>,
}

impl Observer for Camera {
    fn frame(&mut self, screen: &Screen, now: u64, why: Wait) -> Result<(), Stop> {
        let percent = 100 * now / self.end;
        if self.percent.replace(percent) != Some(percent) {
            self.display.notify(&format!("Saving {}: {percent}%", self.name));
        }
        self.display.pump()?;
        self.gif.frame(screen, now, why)
    }
}
