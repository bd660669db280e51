//! What the debugger draws, and what a click on it means.

use turbosnake_cc::{Diagnostic, Frame, Severity};

use super::Debugger;
use crate::apps::debugger::commands::HELP;
use crate::apps::debugger::layout::{Layout, Pane};
use crate::apps::debugger::source::{Highlights, Line};
use crate::apps::debugger::timeline::State;
use crate::apps::debugger::variables::{Reader, Variables, evaluate};
use crate::apps::debugger::watches;
use crate::dos::console::{Key, Wait};
use crate::dos::screen::color::{
    BLACK, BLUE, CYAN, DARKGRAY, GREEN, LIGHTCYAN, LIGHTGRAY, RED, WHITE, on,
};
use crate::dos::screen::{Pointer, Rect, Screen};
use crate::tui::draw::{self, DOUBLE, HOT_KEY, PAPER, SINGLE};
use crate::tui::key_bar::{self, Hint};
use crate::tui::pane::{self, SIZE};
use crate::tui::screen_view::{self, Inset, Placement};
use crate::tui::styled_text::{self, Style, Text};
use crate::tui::targets::Targets;
use crate::{Console, CursorShape};

/// A motion that has lasted this long is a game or a dialog, and gets room for its screen.
const LONG_MOTION_MS: u64 = 300;

impl Debugger<'_> {
    fn is_waiting_for_key(&self) -> bool {
        matches!(self.timeline.state(), State::Waiting(need) if need.why == Wait::Key)
    }

    pub(super) fn draw(&mut self, con: &mut Console) {
        if self.moving.as_ref().is_some_and(|moving| moving.motion.is_search()) {
            // The states that a search passes through mean nothing, so the panes stay as they are.
            let mut screen = con.screen().clone();
            screen.pixels = None;
            con.show(screen);
            return self.draw_header(con);
        }
        self.targets = Targets::default();
        // The window keeps its size, unless the program's screen does not fit in it.
        let size = pane::screen_size(con);
        let user_area =
            Layout::user_screen(self.timeline.screen(), size).filter(|_| !(self.is_in_terminal)());
        if self.shows_user_screen && user_area.is_none() {
            let (width, height) = self.timeline.screen().picture_size();
            let whole = Rect::new(0, 0, width, height);
            self.placement = Placement { area: whole, part: whole };
            return con.show(self.timeline.screen().clone());
        }
        let is_played = self.moving.as_ref().is_some_and(|moving| {
            let has_moved = self.timeline.position() > moving.motion.from + 1;
            let is_long = con.elapsed_ms() - moving.began >= LONG_MOTION_MS;
            (has_moved && is_long) || (!moving.is_step && self.is_waiting_for_key())
        });
        let large_screen = is_played || self.focus == Pane::Screen;
        let layout = match size {
            SIZE => Layout::wide(large_screen),
            _ => Layout::narrow(size, large_screen, self.focus),
        };
        self.layout = layout.with_watches(self.watches.len());
        let mut ground = Screen::new(size);
        ground.cursor_shape = CursorShape::Hidden;
        ground.bright_backgrounds = self.timeline.screen().bright_backgrounds;
        con.show(ground);
        self.draw_header(con);
        if let Some(area) = user_area.filter(|_| self.shows_user_screen) {
            let keys = [
                Hint::new(Key::F7, "Into"),
                Hint::new(Key::F8, "Over"),
                Hint::new(Key::F6, "Back"),
                Hint::new(Key::F5, "Back over"),
                Hint::new(Key::F9, "Run"),
                Hint::new(Key::F3, "Source"),
            ];
            let while_running = [Hint::new(Key::F9, "Stop"), Hint::new(Key::F3, "Source")];
            key_bar::draw(
                con,
                &mut self.targets,
                if self.moving.is_some() { &while_running } else { &keys },
            );
            let view = pane::draw(con, area, on(DARKGRAY, BLACK), SINGLE, "Screen");
            return self.draw_screen(con, view);
        }
        self.draw_source(con);
        if self.layout.shows(Pane::Calls) {
            self.draw_calls(con);
        }
        if self.layout.shows(Pane::Variables) {
            self.draw_variables(con);
        }
        if let Some(area) = self.layout.watches {
            watches::draw(con, area, &self.watches, &|text| self.evaluate(text));
        }
        self.draw_message(con);
        self.draw_key_bar(con);
        // It comes last, since a picture is laid over all the rest.
        let view = self.open(con, Pane::Screen, on(LIGHTGRAY, BLACK), "Screen");
        self.draw_screen(con, view);
        if self.shows_help {
            draw_help(con);
        }
        if let Some(dialog) = &self.dialog {
            dialog.draw(con, &self.watches, &|text| self.evaluate(text));
        }
    }

    fn evaluate(&self, expression: &str) -> Result<String, String> {
        evaluate(self.reader(), self.frame(), expression)
    }

    fn has_dialog(&self) -> bool {
        self.shows_help || self.dialog.is_some()
    }

    pub(super) fn click(&mut self, column: usize, row: usize) {
        if self.shows_help || self.shows_user_screen {
            self.shows_help = false;
            self.shows_user_screen = false;
            return;
        }
        let Some(pane) = self.layout.pane_at(column, row) else { return };
        self.focus_on(pane);
        let view = pane::inside(self.layout.area_of(pane));
        let (column, row) = (column.saturating_sub(view.left), row.saturating_sub(view.top));
        match pane {
            Pane::Source => {
                self.source.point_at(row);
                if column <= Layout::GUTTER {
                    self.source.toggle_breakpoint(self.timeline.symbols());
                }
            }
            Pane::Variables => self.chooser.point_at(column.saturating_sub(1), row),
            Pane::Calls => self.look_at_call(self.first_call_shown() + row),
            Pane::Screen => {}
        }
    }

    /// Draws a pane's box, which is double if the keys go to it.
    fn open(&self, con: &mut Console, pane: Pane, color: u8, title: &str) -> Rect {
        let focus = if self.moving.is_some() { Pane::Screen } else { self.focus };
        let border = if pane == focus { DOUBLE } else { SINGLE };
        pane::draw(con, self.layout.area_of(pane), color, border, title)
    }

    fn reader(&self) -> Reader<'_> {
        let before = self.changes.before().filter(|_| self.moving.is_none());
        Reader { timeline: &self.timeline, before }
    }

    fn draw_header(&self, con: &mut Console) {
        let bar = Rect::new(0, 0, self.layout.size.0, 1);
        draw::fill(con, bar, PAPER, ' ');
        let (state, color) = match (&self.moving, self.timeline.state()) {
            (Some(moving), _) if moving.motion.is_search() => ("searching", on(WHITE, GREEN)),
            (Some(_), _) if self.is_waiting_for_key() => ("waiting for a key", on(WHITE, GREEN)),
            (Some(_), _) => ("running", on(WHITE, GREEN)),
            (None, State::Ended(Ok(()))) => ("ended", PAPER),
            (None, State::Ended(Err(_))) => ("crashed", on(WHITE, RED)),
            (None, _) => ("paused", PAPER),
        };
        let step = self.timeline.position();
        let furthest = self.timeline.furthest();
        let of_all = if step < furthest { format!(" of {furthest}") } else { String::new() };
        let mut progress = format!("step {step}{of_all}  ");
        if !self.layout.is_narrow() {
            progress += &format!(" {} ms  ", self.timeline.console().elapsed_ms());
        }
        let left = bar.right.saturating_sub(progress.len() + state.len() + 2).max(1);
        let column = draw::text(con, left, 0, PAPER, &progress);
        draw::text(con, column, 0, color, &format!(" {state} "));
        let title = Text::new(Style::Plain, &format!(" Debug {}", self.source.program_name()));
        styled_text::write(con, Rect { right: left - 1, ..bar }, 0, &title, |_| PAPER);
    }

    /// The line of a message, if that is in one of the program's files.
    fn line_of(&self, message: &Diagnostic) -> Option<Line> {
        let place = message.place.as_ref()?;
        let file = self.timeline.symbols().files.iter().position(|file| file.name == place.file)?;
        Some((file, place.line))
    }

    fn all_warnings(&self) -> impl Iterator<Item = &Diagnostic> {
        self.compiler_warnings.iter().chain(self.timeline.warnings().iter().map(|it| &it.message))
    }

    fn draw_source(&mut self, con: &mut Console) {
        let color = on(WHITE, BLUE);
        let view = self.open(con, Pane::Source, color, &self.source.title());
        let symbols = self.timeline.symbols();
        let running = self.frame().map(|frame| &symbols.statements[frame.statement]);
        let warned = Vec::from_iter(self.all_warnings().filter_map(|it| self.line_of(it)));
        let more = self.source.draw(con, view, &Highlights { running, symbols, warned: &warned });
        pane::scroll_hints(con, self.layout.area_of(Pane::Source), color, more);
    }

    fn first_call_shown(&self) -> usize {
        self.call.saturating_sub(pane::inside(self.layout.area_of(Pane::Calls)).height() - 2)
    }

    fn draw_calls(&self, con: &mut Console) {
        let machine = self.timeline.machine();
        let first = self.first_call_shown();
        let title = match machine.frames().count() {
            ..5 => "Calls".to_owned(),
            count => format!("Calls ({count})"),
        };
        let view = self.open(con, Pane::Calls, on(BLACK, CYAN), &title);
        for (row, frame) in machine.frames().skip(first).take(view.height()).enumerate() {
            let color = if first + row == self.call { on(WHITE, CYAN) } else { on(BLACK, CYAN) };
            let statement = &self.timeline.symbols().statements[frame.statement];
            let place = format!(" line {} ", statement.line);
            let sign = if first + row == self.call { '►' } else { ' ' };
            let call = Text::new(Style::Plain, &format!("{sign}{}", self.describe_call(frame)));
            styled_text::write(
                con,
                Rect { right: view.right - place.len(), ..view },
                row,
                &call,
                |_| color,
            );
            draw::text(con, view.right - place.len(), view.top + row, color, &place);
        }
    }

    /// Such as `insert(list = 0x0A3C, value = 5)`.
    fn describe_call(&self, frame: Frame) -> String {
        let symbols = self.timeline.symbols();
        let reader = self.reader();
        let function = &symbols.functions[symbols.statements[frame.statement].function];
        let parameters =
            self.timeline.machine().locals(frame).into_iter().take(function.parameters);
        let shown =
            parameters.map(|(name, it)| format!("{name} = {}", reader.show(it, Style::Plain).0));
        format!("{}({})", function.name, Vec::from_iter(shown).join(", "))
    }

    fn draw_variables(&mut self, con: &mut Console) {
        let color = on(LIGHTCYAN, BLUE);
        let view = self.open(con, Pane::Variables, color, "Variables");
        let view = Rect { left: view.left + 1, right: view.right - 1, ..view };
        let mut chooser = std::mem::take(&mut self.chooser);
        let reader = self.reader();
        let subscripts = &self.subscripts;
        let frame = self.frame();
        let variables = Variables { reader, subscripts, frame, focus: None, width: view.width() };
        let more = chooser.draw(con, view, variables, self.focus == Pane::Variables);
        pane::scroll_hints(con, self.layout.area_of(Pane::Variables), color, more);
        self.chooser = chooser;
    }

    /// The title of the message pane, its text, and whether it tells of a mistake.
    fn message(&self) -> (&'static str, String, bool) {
        let position = self.timeline.position();
        let state = self.timeline.state();
        let here = self.timeline.warnings().iter().filter(|it| it.position == position);
        let here = here.map(|it| &it.message).next().filter(|_| self.call == 0);
        let at_cursor = self.all_warnings().find(|it| self.line_of(it) == Some(self.source.cursor));
        let with_notes = |message: &Diagnostic| {
            // The calls that led to a crash have a pane of their own.
            let notes = message.notes.iter().filter(|_| message.severity == Severity::Warning);
            notes.fold(message.message.clone(), |text, note| text + "\n" + &note.message)
        };
        let advice = match (&self.moving, &self.news, state, here) {
            (Some(_), ..) => {
                "The keys and the mouse go to the program. F9 stops it, and F3 shows its whole screen."
            }
            (_, Some(news), ..) => return ("Message", news.clone(), false),
            (.., State::Ended(Err(failure)), _) => {
                let cause = failure.messages().first().map(with_notes).unwrap_or_default();
                return ("The program has crashed", cause + "\nF6 goes back to before it.", true);
            }
            (.., State::Ended(Ok(())), _) => {
                "The program has ended. F6 goes back into it, and Shift+F2 starts a new run."
            }
            (.., Some(warning)) => {
                return ("This statement is about to go wrong", with_notes(warning), true);
            }
            _ if self.focus == Pane::Variables => {
                let Some(chosen) = self.chooser.chosen() else {
                    return ("Message", String::new(), false);
                };
                if self.reader().is_lost(chosen.object) {
                    return (
                        "Message",
                        "Enter goes back to the statement that lost this node.".into(),
                        false,
                    );
                }
                let value = self.reader().show_as_data(chosen.object, Style::Plain).0;
                let name = &chosen.name;
                let value = match &*value {
                    "?" => "has not been given a value".into(),
                    "{...}" => "is chosen as a whole. The arrows lead to its parts".into(),
                    _ => format!("is {value}"),
                };
                return (
                    "Message",
                    format!(
                        "`{name}` {value}.\nEnter goes back to the statement that last changed it."
                    ),
                    false,
                );
            }
            _ if self.focus == Pane::Calls => {
                "The arrows choose the call whose line and variables are shown."
            }
            _ if self.focus == Pane::Screen => {
                "What you type now is kept for the program. Tab leaves this pane."
            }
            _ => match at_cursor {
                Some(warning) => return ("A warning about this line", with_notes(warning), false),
                None => {
                    "The lit statement is the next to run. To find out where a value came from, press Tab, choose it with the arrows, and press Enter."
                }
            },
        };
        ("Message", advice.to_owned(), false)
    }

    fn draw_message(&self, con: &mut Console) {
        let (title, text, is_mistake) = self.message();
        let color = if is_mistake { on(WHITE, RED) } else { PAPER };
        let view = pane::draw(con, self.layout.message, color, SINGLE, title);
        let view = Rect { left: view.left + 1, right: view.right - 1, ..view };
        for (row, text) in styled_text::wrapped(con, &text, view.width()).iter().enumerate() {
            styled_text::write(con, view, row, text, |_| color);
        }
    }

    fn draw_key_bar(&mut self, con: &mut Console) {
        if self.moving.is_some() {
            return key_bar::draw(
                con,
                &mut self.targets,
                &[Hint::new(Key::F9, "Stop"), Hint::new(Key::F3, "Whole screen")],
            );
        }
        let of_pane = match self.focus {
            Pane::Variables => [Hint::new(Key::ENTER, "Last change"), Hint::new(Key::TAB, "Pane")],
            Pane::Source => [Hint::new(Key::F2, "Breakpoint"), Hint::new(Key::TAB, "Variables")],
            Pane::Calls | Pane::Screen => {
                [Hint::new(Key::F2, "Breakpoint"), Hint::new(Key::TAB, "Pane")]
            }
        };
        // A narrow display is one for fingers, and has buttons of its own for the steps.
        if self.layout.is_narrow() {
            let watch = [Hint::new(Key::F10, "Watch")];
            return key_bar::draw(con, &mut self.targets, &[&of_pane[..], &watch].concat());
        }
        let moves = [
            Hint::new(Key::F7, "Into"),
            Hint::new(Key::F8, "Over"),
            Hint::new(Key::F6, "Back"),
            Hint::new(Key::F5, "Back over"),
            Hint::new(Key::F4, "Here"),
            Hint::new(Key::F9, "Run"),
        ];
        let others = [
            Hint::new(Key::F10, "Watch"),
            Hint::new(Key::F3, "Screen"),
            Hint::new(Key::F1, "Help"),
            Hint::new(Key::ESC, "Leave"),
        ];
        let others = &others[..if self.focus == Pane::Screen { 3 } else { 4 }];
        key_bar::draw(con, &mut self.targets, &[&moves[..], &of_pane, others].concat());
    }

    fn draw_screen(&mut self, con: &mut Console, view: Rect) {
        let screen = self.timeline.screen();
        if let Some(pixels) = &screen.pixels {
            let inset = Inset::new(pixels, view);
            self.placement = inset.placement;
            match (self.is_in_terminal)() {
                _ if self.has_dialog() => {}
                true => inset.draw_in_blocks(con),
                false => con.show(inset.over(con.screen(), &mut self.renderer)),
            }
            return self.draw_pointer(con);
        }
        let (x, y) = screen.cursor();
        let (columns, rows) = screen.size();
        let follow = |start, at: usize, shown: usize, all| match at + 1 < shown {
            true => 0,
            false => pane::keep_in_view(start, at, shown, all),
        };
        self.corner = (
            follow(self.corner.0, x, view.width(), columns),
            follow(self.corner.1, y, view.height(), rows),
        );
        self.placement = screen_view::draw_screen(con, view, screen, self.corner, |cell, _| cell);
        if !self.has_dialog() {
            let (column, row) = (view.left + x - self.corner.0, view.top + y - self.corner.1);
            con.gotoxy(column as i32 + 1, row as i32 + 1);
            con.setcursortype(screen.cursor_shape);
        }
        self.draw_pointer(con);
    }

    fn draw_pointer(&self, con: &mut Console) {
        let Some(pointer) = self.timeline.screen().pointer else { return };
        let mut screen = con.screen().clone();
        screen.pointer = self
            .placement
            .place_of(pointer.position)
            .map(|position| Pointer { position, ..pointer });
        con.show(screen);
    }
}

fn draw_help(con: &mut Console) {
    let size = con.screen().size();
    let area = Rect::centred((size.0.min(92), HELP.len() + 4), size);
    draw::dialog(con, area, "The debugger's keys");
    for (row, (keys, meaning)) in (area.top + 2..).zip(HELP) {
        draw::text(con, area.left + 5, row, HOT_KEY, keys);
        let (column, color) = if keys.is_empty() { (3, on(BLUE, LIGHTGRAY)) } else { (26, PAPER) };
        let meaning = draw::fitted(con, meaning, area.width() - column - 1);
        draw::text(con, area.left + column, row, color, &meaning);
    }
}
