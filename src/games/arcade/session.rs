//! The game as a player meets it: keys, waits and dialogs, from the first board until Esc.

use super::autopilot::Autopilot;
use super::dialog::{Dialog, MARKED};
use super::game::{Game, Outcome};
use super::layout::Direction;
use super::rules::Crash;
use super::setup::{Field, Setup};
use super::view::View;
use crate::console::Key;
use crate::scores::{self, Entry, Score};
use crate::screen::Rect;
use crate::widgets::text;
use crate::{Console, CursorShape, Stop};

/// How long the end of a board is on show before a dialog opens.
const SHOCK_MS: u64 = 700;
/// How long after the last steering key a player counts as still steering.
const CALM_MS: u64 = 300;
const DEFAULT_NAME: &str = "Player";

/// Plays until Esc, or with the autopilot until the game is over. `save` gets each score that
/// enters the table, however the game is left.
pub(crate) fn play(
    con: &mut Console,
    setup: &Setup,
    save: &mut dyn FnMut(Entry),
) -> Result<(), Stop> {
    con.setcursortype(CursorShape::Hidden);
    let game = Game::new(setup, con.seed())?;
    let view = View::new(setup, &game, best(&setup.table));
    let (table, name) = (setup.table.clone(), String::new());
    let mut session =
        Session { con, setup, save, game, view, table, name, draft: None, entered: false };
    let ending = session.run();
    session.enter_score();
    match ending {
        Ok(()) => Ok(()),
        Err(Leave::Esc) => {
            session.con.setcursortype(CursorShape::Hidden);
            session.redraw();
            session.view.announce(session.con, "Thanks for playing");
            Ok(())
        }
        Err(Leave::Stopped(stop)) => Err(stop),
    }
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

struct Session<'a> {
    con: &'a mut Console,
    setup: &'a Setup,
    save: &'a mut dyn FnMut(Entry),
    game: Game,
    view: View<'a>,
    table: Vec<Score>,
    /// As far as it has been typed. It is offered again after the next game.
    name: String,
    /// This game's score as it was saved before it had a name.
    draft: Option<Score>,
    /// This game's score has had its chance at the table.
    entered: bool,
}

impl Session<'_> {
    fn run(&mut self) -> Result<(), Leave> {
        loop {
            self.redraw();
            if !self.setup.autopilot {
                self.view.announce(self.con, "Press Enter or steer to start");
                self.wait_to_go()?;
            }
            let Some(outcome) = self.play_board()? else {
                self.view.announce(self.con, "The autopilot gives up");
                return Ok(());
            };
            if matches!(outcome, Outcome::GameOver(_) | Outcome::Won) {
                // Now, so that it survives a crash while the name is being typed.
                self.save_score();
            }
            let crash_site = self.redraw();
            self.let_it_sink_in()?;
            if !self.setup.autopilot {
                self.conclude(outcome, &crash_site)?;
            } else if !matches!(outcome, Outcome::LifeLost(_) | Outcome::MazeCleared) {
                let (title, lines) = describe(outcome, &self.game);
                Dialog { title, lines, keys: &[], avoid: &crash_site }.draw(self.con);
                return Ok(());
            }
            self.game.carry_on(outcome);
            self.entered = false;
            self.view = View::new(self.setup, &self.game, best(&self.table));
        }
    }

    fn redraw(&mut self) -> Vec<Rect> {
        self.view.draw(self.con, &self.game)
    }

    /// Steps until the board ends. `None` means that the autopilot gave up.
    fn play_board(&mut self) -> Result<Option<Outcome>, Leave> {
        let mut pilot = self.setup.autopilot.then(|| match self.setup.field {
            Field::Walls | Field::Wrap if self.setup.players == 1 => Autopilot::touring(),
            _ => Autopilot::foraging(),
        });
        loop {
            if let Some(pilot) = &mut pilot {
                if pilot.has_given_up(&self.game.board) {
                    return Ok(None);
                }
                pilot.steer(&mut self.game.board);
            }
            if let Some(outcome) = self.game.step() {
                return Ok(Some(outcome));
            }
            self.view.update(self.con, &self.game);
            self.wait_for_next_step()?;
        }
    }

    fn wait_for_next_step(&mut self) -> Result<(), Leave> {
        let delay = u64::from(self.game.delay_ms);
        let mut due = self.con.elapsed_ms() + delay;
        while let Some(key) = self.key_before(due)? {
            if key == Key::SPACE {
                self.view.announce(self.con, "Paused: Space to carry on");
                self.wait_to_go()?;
                self.redraw();
                due = self.con.elapsed_ms() + delay;
            } else {
                self.steer(key);
            }
        }
        Ok(())
    }

    /// Waits for Enter, Space or a steering key, which also steers.
    fn wait_to_go(&mut self) -> Result<(), Leave> {
        loop {
            let key = self.key()?;
            if is_go(key) || steering(key).is_some() {
                self.steer(key);
                return Ok(());
            }
        }
    }

    fn steer(&mut self, key: Key) {
        if let Some((player, direction)) = steering(key).filter(|_| !self.setup.autopilot) {
            self.game.board.steer(player.min(self.setup.players - 1), direction);
        }
    }

    /// Drops the keys of a player who has not yet noticed that the board is over.
    fn let_it_sink_in(&mut self) -> Result<(), Leave> {
        let mut until = self.con.elapsed_ms() + SHOCK_MS;
        while let Some(key) = self.key_before(until)? {
            if steering(key).is_some() {
                until = until.max(self.con.elapsed_ms() + CALM_MS);
            }
        }
        Ok(())
    }

    /// Says how the board ended, and waits for the key that starts the next.
    fn conclude(&mut self, outcome: Outcome, avoid: &[Rect]) -> Result<(), Leave> {
        let (title, mut lines) = describe(outcome, &self.game);
        let game_ended = matches!(outcome, Outcome::GameOver(_) | Outcome::Won);
        let next = match outcome {
            Outcome::MazeCleared => "Next maze",
            Outcome::LifeLost(_) => "Try again",
            _ => "Play again",
        };
        let keys = &[("Enter", next), ("Esc", "Quit")];
        if game_ended && let Some(rank) = scores::rank(&self.table, self.game.points[0]) {
            lines[1] = "High score! Type your name".to_owned();
            return self.ask_name(&Dialog { title, lines, keys, avoid }, rank);
        }
        let dialog = Dialog { title, lines, keys, avoid };
        if game_ended && !self.table.is_empty() {
            dialog.draw_with_table(self.con, &self.table, None);
        } else {
            dialog.draw(self.con);
        }
        while !is_go(self.key()?) {}
        Ok(())
    }

    /// Lets the player type into the table. The first character replaces the name on offer.
    fn ask_name(&mut self, dialog: &Dialog, rank: usize) -> Result<(), Leave> {
        let mut table = self.table.clone();
        table.insert(rank, Score::new("", self.game.points[0]));
        let mut edited = false;
        self.con.setcursortype(CursorShape::Normal);
        loop {
            if let Some((column, row)) = dialog.draw_with_table(self.con, &table, Some(rank)) {
                let end = text(self.con, column, row, MARKED, &self.name);
                self.con.gotoxy(end as i32 + 1, row as i32 + 1);
            }
            match self.key()? {
                Key::ENTER => break,
                Key::BACKSPACE => drop(self.name.pop()),
                Key { ch, .. } if ch.is_control() || (ch == ' ' && !edited) => continue,
                Key { ch, .. } => {
                    let typed_so_far = if edited { self.name.as_str() } else { "" };
                    self.name = scores::fit_name(&format!("{typed_so_far}{ch}"));
                }
            }
            edited = true;
        }
        self.con.setcursortype(CursorShape::Hidden);
        self.enter_score();
        Ok(())
    }

    /// Saves the score under the name so far, if the table has a place for it.
    fn save_score(&mut self) {
        let name = if self.name.trim().is_empty() { DEFAULT_NAME } else { &self.name };
        let score = Score::new(name, self.game.points[0]);
        let counts =
            self.setup.board().is_some() && scores::rank(&self.table, score.points()).is_some();
        if counts && self.draft.as_ref() != Some(&score) {
            let draft = self.draft.replace(score.clone());
            (self.save)(Entry { score, draft });
        }
    }

    fn enter_score(&mut self) {
        if !std::mem::replace(&mut self.entered, true) {
            self.save_score();
            if let Some(score) = self.draft.take() {
                scores::insert(&mut self.table, score);
            }
        }
    }

    fn key(&mut self) -> Result<Key, Leave> {
        unless_esc(self.con.read_key()?)
    }

    fn key_before(&mut self, deadline: u64) -> Result<Option<Key>, Leave> {
        let ms = deadline.saturating_sub(self.con.elapsed_ms());
        self.con.read_key_within(ms)?.map(unless_esc).transpose()
    }
}

fn unless_esc(key: Key) -> Result<Key, Leave> {
    if key == Key::ESC { Err(Leave::Esc) } else { Ok(key) }
}

fn is_go(key: Key) -> bool {
    key == Key::ENTER || key == Key::SPACE
}

/// Whose key this is in a duel, and which way it steers.
fn steering(key: Key) -> Option<(usize, Direction)> {
    Some(match (key, key.physical()) {
        (Key::UP, _) => (0, Direction::Up),
        (Key::DOWN, _) => (0, Direction::Down),
        (Key::LEFT, _) => (0, Direction::Left),
        (Key::RIGHT, _) => (0, Direction::Right),
        (_, Some('w')) => (1, Direction::Up),
        (_, Some('s')) => (1, Direction::Down),
        (_, Some('a')) => (1, Direction::Left),
        (_, Some('d')) => (1, Direction::Right),
        _ => return None,
    })
}

fn best(table: &[Score]) -> u32 {
    table.first().map_or(0, Score::points)
}

/// A title, and two lines: what happened, and where that leaves the player.
fn describe(outcome: Outcome, game: &Game) -> (&'static str, Vec<String>) {
    let lives = game.campaign.map_or(0, |campaign| campaign.lives);
    let (title, cause) = match outcome {
        Outcome::LifeLost(crash) => ("Ouch!", blame(crash).to_owned()),
        Outcome::GameOver(crash) => ("Game over", blame(crash).to_owned()),
        Outcome::MazeCleared => {
            ("Maze cleared", format!("Next: {}", game.stages[game.stage + 1].0))
        }
        Outcome::Won if game.campaign.is_some() => ("You win", "Every maze is cleared".to_owned()),
        Outcome::Won => ("You win", "The board is full".to_owned()),
        Outcome::Duel(winner) => {
            let title = winner.map_or("Draw", |player| ["Player 1 wins", "Player 2 wins"][player]);
            let crashes: Vec<_> = game.board.snakes().iter().flat_map(|s| s.crash()).collect();
            let cause = match crashes[..] {
                [] => "The board is full",
                [crash] | [crash @ Crash::HeadOn, _] => blame(crash),
                _ => "Both snakes crashed",
            };
            (title, cause.to_owned())
        }
    };
    let standing = match outcome {
        Outcome::LifeLost(_) if lives == 1 => "One life left".to_owned(),
        Outcome::LifeLost(_) => format!("{lives} lives left"),
        Outcome::Duel(_) => format!("Rounds won {} : {}", game.wins[0], game.wins[1]),
        _ => format!("Score {}", game.points[0]),
    };
    (title, vec![cause, standing])
}

fn blame(crash: Crash) -> &'static str {
    match crash {
        Crash::Wall => "The wall did not give way",
        Crash::Itself => "The snake bit itself",
        Crash::Rival => "The other snake was there",
        Crash::HeadOn => "A head-on crash",
    }
}
