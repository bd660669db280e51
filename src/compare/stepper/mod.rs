//! The stepper: a program on the Console that moves through a run.

mod panes;

use super::pilot::steering_key;
use super::run::PairedRun;
use super::sides::{C, RUST};
use super::trace::What;
use crate::console::{Key, Wait};
use crate::{Console, CursorShape, KeyScript, Stop};

/// For the window's title.
pub(crate) const KEYS: &str = "F7 next call, F8 next move, F9 runs, Tab browses, Esc quits";

const SHORTEST_PAUSE_MS: u64 = 20;
const LONGEST_MOVE_MS: u64 = 1000;

struct Stepper<'a> {
    run: PairedRun<'a>,
    /// The script before any steering.
    original: KeyScript,
    step: usize,
    /// The pair of functions on show.
    pair: usize,
    /// Whether that pair changes as the program moves on.
    following: bool,
    running: bool,
    /// Whose screen is on show.
    side: usize,
    /// The first row of source on show, and whether it moves to keep the lit lines in view.
    scroll: usize,
    scrolls_to_lit: bool,
    /// The game's top left cell on show.
    corner: (usize, usize),
    /// The answer to the last key.
    message: Option<String>,
}

pub(crate) fn show(con: &mut Console, run: PairedRun<'_>) -> Result<(), Stop> {
    con.resize(crate::panes::SIZE);
    con.setcursortype(CursorShape::Hidden);
    let mut stepper = Stepper {
        original: run.keys.clone(),
        run,
        step: 0,
        pair: 0,
        following: true,
        running: false,
        side: RUST,
        scroll: 0,
        scrolls_to_lit: true,
        corner: (0, 0),
        message: None,
    };
    stepper.go_to(stepper.run.opening());
    loop {
        stepper.draw(con);
        let (steps, pause) = stepper.pace();
        let key = if stepper.running { con.read_key_within(pause)? } else { Some(con.read_key()?) };
        match key {
            Some(Key::ESC) => return Ok(()),
            Some(key) => stepper.obey(key)?,
            None => stepper.go_to(stepper.step + steps),
        }
    }
}

impl Stepper<'_> {
    fn obey(&mut self, key: Key) -> Result<(), Stop> {
        let function_key = (1..=10).find(|&number| Key::function(number) == key);
        let pairs = self.run.of.pairs.len();
        self.message = None;
        match (function_key, key) {
            (Some(3), _) => self.side = 1 - self.side,
            (Some(4), _) => {
                self.following = true;
                self.pause_at(self.step);
            }
            (Some(5), _) => self.pause_at(self.run.move_of(self.step).start.saturating_sub(1)),
            (Some(6), _) => self.pause_at(self.step.saturating_sub(1)),
            (Some(7), _) => self.pause_at(self.step + 1),
            (Some(8), _) => self.pause_at(self.run.move_of(self.step + 1).end - 1),
            (Some(9), _) if self.running => self.pause_at(self.step),
            (Some(9), _) => self.running = true,
            (Some(2), _) => self.seek_browsed(),
            (Some(_), _) => {}
            (_, Key::TAB) => self.browse((self.pair + 1) % pairs),
            (_, Key::SHIFT_TAB) => self.browse((self.pair + pairs - 1) % pairs),
            (_, Key::PAGE_UP) => self.scroll_to(self.scroll.saturating_sub(panes::SCROLL_ROWS)),
            (_, Key::PAGE_DOWN) => self.scroll_to(self.scroll + panes::SCROLL_ROWS),
            (_, Key::HOME) => {
                self.run = self.run.of.run(self.original.clone())?;
                self.pause_at(self.run.opening());
            }
            (_, Key::END) => self.pause_at(usize::MAX),
            _ => self.steer(key)?,
        }
        Ok(())
    }

    fn go_to(&mut self, step: usize) {
        let last = self.run.steps.len() - 1;
        self.step = step.min(last);
        self.running &= self.step < last;
        self.scrolls_to_lit = true;
        let followed =
            if self.running { self.run.busiest(self.step) } else { self.run.followed(self.step) };
        if self.following && followed != self.pair {
            (self.pair, self.scroll) = (followed, 0);
        }
    }

    fn pause_at(&mut self, step: usize) {
        self.running = false;
        self.go_to(step);
    }

    fn browse(&mut self, pair: usize) {
        (self.pair, self.following, self.scroll, self.scrolls_to_lit) = (pair, false, 0, true);
    }

    fn scroll_to(&mut self, row: usize) {
        (self.scroll, self.scrolls_to_lit) = (row, false);
    }

    /// Goes on to the next visit of the function on show.
    fn seek_browsed(&mut self) {
        match self.run.next_visit(self.step, self.pair) {
            Some(step) => self.pause_at(step),
            None => self.message = Some("No later step enters this function".into()),
        }
    }

    /// How many steps to take after what pause, so that a move takes as long as in the game.
    fn pace(&self) -> (usize, u64) {
        let (steps, current) = (&self.run.steps, self.run.move_of(self.step));
        let next = steps.get(current.end).map_or(0, |next| next.now - steps[self.step].now);
        let (duration, count) = (next.clamp(1, LONGEST_MOVE_MS), current.len() as u64);
        let at_once = (SHORTEST_PAUSE_MS * count).div_ceil(duration);
        (at_once.min(count) as usize, (duration * at_once / count).max(SHORTEST_PAUSE_MS))
    }

    /// Presses a key in the game, in place of the script's later keys, and runs both sides again.
    fn steer(&mut self, key: Key) -> Result<(), Stop> {
        let step = &self.run.steps[self.step];
        let steering = steering_key(self.run.of.port.game.name(), key);
        // An arrow waits for the snake to move, so that the script still answers the prompts.
        let later = &self.run.traces[RUST].events[step.done[RUST].saturating_sub(1)..];
        let next_move = later.iter().find(|event| matches!(event.what, What::Wait(Wait::Delay(_))));
        let at = steering.and(next_move).map_or(step.now, |event| event.now) + 1;
        let (key, mut keys) = (steering.unwrap_or(key), self.run.keys.clone());
        keys.branch(at, key);
        self.run = self.run.of.run(keys)?;
        self.message = Some(format!("{key} is pressed at {at} ms; Home undoes all steering"));
        self.go_to(self.step);
        Ok(())
    }

    fn verdict(&self) -> &'static str {
        match self.run.difference_by(self.step) {
            Some(_) => "C AND RUST DIFFER",
            None => "screens equal",
        }
    }

    /// The title and text of the pane beside the console calls, if there is anything to say.
    fn remark(&self) -> Option<(&'static str, String)> {
        let note = self.run.of.note(&self.run.of.pairs[self.pair]);
        match self.run.difference_by(self.step) {
            Some(difference) => Some(("First difference", difference.brief())),
            _ => note.map(|note| ("What changed, and why", note.into())),
        }
    }

    fn other_side(&self) -> &'static str {
        if self.side == C { "Rust" } else { "C" }
    }
}
