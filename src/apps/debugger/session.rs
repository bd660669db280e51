//! The debugger as a program on the Console: it reads keys, and moves through the run.

#[cfg(test)]
mod tests;
mod view;

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use turbosnake_cc::{Diagnostic, Frame, Trap};
use web_time::Instant;

use super::changes::Changes;
use super::chooser::Chooser;
use super::commands::{Command, Way};
use super::input_tap::InputTap;
use super::layout::{Layout, Pane};
use super::motion::{Arrival, Motion};
use super::notes::{Notes, Start};
use super::source::{Source, statement_line, statements_on};
use super::timeline::{State, Timeline};
use super::variables::Subscripts;
use super::watches::{Dialog, Progress, Purpose};
use crate::dos::console::{Key, MAX_RUN_MS, Wait};
use crate::dos::render::Renderer;
use crate::tui::screen_view::Placement;
use crate::tui::targets::{Action, Targets};
use crate::{Console, Stop};

/// The least time that a running program is given at once, and so how often it is drawn.
const FRAME_MS: u64 = 15;
const SLOWEST_FRAME_MS: u128 = 100;
/// How often a program is drawn while it only computes.
const BUSY_FRAME_MS: u64 = 50;
/// The largest variable whose changes can be searched for, in bytes.
const LARGEST_WATCHED: usize = 4096;
const PAGE: isize = 12;
/// A trap of this depth stops at the next statement, in whatever call.
const ANY_DEPTH: usize = usize::MAX;

/// What the debugger is given.
pub(crate) struct Setup<'a> {
    pub(crate) timeline: Timeline,
    /// The compiler's.
    pub(crate) warnings: Vec<Diagnostic>,
    pub(crate) memory: &'a mut Notes,
    pub(crate) start: Start,
    /// A program that computes for this long with no wait is stopped at its line.
    pub(crate) timeout: Option<Duration>,
    /// The time that drawing takes is then made up to the program.
    pub(crate) is_real_time: bool,
    /// A terminal cannot show pixels among its characters.
    pub(crate) is_in_terminal: &'a dyn Fn() -> bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Leaving {
    Quit,
    /// The user wants the sources read again, and a new run.
    Restart,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stride {
    /// What it changes is lit afterwards.
    Step,
    Run,
}

/// A motion that is under way.
struct Moving {
    motion: Motion,
    is_step: bool,
    /// On the debugger's own clock.
    began: u64,
    drawn: u64,
    /// When the program last waited.
    rested: Instant,
}

struct Debugger<'a> {
    timeline: Timeline,
    compiler_warnings: Vec<Diagnostic>,
    subscripts: Subscripts,
    timeout: Option<Duration>,
    is_real_time: bool,
    is_in_terminal: &'a dyn Fn() -> bool,
    input_tap: Rc<RefCell<InputTap>>,
    moving: Option<Moving>,
    changes: Changes,
    /// The answer to the last key.
    news: Option<String>,

    layout: Layout,
    targets: Targets,
    focus: Pane,
    source: Source,
    watches: Vec<String>,
    dialog: Option<Dialog>,
    chooser: Chooser,
    /// The call that is looked at, counted from the innermost.
    call: usize,
    shows_help: bool,
    shows_user_screen: bool,
    /// The program's top left cell on show, and where its screen was last drawn.
    corner: (usize, usize),
    placement: Placement,
    renderer: Renderer,
}

/// Debugs a program until the user leaves.
pub(crate) fn show(con: &mut Console, setup: Setup<'_>) -> Result<Leaving, Stop> {
    let Setup { timeline, warnings, memory, start, timeout, is_real_time, is_in_terminal } = setup;
    let mut debugger = Debugger {
        compiler_warnings: warnings,
        subscripts: Subscripts::of(timeline.symbols()),
        timeout,
        is_real_time,
        is_in_terminal,
        input_tap: Rc::default(),
        moving: None,
        changes: Changes::new(&timeline),
        news: None,
        layout: Layout::wide(false),
        targets: Targets::default(),
        focus: Pane::Source,
        source: Source::new(timeline.symbols(), memory),
        watches: std::mem::take(&mut memory.watches),
        dialog: None,
        chooser: Chooser::default(),
        call: 0,
        shows_help: false,
        shows_user_screen: false,
        corner: (0, 0),
        placement: Placement::default(),
        renderer: Renderer::new(),
        timeline,
    };
    con.observe(debugger.input_tap.clone());
    debugger.begin(con, start);
    let leaving = debugger.until_left(con);
    debugger.source.save_to(memory);
    memory.watches = debugger.watches;
    leaving
}

impl Debugger<'_> {
    fn begin(&mut self, con: &Console, start: Start) {
        let symbols = self.timeline.symbols();
        let mut lines = self.source.breakpoint_lines();
        let target = match start {
            Start::FirstStatement => None,
            Start::Breakpoint => Some(lines),
            Start::Line(name, number) => {
                let line = self.source.line_named(&(name, number));
                line.and_then(|line| statement_line(line, symbols)).map(|line| {
                    lines.push(line);
                    lines
                })
            }
        };
        let (trap, stride) = match target {
            Some(lines) => (
                Trap { statements: statements_on(&lines, symbols), ..Trap::default() },
                Stride::Run,
            ),
            None => (Trap::at(1), Stride::Step),
        };
        self.start(con, stride, |timeline| Motion::forwards(timeline, trap));
        self.changes.forget();
    }

    fn until_left(&mut self, con: &mut Console) -> Result<Leaving, Stop> {
        loop {
            while self.moving.is_some() {
                match self.keep_moving(con) {
                    Err(Stop::Interrupted) => self.stop(con, None),
                    other => other?,
                }
            }
            self.draw(con);
            let action = self.targets.read(con)?;
            let is_covered = self.shows_help || self.shows_user_screen || self.dialog.is_some();
            let types = self.focus == Pane::Screen && !is_covered;
            let passes = |key| {
                types && Command::of(key).is_none() && ![Key::TAB, Key::SHIFT_TAB].contains(&key)
            };
            let typed = self.input_tap.borrow_mut().take(u64::MAX, Placement::default(), passes);
            self.timeline.supply(0, typed);
            match action {
                Action::Key(key) if passes(key) => {
                    self.news = Some(format!(
                        "The program gets {key} when it next waits for a key or lets time pass."
                    ));
                }
                Action::Key(key) => {
                    if let Some(leaving) = self.press(con, key) {
                        return Ok(leaving);
                    }
                }
                Action::Click { .. } if self.dialog.is_some() => {}
                Action::Click { column, row, .. } => self.click(column, row),
            }
        }
    }

    fn press(&mut self, con: &mut Console, key: Key) -> Option<Leaving> {
        self.news = None;
        if let Some(dialog) = &mut self.dialog {
            if let Progress::Closed = dialog.press(key, &mut self.watches) {
                self.dialog = None;
            }
            return None;
        }
        let command = Command::of(key);
        let is_step = [Key::HOME, Key::END].contains(&key)
            || matches!(
                command,
                Some(Command::StepInto(_) | Command::StepOver(_) | Command::Run(_))
            );
        if self.shows_help || (self.shows_user_screen && !is_step) {
            self.shows_help = false;
            self.shows_user_screen = false;
            return None;
        }
        match (command, key) {
            (Some(Command::Restart), _) => return Some(Leaving::Restart),
            (Some(command), _) => self.carry_out(con, command),
            (_, Key::ESC) => return Some(Leaving::Quit),
            (_, Key::TAB) => self.focus_on(self.focus.after(1)),
            (_, Key::SHIFT_TAB) => self.focus_on(self.focus.after(-1)),
            (_, Key::HOME) => self.jump_to(0, true),
            (_, Key::END) => self.jump_to(self.timeline.furthest(), true),
            _ => self.move_in_pane(con, key),
        }
        None
    }

    fn carry_out(&mut self, con: &mut Console, command: Command) {
        let symbols = self.timeline.symbols();
        let mut lines = self.source.breakpoint_lines();
        if let Command::ToCursor(way) = command {
            if !self.source.settle_cursor(symbols) {
                self.news = Some(NO_STATEMENT.into());
                return;
            }
            lines.retain(|_| way == Way::Forwards);
            lines.push(self.source.cursor);
        }
        let statements = statements_on(&lines, symbols);
        let enters_calls = matches!(command, Command::StepInto(_));
        let (depth, stride) = match command {
            Command::StepInto(_) => (ANY_DEPTH, Stride::Step),
            Command::StepOver(_) => (self.timeline.machine().statement_depth(), Stride::Step),
            _ => (0, Stride::Run),
        };
        match command {
            Command::Help => self.shows_help = true,
            Command::UserScreen => self.shows_user_screen = true,
            Command::Evaluate => self.open_dialog(Purpose::Evaluate),
            Command::Watch => self.open_dialog(Purpose::Watch),
            Command::Breakpoint if !self.source.toggle_breakpoint(symbols) => {
                self.news = Some(NO_STATEMENT.into())
            }
            Command::Breakpoint | Command::Restart => {}
            Command::StepInto(Way::Back) | Command::StepOver(Way::Back) => {
                match self.timeline.previous(enters_calls) {
                    Some(position) => self.jump_to(position, enters_calls),
                    None if self.timeline.earliest() == 1 => {
                        self.news = Some("This is the first statement.".into())
                    }
                    None => {
                        self.news =
                            Some("The history before this has been dropped, to save memory.".into())
                    }
                }
            }
            Command::Run(Way::Back) | Command::ToCursor(Way::Back) => {
                let or_start = command == Command::Run(Way::Back);
                self.start(con, Stride::Run, |timeline| {
                    Motion::back_to(timeline, statements, or_start)
                });
            }
            _ if matches!(self.timeline.state(), State::Ended(_)) => {}
            _ => {
                let thread = (depth != usize::MAX).then(|| self.timeline.machine().thread());
                let trap = Trap { depth, thread, statements, ..Trap::default() };
                self.start(con, stride, |timeline| Motion::forwards(timeline, trap));
            }
        }
    }

    fn open_dialog(&mut self, purpose: Purpose) {
        let chosen = self.chooser.chosen().filter(|_| self.focus == Pane::Variables);
        self.dialog = Some(Dialog::new(purpose, chosen.map_or("", |chosen| &chosen.name)));
    }

    fn move_in_pane(&mut self, con: &mut Console, key: Key) {
        let rows = match key {
            Key::UP => -1,
            Key::DOWN => 1,
            Key::PAGE_UP => -PAGE,
            Key::PAGE_DOWN => PAGE,
            _ => 0,
        };
        match (self.focus, key) {
            (Pane::Source, Key::LEFT) => self.source.change_file(-1),
            (Pane::Source, Key::RIGHT) => self.source.change_file(1),
            (Pane::Source, _) => self.source.move_cursor(rows),
            (Pane::Variables, Key::ENTER) => self.find_last_change(con),
            (Pane::Variables, Key::PAGE_UP | Key::PAGE_DOWN) => self.chooser.scroll(rows),
            (Pane::Variables, _) => self.chooser.follow_arrow(key),
            (Pane::Calls, _) => self.look_at_call(self.call.saturating_add_signed(rows)),
            (Pane::Screen, _) => {}
        }
    }

    fn focus_on(&mut self, pane: Pane) {
        self.focus = pane;
        if pane == Pane::Variables {
            self.chooser.choose_any();
        }
    }

    fn frame(&self) -> Option<Frame> {
        self.timeline.machine().frames().nth(self.call)
    }

    /// Shows the line and the variables of a running call.
    fn look_at_call(&mut self, call: usize) {
        let frames = self.timeline.machine().frames().take(call.saturating_add(1));
        let (call, frame) = frames.enumerate().last().unzip();
        self.call = call.unwrap_or(0);
        if let Some(statement) = frame.map(|it| &self.timeline.symbols().statements[it.statement]) {
            self.source.cursor = (statement.file, statement.line);
        }
        self.chooser.scrolls = true;
    }

    fn find_last_change(&mut self, con: &mut Console) {
        match self.chooser.chosen().cloned() {
            Some(chosen) if chosen.object.size > LARGEST_WATCHED => {
                self.news =
                    Some(format!("`{}` is too large to watch: choose a part of it.", chosen.name));
            }
            Some(chosen) => {
                self.start(con, Stride::Run, |timeline| Motion::to_last_change(timeline, chosen))
            }
            None => {}
        }
    }

    fn jump_to(&mut self, position: u64, enters_calls: bool) {
        self.timeline.go_to(position);
        self.changes.count_from_previous(&mut self.timeline, enters_calls);
        self.look_at_call(0);
    }

    fn start(
        &mut self,
        con: &Console,
        stride: Stride,
        motion: impl FnOnce(&mut Timeline) -> Motion,
    ) {
        let motion = motion(&mut self.timeline);
        let began = con.elapsed_ms();
        let is_step = stride == Stride::Step;
        if is_step {
            self.changes.count_from_here(&self.timeline)
        } else {
            self.changes.forget()
        }
        self.moving = Some(Moving { motion, is_step, began, drawn: began, rested: Instant::now() });
    }

    fn arrive(&mut self, con: &mut Console, news: Option<String>) {
        let Some(Moving { motion, is_step: was_step, .. }) = self.moving.take() else { return };
        if !was_step && !motion.is_search() {
            self.changes.count_from_previous(&mut self.timeline, true);
        }
        // A tone that waits for `nosound` must not go on while the program stands still.
        let sound =
            self.timeline.take_sound().filter(|notes| notes.iter().all(|it| it.ms.is_some()));
        con.play(&sound.unwrap_or_default());
        self.shows_user_screen &= was_step;
        self.news = news;
        self.look_at_call(0);
    }

    fn stop(&mut self, con: &mut Console, news: Option<String>) {
        if let Some(moving) = &self.moving {
            moving.motion.stop(&mut self.timeline);
        }
        self.arrive(con, news);
    }

    /// Moves on a little, and then takes the user's input for as long as the program waits.
    fn keep_moving(&mut self, con: &mut Console) -> Result<(), Stop> {
        let Some(moving) = &mut self.moving else { return Ok(()) };
        let started = Instant::now();
        if let Some(Arrival(news)) = moving.motion.proceed(&mut self.timeline) {
            self.arrive(con, news);
            return Ok(());
        }
        let now = con.elapsed_ms();
        let is_search = moving.motion.is_search();
        let need = match *self.timeline.state() {
            State::Waiting(need) if !is_search => Some(need),
            _ => None,
        };
        if !is_search && self.timeout.is_some_and(|timeout| moving.rested.elapsed() >= timeout) {
            self.stop(
                con,
                Some("It ran for too long without a delay or a key (see --timeout).".into()),
            );
            return Ok(());
        }
        if need.is_some() || now - moving.drawn >= BUSY_FRAME_MS {
            moving.drawn = now;
            if !is_search {
                self.look_at_call(0);
            }
            self.draw(con);
        }
        if let Some(notes) = self.timeline.take_sound() {
            con.play(&notes);
        }
        let ms = match need {
            Some(need) if need.why == Wait::Key && need.ms > MAX_RUN_MS => None,
            // On a slow computer, a game gets fewer frames and keeps its speed.
            Some(need) if self.is_real_time => Some(
                need.ms
                    .max(FRAME_MS)
                    .max(started.elapsed().as_millis().min(SLOWEST_FRAME_MS) as u64 * 3 / 2),
            ),
            Some(need) => Some(need.ms.max(FRAME_MS)),
            None => Some(1),
        };
        self.pass_input_on(con, ms, need.is_some())
    }

    /// Waits for at most `ms`, and passes the input on to the program, with the time if it `waits`.
    fn pass_input_on(
        &mut self,
        con: &mut Console,
        ms: Option<u64>,
        waits: bool,
    ) -> Result<(), Stop> {
        let since = con.elapsed_ms();
        let whole = self.shows_user_screen;
        // With the whole screen, the program gets all function keys but the two that lead back.
        let is_ours = |command: &Command| match command {
            Command::Run(_) | Command::UserScreen => true,
            Command::Evaluate | Command::Watch => false,
            _ => !whole,
        };
        let mut commands = Vec::new();
        let mut deadline = ms.map(|ms| since + ms);
        while let Some(action) = self.targets.read_before(con, deadline)? {
            if let Action::Key(key) = action {
                commands.extend(Command::of(key).filter(is_ours));
            }
            deadline = Some(0);
        }
        let Some(moving) = &mut self.moving else { return Ok(()) };
        let passes = |key| !moving.motion.is_search() && Command::of(key).filter(is_ours).is_none();
        let inputs = self.input_tap.borrow_mut().take(since, self.placement, passes);
        self.timeline.supply(if waits { con.elapsed_ms() - since } else { 0 }, inputs);
        if waits {
            moving.rested = Instant::now();
        }
        let is_step = moving.is_step;
        for command in commands {
            match command {
                Command::UserScreen => self.shows_user_screen ^= true,
                // A key that is held down to step must not stop each step that takes a moment.
                Command::StepInto(Way::Forwards) | Command::StepOver(Way::Forwards) if is_step => {}
                Command::StepInto(_) | Command::StepOver(_) | Command::Run(_) => {
                    self.stop(con, None)
                }
                _ => {}
            }
        }
        Ok(())
    }
}

const NO_STATEMENT: &str =
    "The program cannot stop there: put the cursor on a statement, in a function that is used.";
