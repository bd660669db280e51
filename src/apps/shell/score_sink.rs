//! Where the arcade game's scores, progress and GIFs go when a person plays it.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::thread;
use std::time::Duration;

use super::user_session::UserSession;
use crate::disk::data_dir::Saved;
use crate::dos::console::{Observer, Wait};
use crate::dos::screen::Screen;
use crate::games::Game;
use crate::games::arcade::{ScoreSink, Tape};
use crate::games::scores::{Entry, Scores};
use crate::host::export::gif::Gif;
use crate::host::recording;
use crate::host::{HeadlessHost, Shutdown};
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

/// A long game takes seconds, so another thread films it while the display shows how far it is.
fn save_gif(tape: &Tape, gif: Gif, con: &mut Console) -> Result<(), Stop> {
    let name = gif.path().display().to_string();
    let filmed_ms = Arc::new(AtomicU64::new(0));
    let cancel = Shutdown::default();
    let camera = Camera { gif: Some(gif), filmed_ms: filmed_ms.clone() };
    thread::scope(|scope| {
        let filming = scope.spawn(|| film(tape, camera, cancel.clone()));
        while !filming.is_finished() {
            let percent = 100 * filmed_ms.load(Relaxed) / tape.end().max(1);
            con.notify(&format!("Saving {name}: {percent}%"));
            if let Err(stop) = con.pump() {
                cancel.0.store(true, Relaxed);
                return Err(stop);
            }
            thread::sleep(Duration::from_millis(20));
        }
        filming.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    })?;
    con.notify(&format!("Saved {name}"));
    Ok(())
}

fn recording_of(tape: &Tape) -> String {
    let fields = Game::Arcade(tape.setup.clone()).fields();
    recording::of_script(&fields, tape.seed, tape.end(), &tape.script())
}

struct Camera {
    gif: Option<Gif>,
    filmed_ms: Arc<AtomicU64>,
}

impl Observer for Camera {
    fn frame(&mut self, screen: &Screen, now: u64, why: Wait) -> Result<(), Stop> {
        self.filmed_ms.store(now, Relaxed);
        self.gif.frame(screen, now, why)
    }
}

/// Replays the tape with no display, and films it with `camera`.
fn film(tape: &Tape, camera: Camera, shutdown: Shutdown) -> Result<(), Stop> {
    let game = Game::Arcade(tape.setup.clone());
    let camera = Rc::new(RefCell::new(camera));
    let host = HeadlessHost { script: tape.script().parse()?, shutdown, ..HeadlessHost::default() };
    let mut con = host.into_console(game.platform(), tape.seed);
    con.observe(camera.clone());
    con.stop_at(tape.end());
    match (game.play(&mut con), camera.borrow_mut().gif.take()) {
        (Ok(()) | Err(Stop::Until), Some(gif)) => Ok(gif.finish(tape.end() + LAST_LOOK_MS)?),
        (ending, _) => ending,
    }
}
