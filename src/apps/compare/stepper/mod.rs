//! The stepper: a program on the Console that moves through a run.

mod bars;
mod layout;
mod panes;
mod sources;

use super::run::{Lit, PairedRun};
use super::side::Side;
use super::trace::EventKind;
use super::walk::{Moment, Walk};
use crate::dos::console::{Key, Wait};
use crate::games::pilot::steering_key;
use crate::tui::pane;
use crate::{Console, CursorShape, KeyScript, Stop};
use layout::Upper;

/// For the window's title.
pub(crate) const KEYS: &str = "F7 next call, F8 next move, F9 runs, Tab browses";

/// Fewer than the lowest pane shows.
const SCROLL_ROWS: isize = 8;
const MIN_PAUSE_MS: u64 = 20;
const MAX_MOVE_MS: u64 = 1000;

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

/// While it runs, it takes so many steps after each pause.
struct Pace {
    steps: usize,
    pause_ms: u64,
}

struct Stepper<'a> {
    run: PairedRun<'a>,
    walk: Walk,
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
    side: Side,
    upper: Upper,
    sources: Scroll,
    variables: Scroll,
    /// The game's top left cell on show.
    corner: (usize, usize),
    /// The answer to the last key.
    message: Option<String>,
}

pub(crate) fn show(con: &mut Console, run: PairedRun<'_>) -> Result<(), Stop> {
    con.setcursortype(CursorShape::Hidden);
    let mut stepper = Stepper {
        original: run.keys.clone(),
        // A student wants to see their own data.
        side: if run.of.is_edition { Side::Rust } else { Side::C },
        walk: Walk::new(&run)?,
        run,
        at: Moment::at(0),
        lit: Vec::new(),
        pair: 0,
        following: true,
        running: false,
        upper: Upper::default(),
        sources: Scroll::default(),
        variables: Scroll::default(),
        corner: (0, 0),
        message: None,
    };
    stepper.pause_at(stepper.run.opening());
    loop {
        let size = pane::screen_size(con);
        if con.screen().size() != size {
            con.resize(size);
        }
        stepper.draw_header(con);
        stepper.draw_panes(con);
        let targets = stepper.draw_keys(con);
        let pace = stepper.pace();
        let deadline = if stepper.running { Some(con.elapsed_ms() + pace.pause_ms) } else { None };
        match targets.key_before(con, deadline)? {
            Some(Key::ESC) => return Ok(()),
            Some(key) => stepper.press(key)?,
            None => stepper.advance_to(stepper.at.step + pace.steps),
        }
    }
}

impl Stepper<'_> {
    fn press(&mut self, key: Key) -> Result<(), Stop> {
        let pairs = self.run.of.pairs.len();
        let step = self.at.step;
        // From a statement, the step before it is already one step back.
        let next = step + usize::from(self.at.statement.is_some());
        self.message = None;
        match key {
            Key::F2 => self.visit_function(),
            Key::F3 => self.side = self.side.other(),
            Key::F4 => {
                self.following = true;
                self.running = false;
                self.go_to(self.at);
            }
            Key::F5 => self.pause_at(self.run.move_of(next).start.saturating_sub(1)),
            Key::F6 => self.pause_at(next.saturating_sub(1)),
            Key::F7 => {
                self.running = false;
                self.advance_to(step + 1);
            }
            Key::F8 => {
                self.running = false;
                self.advance_to(self.run.move_of(step + 1).end - 1);
            }
            Key::F9 => {
                self.running = !self.running;
                self.go_to(self.at);
            }
            Key::F10 => self.upper = self.upper.next(),
            Key::F1 => {}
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
                if self.run.of.is_edition {
                    self.side = Side::Rust;
                }
                self.pause_at(self.run.opening());
            }
            Key::END => self.pause_at(self.last_step()),
            _ => self.steer(key)?,
        }
        Ok(())
    }

    fn last_step(&self) -> usize {
        self.run.steps.len() - 1
    }

    fn go_to(&mut self, moment: Moment) {
        self.at = Moment { step: moment.step.min(self.last_step()), ..moment };
        if self.at.step == self.last_step() {
            self.running = false;
        }
        self.sources.is_by_hand = false;
        self.lit = self.walk.lit(&self.run, self.at);
        let followed = match self.lit.last() {
            Some(innermost) if self.at.statement.is_some() => innermost.pair,
            _ if self.running => self.run.busiest(self.at.step),
            _ => self.run.followed(self.at.step),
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
        let faults = self.walk.faults.iter().map(|&(moment, _)| moment);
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
        self.running = false;
        self.side = Side::C;
        self.go_to(moment);
    }

    fn walk_by(&mut self, find: impl FnOnce(&mut Walk, Moment) -> Option<Moment>, otherwise: &str) {
        match find(&mut self.walk, self.at) {
            Some(moment) => self.pause_at_statement(moment),
            None => self.message = Some(otherwise.into()),
        }
    }

    fn browse(&mut self, pair: usize) {
        self.following = false;
        self.show_pair(pair);
    }

    fn show_pair(&mut self, pair: usize) {
        self.pair = pair;
        self.sources = Scroll::default();
        self.variables = Scroll::default();
    }

    /// The lit lines of the pair on show, if it is active.
    fn lit_on_show(&self) -> Option<Lit> {
        self.lit.iter().copied().find(|lit| lit.pair == self.pair)
    }

    /// Goes on to the next visit of the function on show. One with no step has only statements.
    fn visit_function(&mut self) {
        let pair = &self.run.of.pairs[self.pair];
        let function = pair.functions[Side::C];
        if self.at.statement.is_none()
            && let Some(step) = self.run.next_visit(self.at.step, self.pair)
        {
            return self.pause_at(step);
        }
        // A macro has no statements of its own.
        if let Some(moment) = function.and_then(|function| self.walk.next_visit(self.at, function))
        {
            self.pause_at_statement(moment);
        } else if let Some(step) = self.run.next_visit(self.at.step, self.pair) {
            self.pause_at(step);
        } else {
            self.message = Some("The run does not enter this function again".into());
        }
    }

    fn run_again(&mut self, keys: KeyScript) -> Result<(), Stop> {
        self.run = self.run.of.run(keys)?;
        self.walk = Walk::new(&self.run)?;
        Ok(())
    }

    /// So that a move takes as long as in the game.
    fn pace(&self) -> Pace {
        let steps = &self.run.steps;
        let current = self.run.move_of(self.at.step);
        let until_next =
            steps.get(current.end).map_or(0, |next| next.now - steps[self.at.step].now);
        let duration = until_next.clamp(1, MAX_MOVE_MS);
        let count = current.len() as u64;
        let at_once = (MIN_PAUSE_MS * count).div_ceil(duration);
        Pace {
            steps: at_once.min(count) as usize,
            pause_ms: (duration * at_once / count).max(MIN_PAUSE_MS),
        }
    }

    /// Presses a key in the game, in place of the script's later keys, and runs both sides again.
    fn steer(&mut self, mut key: Key) -> Result<(), Stop> {
        let step = &self.run.steps[self.at.step];
        let mut at = step.now + 1;
        // An arrow waits for the snake to move, so that the script still answers the prompts.
        if let Some(steering) = steering_key(self.run.of.port.game.name(), key) {
            key = steering;
            let later =
                &self.run.traces[Side::Rust].events[step.done[Side::Rust].saturating_sub(1)..];
            let next_move =
                later.iter().find(|event| matches!(event.kind, EventKind::Wait(Wait::Delay(_))));
            if let Some(next_move) = next_move {
                at = next_move.now + 1;
            }
        }
        let mut keys = self.run.keys.clone();
        keys.branch(at, key);
        self.run_again(keys)?;
        self.message = Some(format!("{key} is pressed at {at} ms; Home undoes all steering"));
        self.go_to(Moment::at(self.at.step));
        Ok(())
    }
}
