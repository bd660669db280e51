//! The game's screen: the field, and a frame that carries the score. All that a player needs is
//! in the first 24 rows, since a terminal may crop the last.

use super::FIELD_SIZE;
use super::game::Game;
use super::paint::{self, Painter};
use super::rules::{BONUS_STEPS, Event, MAX_PLAYERS};
use super::setup::Setup;
use crate::Console;
use crate::screen::Rect;
use crate::screen::color::*;
use crate::widgets::{self, Border, DOUBLE, centered, fill, text};

const FIELD: Rect = Rect::new(1, 1, 2 * FIELD_SIZE.0, FIELD_SIZE.1);
pub(super) const FRAME: Rect = Rect::new(0, 0, FIELD.right + 1, FIELD.bottom + 1);
const FRAME_COLOR: u8 = on(LIGHTCYAN, BLUE);
/// An edge that lets the snake through.
const DOTTED: Border = ['·'; 6];
const TIMER_BLOCKS: u32 = 8;
const NEWS_STEPS: u32 = 12;

/// What the frame shows that can change with a step. It is redrawn only when this does.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Status {
    points: [u32; MAX_PLAYERS],
    length: usize,
    timer_blocks: u32,
    bonus_taken: Option<u32>,
}

pub(super) struct View<'a> {
    setup: &'a Setup,
    best: u32,
    painter: Painter,
    shown: Option<Status>,
    /// The points for the last bonus, and for how many more steps they are shown.
    news: Option<(u32, u32)>,
}

impl<'a> View<'a> {
    /// A view of the game's present board. `best` is the score to beat.
    pub(super) fn new(setup: &'a Setup, game: &Game, best: u32) -> Self {
        let painter = Painter::centered(&game.board, FIELD, BLUE);
        Self { setup, best, painter, shown: None, news: None }
    }

    /// Draws everything, and returns the places of a crash.
    pub(super) fn draw(&mut self, con: &mut Console, game: &Game) -> Vec<Rect> {
        widgets::panel(con, FRAME, FRAME_COLOR, border(game), "");
        fill(con, FIELD, on(BLUE, BLACK), '░');
        self.painter.all(con, &game.board);
        self.draw_status(con, game, self.status(game));
        let steering: &[_] = match self.setup.players {
            _ if self.setup.autopilot => &[],
            1 => &[("←↑↓→ WASD", "Steer")],
            _ => &[("←↑↓→", "P1"), ("WASD", "P2")],
        };
        let others =
            [("Space", "Pause"), ("F12", "Screenshot"), ("Shift+F12", "GIF"), ("Esc", "Quit")];
        widgets::key_bar(con, &[steering, &others].concat());
        self.painter.crashes(con, &game.board)
    }

    /// Draws what one step changed.
    pub(super) fn update(&mut self, con: &mut Console, game: &Game) {
        self.painter.changes(con, &game.board);
        self.news = self.news.and_then(|(points, steps)| Some((points, steps.checked_sub(1)?)));
        for snake in game.board.snakes() {
            if let Event::TookBonus { steps_left } = snake.event {
                self.news = Some((game.bonus_points(steps_left), NEWS_STEPS));
            }
        }
        let status = self.status(game);
        if self.shown != Some(status) {
            self.draw_status(con, game, status);
        }
    }

    /// Writes a message in the bottom edge, where it hides no wall. The next update removes it.
    pub(super) fn announce(&mut self, con: &mut Console, message: &str) {
        centered(con, FRAME, FIELD.bottom, on(YELLOW, RED), &format!(" {message} "));
        self.shown = None;
    }

    fn status(&self, game: &Game) -> Status {
        let steps_left = game.board.bonus().map_or(0, |bonus| bonus.steps_left);
        Status {
            points: game.points,
            length: game.board.snakes()[0].length(),
            timer_blocks: (steps_left * TIMER_BLOCKS).div_ceil(BONUS_STEPS),
            bonus_taken: self.news.map(|(points, _)| points),
        }
    }

    fn draw_status(&mut self, con: &mut Console, game: &Game, status: Status) {
        self.shown = Some(status);
        let [.., across, _] = border(game);
        for row in [0, FIELD.bottom] {
            fill(con, Rect::new(FIELD.left, row, FIELD.width(), 1), FRAME_COLOR, across);
        }
        match self.setup.players {
            1 => self.draw_score(con, status),
            _ => self.draw_tally(con, game),
        }
        if let Some(points) = status.bonus_taken {
            label(con, 34, 0, YELLOW, &format!("Bonus +{points}"));
        } else if status.timer_blocks > 0 {
            let blocks = "■".repeat(status.timer_blocks as usize);
            let width = TIMER_BLOCKS as usize;
            label(con, 31, 0, LIGHTMAGENTA, &format!("Bonus ☼ {blocks:·<width$}"));
        }
        self.draw_progress(con, game);
    }

    fn draw_score(&self, con: &mut Console, status: Status) {
        let points = status.points[0];
        label(con, 2, 0, YELLOW, &format!("Score {points:04}"));
        label(con, 17, 0, WHITE, &format!("Length {}", status.length));
        label(con, 52, 0, WHITE, &format!("Level {}", self.setup.level));
        match self.best {
            _ if self.setup.autopilot => label(con, 67, 0, LIGHTGRAY, "Autopilot"),
            best if best > 0 && points > best => label(con, 67, 0, LIGHTGREEN, "New best!"),
            best => label(con, 65, 0, LIGHTGRAY, &format!("Best {best:04}")),
        }
    }

    fn draw_tally(&self, con: &mut Console, game: &Game) {
        for (player, (column, keys)) in [(2, "Arrows"), (50, "WASD")].into_iter().enumerate() {
            let keys = if self.setup.autopilot { "Auto" } else { keys };
            let (points, wins) = (game.points[player], game.wins[player]);
            let column = paint::sample(con, column, 0, player);
            label(con, column, 0, WHITE, &format!("P{} {keys} {points:04} Won {wins}", player + 1));
        }
    }

    fn draw_progress(&self, con: &mut Console, game: &Game) {
        let row = FIELD.bottom;
        let (name, _) = game.stages[game.stage];
        match game.stages.len() {
            1 => label(con, 2, row, WHITE, name),
            all => label(con, 2, row, WHITE, &format!("Maze {}/{all} {name}", game.stage + 1)),
        }
        if let Some(campaign) = game.campaign {
            label(con, 56, row, LIGHTRED, &format!("Eat {} ♥", campaign.meals_left));
            label(con, 67, row, YELLOW, &format!("Lives {:·<3}", "☻".repeat(campaign.lives)));
        } else {
            label(con, 68, row, LIGHTGRAY, &format!("{} ms", game.delay_ms));
        }
    }
}

fn border(game: &Game) -> Border {
    if game.board.layout().wraps { DOTTED } else { DOUBLE }
}

fn label(con: &mut Console, column: usize, row: usize, color: u8, words: &str) {
    text(con, column, row, on(color, BLUE), &format!(" {words} "));
}
