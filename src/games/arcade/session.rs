//! The game as a player meets it: keys, waits, tunes and dialogs, from the first board until Esc.

use super::autopilot::{Autopilot, Method};
use super::board::{Event, MAX_PLAYERS, Snake};
use super::controls::{GIF_KEY, REPLAY_KEY};
use super::dialog::{Dialog, MARKED};
use super::game::{Game, Outcome};
use super::high_score::{HighScores, ScoreSink};
use super::rerun::Rerun;
use super::setup::{Field, Setup};
use super::tape::Tape;
use super::view::View;
use super::{finale, tunes, words};
use crate::dos::console::Key;
use crate::dos::screen::{Rect, Screen};
use crate::games::scores::Score;
use crate::tui::draw::{self, text};
use crate::tui::key_bar::Hint;
use crate::tui::targets::Targets;
use crate::{Console, CursorShape, Error, Stop};

/// How long the end of a board is on show before a dialog opens.
const SHOCK_MS: u64 = 700;
/// How long after the last steering key a player counts as still steering.
const CALM_MS: u64 = 300;
/// How long each number of the countdown before a round is shown.
const COUNT_MS: u64 = 600;
/// How long the autopilot shows the tally between rounds.
const TALLY_MS: u64 = 1500;
/// The autopilot stops after this many boards of one game, since it is getting nowhere.
const MAX_BOARDS: u32 = 100;

/// How a game came to its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    /// It was played out, and its last screen should stay up to be read.
    Over,
    /// The player left with Esc, so nothing more should be shown.
    Left,
}

/// Plays until Esc, or with the autopilot until the game is over. `sink` gets each score that
/// enters the table, however the game is left.
pub(crate) fn play(
    con: &mut Console,
    setup: &Setup,
    sink: &mut dyn ScoreSink,
) -> Result<Ending, Stop> {
    con.setcursortype(CursorShape::Hidden);
    let game = Game::new(setup, con.seed())?;
    let high_scores = HighScores::new(setup.board(), setup.table.clone());
    let view = View::new(&game, high_scores.best());
    let tape = new_tape(&game, &high_scores);
    let rerun = Rerun::default();
    let mut session =
        Session { con, setup, sink, game, view, high_scores, tape, rerun, is_over: false };
    let ending = session.run();
    session.save_score();
    match ending {
        Ok(()) => Ok(Ending::Over),
        Err(Leave::Esc) => Ok(Ending::Left),
        Err(Leave::Stopped(stop)) => Err(stop),
    }
}

fn new_tape(game: &Game, high_scores: &HighScores) -> Tape {
    let setup =
        Setup { start: game.stage + 1, table: high_scores.table.clone(), ..game.setup.clone() };
    Tape::new(setup, game.seed)
}

/// Carries Esc out of any screen, as [`Stop`] does for Ctrl+C.
enum Leave {
    Esc,
    Stopped(Stop),
}

impl From<Stop> for Leave {
    fn from(stop: Stop) -> Self {
        Self::Stopped(stop)
    }
}

impl From<Error> for Leave {
    fn from(error: Error) -> Self {
        Self::Stopped(error.into())
    }
}

struct Session<'a> {
    con: &'a mut Console,
    setup: &'a Setup,
    sink: &'a mut dyn ScoreSink,
    game: Game<'a>,
    view: View,
    high_scores: HighScores,
    /// The game's own recording. Every wait that a replay will make must be added to it.
    tape: Tape,
    rerun: Rerun,
    /// This game has ended, so leaving it loses nothing.
    is_over: bool,
}

impl Session<'_> {
    fn run(&mut self) -> Result<(), Leave> {
        loop {
            self.get_ready()?;
            let Some(outcome) = self.play_board()? else {
                self.view.announce(self.con, "The autopilot gives up");
                return Ok(());
            };
            let crash_site = self.show_ending(outcome)?;
            if !self.setup.autopilot {
                self.conclude(outcome, &crash_site)?;
            } else if !matches!(outcome, Outcome::LifeLost(_) | Outcome::MazeCleared) {
                self.draw_verdict(outcome, &[], &crash_site);
                // A match with no goal would never end.
                if self.is_over || self.setup.rules.match_goal.is_none() {
                    return Ok(());
                }
                self.wait(TALLY_MS, |_, _| {})?;
            }
            self.carry_on(outcome)?;
        }
    }

    fn carry_on(&mut self, outcome: Outcome) -> Result<(), Error> {
        let next = self.game.after(outcome)?;
        if std::mem::take(&mut self.is_over) {
            self.save_score();
            self.high_scores.close();
            self.tape = new_tape(&next, &self.high_scores);
        }
        self.view = View::new(&next, self.high_scores.best());
        self.game = next;
        self.rerun = Rerun::default();
        Ok(())
    }

    fn redraw(&mut self) -> Vec<Rect> {
        self.view.draw(self.con, &self.game)
    }

    /// Shows the new board, and waits until it should start.
    fn get_ready(&mut self) -> Result<(), Leave> {
        let counts_down = self.setup.is_match() && self.setup.rules.counts_down;
        let is_mid_match = counts_down && self.game.boards > 0;
        self.redraw();
        if !self.setup.autopilot && !is_mid_match {
            if counts_down {
                self.view.introduce(self.con, &self.game);
            }
            self.view.announce(self.con, "Press Enter or steer to start");
            let key = self.wait_to_go()?;
            if !counts_down {
                self.steer(key);
            }
            self.tape.answer_prompt();
        }
        if counts_down {
            for number in (1..=3).rev() {
                self.view.count(self.con, &self.game, number);
                self.con.play_tune(tunes::COUNT);
                // Keys steer only during the last number, so that an earlier press causes no
                // surprise turn.
                self.wait(COUNT_MS, if number == 1 { Self::steer } else { |_, _| {} })?;
            }
            self.redraw();
        }
        self.con.play_tune(tunes::START);
        Ok(())
    }

    fn autopilot(&self) -> Option<Autopilot> {
        let method = match self.setup.field {
            Field::Walls | Field::Wrap if !self.setup.is_match() => Method::Touring,
            _ => self.setup.rules.autopilot,
        };
        self.setup.autopilot.then(|| Autopilot::new(method, self.setup.players))
    }

    /// Steps until the board ends. `None` means that the autopilot gave up.
    fn play_board(&mut self) -> Result<Option<Outcome>, Leave> {
        let mut pilot = self.autopilot();
        loop {
            let outcome = match &mut pilot {
                None => self.step_by_hand(),
                Some(pilot)
                    if pilot.has_given_up(&self.game.board) || self.game.boards > MAX_BOARDS =>
                {
                    return Ok(None);
                }
                Some(pilot) => {
                    pilot.steer(&mut self.game.board);
                    self.game.step()
                }
            };
            if outcome.is_some() {
                return Ok(outcome);
            }
            self.view.update(self.con, &self.game);
            self.sound_step();
            if pilot.is_none() {
                self.rerun.keep(self.con.screen(), self.game.delay_ms.into());
            }
            self.wait_for_next_step()?;
        }
    }

    fn step_by_hand(&mut self) -> Option<Outcome> {
        let heading = |game: &Game, player: usize| Some(game.board.snakes().get(player)?.heading);
        let before: [_; MAX_PLAYERS] = std::array::from_fn(|player| heading(&self.game, player));
        let outcome = self.game.step();
        for (player, before) in before.into_iter().enumerate().take(self.setup.players) {
            if let Some(way) = heading(&self.game, player).filter(|&way| Some(way) != before) {
                self.tape.turn(player, way);
            }
        }
        outcome
    }

    /// Plays the tune for this step. There can be only one, and a player's events come before the
    /// computer's.
    fn sound_step(&mut self) {
        let tune_of = |(number, snake): (usize, &Snake)| match snake.event {
            Event::Ate | Event::TookBonus { .. } if number >= self.setup.players => {
                Some(tunes::OPPONENT_MEAL)
            }
            Event::Ate => Some(tunes::MEAL),
            Event::TookBonus { .. } => Some(tunes::BONUS),
            Event::Moved | Event::Crashed(_) => None,
        };
        let tune = match self.game.just_out.first() {
            Some(&snake) if snake < self.setup.players => Some(tunes::CRASH),
            Some(_) => Some(tunes::OPPONENT_OUT),
            None => self.game.board.survivors().find_map(tune_of),
        };
        if let Some(tune) = tune {
            self.con.play_tune(tune);
        }
    }

    fn wait_for_next_step(&mut self) -> Result<(), Leave> {
        let delay = u64::from(self.game.delay_ms);
        self.tape.pass(delay);
        let mut due = self.con.elapsed_ms() + delay;
        while let Some(key) = self.key_before(Some(due))? {
            if self.setup.controls.pauses(key) || key == Key::ESC {
                self.con.nosound();
                let message = format!("Paused: {} to carry on", self.setup.controls.pause_legend());
                self.view.announce(self.con, &message);
                let key = self.wait_to_go()?;
                self.steer(key);
                self.redraw();
                due = self.con.elapsed_ms() + delay;
            } else {
                self.steer(key);
            }
        }
        Ok(())
    }

    /// Waits for Enter, the pause key or a steering key.
    fn wait_to_go(&mut self) -> Result<Key, Leave> {
        loop {
            let key = self.key()?;
            if self.is_go(key) || self.setup.controls.steering(key).is_some() {
                return Ok(key);
            }
        }
    }

    fn is_go(&self, key: Key) -> bool {
        let is_free_space = key == Key::SPACE && self.setup.controls.steering(key).is_none();
        key == Key::ENTER || is_free_space || self.setup.controls.pauses(key)
    }

    fn steer(&mut self, key: Key) {
        if !self.setup.autopilot
            && let Some((player, direction)) = self.setup.controls.steering(key)
        {
            self.game.board.steer(player.min(self.setup.players - 1), direction);
        }
    }

    /// Saves what the board has earned, and shows its end. Returns what must stay in sight.
    fn show_ending(&mut self, outcome: Outcome) -> Result<Vec<Rect>, Leave> {
        self.is_over = outcome.ends_game();
        let has_finale = outcome == Outcome::Won && self.setup.has_dragon(self.game.stage);
        let finale_ms = if has_finale { finale::FRAMES as u64 * finale::FRAME_MS } else { 0 };
        self.tape.pass(SHOCK_MS + finale_ms);
        if self.is_over {
            // Saved now, so that the score survives if the program dies while the name is being
            // typed.
            self.save_score();
        } else if outcome == Outcome::MazeCleared && !self.setup.autopilot {
            self.sink.maze_reached(self.game.stage + 2);
        }
        let is_player = |snake| snake < self.setup.players;
        self.con.play_tune(match outcome {
            Outcome::MazeCleared | Outcome::Practised => tunes::MAZE,
            Outcome::Round(Some(winner)) if is_player(winner) => tunes::MAZE,
            Outcome::Won => tunes::VICTORY,
            Outcome::Match(winner) if is_player(winner) => tunes::VICTORY,
            _ => tunes::CRASH,
        });
        let crash_site = self.redraw();
        self.let_it_sink_in()?;
        if has_finale {
            self.show_finale()?;
            return Ok(finale::SIGHTS.into());
        }
        Ok(crash_site)
    }

    /// Waits, and drops the keys of a player who is still steering and has not noticed that the
    /// board is over.
    fn let_it_sink_in(&mut self) -> Result<(), Leave> {
        let mut until = self.con.elapsed_ms() + SHOCK_MS;
        while let Some(key) = self.key_before(Some(until))? {
            if self.setup.controls.steering(key).is_some() {
                until = until.max(self.con.elapsed_ms() + CALM_MS);
            }
        }
        Ok(())
    }

    fn show_finale(&mut self) -> Result<(), Leave> {
        self.con.play_tune(tunes::FINALE);
        for frame in 0..finale::FRAMES {
            self.view.targets = finale::draw(self.con, frame, self.game.points[0]);
            let due = self.con.elapsed_ms() + finale::FRAME_MS;
            while let Some(key) = self.key_before(Some(due))? {
                if key == Key::ENTER {
                    finale::draw(self.con, finale::FRAMES - 1, self.game.points[0]);
                    return Ok(());
                }
            }
        }
        Ok(())
    }

    /// Says how the board ended, takes the name for a high score, and waits for the key that
    /// starts the next board.
    fn conclude(&mut self, outcome: Outcome, avoid: &[Rect]) -> Result<(), Leave> {
        let has_extras = self.setup.rules.has_extra_keys;
        let extras = [Hint::new(REPLAY_KEY, "Slow replay"), Hint::new(GIF_KEY, "Save GIF")];
        let onwards = [Hint::new(Key::ENTER, words::next(outcome, &self.game)), words::esc()];
        let keys: &[&[Hint]] = if has_extras { &[&extras, &onwards] } else { &[&onwards] };
        let signs = self.new_rank().is_some();
        let mut backdrop = self.con.screen().clone();
        let backdrop_targets = self.view.targets.clone();
        loop {
            draw::restore(self.con, &backdrop);
            self.view.targets = backdrop_targets.clone();
            self.draw_verdict(outcome, keys, avoid);
            let key = self.key()?;
            if signs {
                self.con.setcursortype(CursorShape::Hidden);
            }
            match key {
                REPLAY_KEY if has_extras => self.rerun.show(self.con, &backdrop)?,
                GIF_KEY if has_extras => backdrop = self.save_gif(&backdrop)?,
                Key::ENTER => break,
                _ if signs => self.high_scores.name.press(key),
                _ if self.is_go(key) => break,
                _ => {}
            }
        }
        self.tape.answer_prompt();
        Ok(())
    }

    /// Saves the game as a GIF, and returns `backdrop` with a line that says so. That line cannot
    /// name the file, since a replay saves none and must show the same screen.
    fn save_gif(&mut self, backdrop: &Screen) -> Result<Screen, Stop> {
        draw::restore(self.con, backdrop);
        self.view.announce(self.con, "GIF: see the window's title");
        self.sink.gif(&self.tape, self.con)?;
        Ok(self.con.screen().clone())
    }

    /// The place in the table that a finished game has earned.
    fn new_rank(&self) -> Option<usize> {
        if self.is_over { self.high_scores.rank(self.game.points[0]) } else { None }
    }

    fn draw_verdict(&mut self, outcome: Outcome, keys: &[&[Hint]], avoid: &[Rect]) {
        let (title, lines) = words::describe(outcome, &self.game);
        let new_rank = self.new_rank();
        let mut dialog =
            Dialog { title: &title, lines, keys, targets: &mut self.view.targets, avoid };
        let mut table = self.high_scores.table.clone();
        if let Some(rank) = new_rank {
            dialog.lines[1] = "High score! Type your name".to_owned();
            table.insert(rank, Score::new("", self.game.points[0]));
            if let Some((column, row)) = dialog.draw_with_table(self.con, &table, Some(rank)) {
                let end = text(self.con, column, row, MARKED, self.high_scores.name.text());
                self.con.gotoxy(end as i32 + 1, row as i32 + 1);
                self.con.setcursortype(CursorShape::Normal);
            }
        } else if self.setup.is_match() {
            dialog.draw_with_tally(self.con, &self.game);
        } else if self.is_over && !self.setup.autopilot && !table.is_empty() {
            dialog.draw_with_table(self.con, &table, None);
        } else {
            dialog.draw(self.con);
        }
    }

    fn save_score(&mut self) {
        let tape = self.setup.rules.separate_games.then_some(&self.tape);
        self.high_scores.save(self.game.points[0], tape, self.sink);
    }

    /// Lets `ms` pass, here and on the tape, and hands each key to `take`.
    fn wait(&mut self, ms: u64, take: fn(&mut Self, Key)) -> Result<(), Leave> {
        self.tape.pass(ms);
        let due = self.con.elapsed_ms() + ms;
        while let Some(key) = self.key_before(Some(due))? {
            take(self, key);
        }
        Ok(())
    }

    fn key(&mut self) -> Result<Key, Leave> {
        loop {
            if let Some(key) = self.key_before(None)? {
                return Ok(key);
            }
        }
    }

    /// The next key, or `None` at `deadline`. Esc leaves the game, and is returned as a key only if
    /// the player was asked and chose to stay.
    fn key_before(&mut self, deadline: Option<u64>) -> Result<Option<Key>, Leave> {
        let key = self.view.targets.key_before(self.con, deadline)?;
        if key == Some(Key::ESC) && self.may_leave()? { Err(Leave::Esc) } else { Ok(key) }
    }

    fn may_leave(&mut self) -> Result<bool, Stop> {
        let setup = self.setup;
        let asks = setup.is_campaign() && setup.rules.has_extra_keys && !setup.autopilot;
        if !asks || self.is_over {
            return Ok(true);
        }
        let backdrop = self.con.screen().clone();
        let backdrop_targets = self.view.targets.clone();
        self.con.nosound();
        self.redraw();
        let mut targets: Targets = std::mem::replace(&mut self.view.targets, backdrop_targets);
        let lines = vec!["Your score and the mazes".into(), "that you reached are kept.".into()];
        let keys: &[&[_]] = &[&[Hint::new(Key::ENTER, "Leave"), Hint::new(Key::ESC, "Stay")]];
        Dialog { title: "Leave the campaign?", lines, keys, targets: &mut targets, avoid: &[] }
            .draw(self.con);
        loop {
            let Some(key) = targets.key_before(self.con, None)? else { continue };
            if key == Key::ENTER || key.physical() == Some('y') {
                return Ok(true);
            }
            if key == Key::ESC || key.physical() == Some('n') {
                draw::restore(self.con, &backdrop);
                return Ok(false);
            }
        }
    }
}
