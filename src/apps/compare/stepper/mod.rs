//! The stepper: a program on the Console that moves through a run.

mod panes;

use turbosnake_cc::{Diagnostic, Severity};

use super::pilot::steering_key;
use super::run::{Lit, PairedRun};
use super::sides::{C, RUST};
use super::trace::What;
use super::walk::{Moment, NO_SYMBOLS, Walk};
use crate::dos::console::{Key, Wait};
use crate::tui::pane::SIZE;
use crate::{Console, CursorShape, KeyScript, Stop};

/// For the window's title.
pub(crate) const KEYS: &str = "F7 next call, F8 next move, F9 runs, Tab browses";

const SCROLL_ROWS: isize = 9;
const SHORTEST_PAUSE_MS: u64 = 20;
const LONGEST_MOVE_MS: u64 = 1000;

const SHIFT_F6: Key = Key { scan: 0x59, ch: '\0' };
const SHIFT_F7: Key = Key { scan: 0x5A, ch: '\0' };
const CTRL_PAGE_UP: Key = Key { scan: 0x84, ch: '\0' };
const CTRL_PAGE_DOWN: Key = Key { scan: 0x76, ch: '\0' };

/// The first row that a pane shows, and whether it moves to keep what is lit in view.
#[derive(Clone, Copy, Default)]
struct Scroll {
    top: usize,
    is_by_hand: bool,
}

impl Scroll {
    fn by_hand(&mut self, rows: isize) {
        *self = Self { top: self.top.saturating_add_signed(rows), is_by_hand: true };
    }
}

struct Stepper<'a> {
    run: PairedRun<'a>,
    walk: Option<Walk>,
    /// The script before any steering.
    original: KeyScript,
    at: Moment,
    lit: Vec<Lit>,
    /// The pair of functions on show.
    pair: usize,
    /// Whether that pair changes as the program moves on.
    following: bool,
    running: bool,
    /// Whose screen and data are on show.
    side: usize,
    sources: Scroll,
    variables: Scroll,
    /// The game's top left cell on show.
    corner: (usize, usize),
    /// The answer to the last key.
    message: Option<String>,
}

pub(crate) fn show(con: &mut Console, run: PairedRun<'_>) -> Result<(), Stop> {
    con.resize(SIZE);
    con.setcursortype(CursorShape::Hidden);
    let walk = Walk::new(&run);
    let mut stepper = Stepper {
        original: run.keys.clone(),
        // A student wants to see their own data.
        side: if run.of.is_edition || walk.is_none() { RUST } else { C },
        run,
        walk,
        at: Moment::at(0),
        lit: Vec::new(),
        pair: 0,
        following: true,
        running: false,
        sources: Scroll::default(),
        variables: Scroll::default(),
        corner: (0, 0),
        message: None,
    };
    stepper.pause_at(stepper.run.opening());
    loop {
        stepper.draw(con);
        let (steps, pause) = stepper.pace();
        let key = if stepper.running { con.read_key_within(pause)? } else { Some(con.read_key()?) };
        match key {
            Some(Key::ESC) => return Ok(()),
            Some(key) => stepper.obey(key)?,
            None => stepper.advance_to(stepper.at.step + steps),
        }
    }
}

impl Stepper<'_> {
    fn obey(&mut self, key: Key) -> Result<(), Stop> {
        let (pairs, Moment { step, statement }) = (self.run.of.pairs.len(), self.at);
        // From a statement, the step before it is already one step back.
        let next = step + usize::from(statement.is_some());
        self.message = None;
        match key {
            Key::F2 => self.seek_browsed(),
            Key::F3 => self.side = 1 - self.side,
            Key::F4 => {
                (self.following, self.running) = (true, false);
                self.go_to(self.at);
            }
            Key::F5 => self.pause_at(self.run.move_of(next).start.saturating_sub(1)),
            Key::F6 => self.pause_at(next.saturating_sub(1)),
            Key::F7 | Key::F8 => {
                self.running = false;
                let move_end = self.run.move_of(step + 1).end - 1;
                self.advance_to(if key == Key::F7 { step + 1 } else { move_end });
            }
            Key::F9 => {
                self.running = !self.running;
                self.go_to(self.at);
            }
            Key::F1 | Key::F10 => {}
            SHIFT_F6 => self.walk_by(Walk::previous, "No statement comes before this"),
            SHIFT_F7 => self.walk_by(Walk::next, "No statement comes after this"),
            Key::TAB => self.browse((self.pair + 1) % pairs),
            Key::SHIFT_TAB => self.browse((self.pair + pairs - 1) % pairs),
            Key::PAGE_UP => self.sources.by_hand(-SCROLL_ROWS),
            Key::PAGE_DOWN => self.sources.by_hand(SCROLL_ROWS),
            CTRL_PAGE_UP => self.variables.by_hand(-SCROLL_ROWS),
            CTRL_PAGE_DOWN => self.variables.by_hand(SCROLL_ROWS),
            Key::HOME => {
                self.run_again(self.original.clone())?;
                self.side = if self.run.of.is_edition { RUST } else { self.side };
                self.pause_at(self.run.opening());
            }
            Key::END => self.pause_at(usize::MAX),
            _ => self.steer(key)?,
        }
        Ok(())
    }

    fn go_to(&mut self, moment: Moment) {
        let last = self.run.steps.len() - 1;
        self.at = Moment { step: moment.step.min(last), ..moment };
        self.running &= self.at.step < last;
        self.sources.is_by_hand = false;
        self.lit = match &mut self.walk {
            Some(walk) => walk.lit(&self.run, self.at),
            None => self.run.lit(self.at.step),
        };
        let followed = match self.at.statement.and(self.lit.last()) {
            Some(innermost) => innermost.pair,
            None if self.running => self.run.busiest(self.at.step),
            None => self.run.followed(self.at.step),
        };
        if self.following && followed != self.pair {
            self.show_pair(followed);
        }
    }

    fn pause_at(&mut self, step: usize) {
        self.running = false;
        self.go_to(Moment::at(step));
    }

    /// Goes forwards, but stops short at a warning, a crash or the first difference.
    fn advance_to(&mut self, step: usize) {
        let faults = self.walk.iter().flat_map(|walk| &walk.faults).map(|fault| fault.0);
        let stops = faults.chain(self.run.first_different_step().map(Moment::at));
        match stops.filter(|&stop| self.at < stop && stop <= Moment::at(step)).min() {
            Some(stop) if stop.statement.is_some() => {
                self.following = true;
                self.pause_at_statement(stop);
            }
            Some(stop) => self.pause_at(stop.step),
            None => self.go_to(Moment::at(step)),
        }
    }

    fn pause_at_statement(&mut self, moment: Moment) {
        (self.running, self.side) = (false, C);
        self.go_to(moment);
    }

    fn walk_by(&mut self, find: impl FnOnce(&mut Walk, Moment) -> Option<Moment>, otherwise: &str) {
        match self.walk.as_mut().map(|walk| find(walk, self.at)) {
            Some(Some(moment)) => self.pause_at_statement(moment),
            Some(None) => self.message = Some(otherwise.into()),
            None => self.message = Some(NO_SYMBOLS.into()),
        }
    }

    fn browse(&mut self, pair: usize) {
        self.following = false;
        self.show_pair(pair);
    }

    fn show_pair(&mut self, pair: usize) {
        (self.pair, self.sources, self.variables) = (pair, Scroll::default(), Scroll::default());
    }

    /// Goes on to the next visit of the function on show. One with no step has only statements.
    fn seek_browsed(&mut self) {
        let step =
            self.run.next_visit(self.at.step, self.pair).filter(|_| self.at.statement.is_none());
        let function = self.run.of.pairs[self.pair].functions[C];
        match step {
            Some(step) => self.pause_at(step),
            None => self.walk_by(
                |walk, at| walk.next_visit(at, function?),
                "The run does not enter this function again",
            ),
        }
    }

    fn run_again(&mut self, keys: KeyScript) -> Result<(), Stop> {
        self.run = self.run.of.run(keys)?;
        self.walk = Walk::new(&self.run);
        Ok(())
    }

    /// How many steps to take after what pause, so that a move takes as long as in the game.
    fn pace(&self) -> (usize, u64) {
        let (steps, current) = (&self.run.steps, self.run.move_of(self.at.step));
        let next = steps.get(current.end).map_or(0, |next| next.now - steps[self.at.step].now);
        let (duration, count) = (next.clamp(1, LONGEST_MOVE_MS), current.len() as u64);
        let at_once = (SHORTEST_PAUSE_MS * count).div_ceil(duration);
        (at_once.min(count) as usize, (duration * at_once / count).max(SHORTEST_PAUSE_MS))
    }

    /// Presses a key in the game, in place of the script's later keys, and runs both sides again.
    fn steer(&mut self, key: Key) -> Result<(), Stop> {
        let step = &self.run.steps[self.at.step];
        let steering = steering_key(self.run.of.port.game.name(), key);
        // An arrow waits for the snake to move, so that the script still answers the prompts.
        let later = &self.run.traces[RUST].events[step.done[RUST].saturating_sub(1)..];
        let next_move = later.iter().find(|event| matches!(event.what, What::Wait(Wait::Delay(_))));
        let at = steering.and(next_move).map_or(step.now, |event| event.now) + 1;
        let (key, mut keys) = (steering.unwrap_or(key), self.run.keys.clone());
        keys.branch(at, key);
        self.run_again(keys)?;
        self.message = Some(format!("{key} is pressed at {at} ms; Home undoes all steering"));
        self.go_to(Moment::at(self.at.step));
        Ok(())
    }

    fn verdict(&self) -> &'static str {
        match self.run.difference_by(self.at.step) {
            Some(_) => "C AND RUST DIFFER",
            None => "screens equal",
        }
    }

    /// The title and text of the pane beside the console calls, if there is anything to say.
    fn remark(&self) -> Option<(&'static str, String)> {
        let mut faults = self.walk.iter().flat_map(|walk| &walk.faults);
        let fault = faults.rfind(|(at, _)| at.step == self.at.step && *at <= self.at);
        let note = self.run.of.note(&self.run.of.pairs[self.pair]);
        match (fault, self.run.difference_by(self.at.step)) {
            (Some((_, Diagnostic { severity, message, place, notes })), _) => {
                let place = place.as_ref().map(|it| format!("{}:{}: ", it.file, it.line));
                let notes = notes.iter().map(|note| format!("\n{}", note.message));
                let text = place.unwrap_or_default() + message + &String::from_iter(notes);
                Some((
                    if *severity == Severity::Warning { "Warning" } else { "The C has failed" },
                    text,
                ))
            }
            (_, Some(difference)) => Some(("First difference", difference.brief())),
            _ => note.map(|note| ("What changed, and why", note.into())),
        }
    }
}
