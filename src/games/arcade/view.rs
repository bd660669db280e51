//! The game's screen: the field, and a frame that carries the score. All that a player needs is
//! in the first 24 rows, since a terminal may crop the last.

use super::FIELD_SIZE;
use super::board::{BONUS_STEPS, Event, MAX_SNAKES};
use super::game::Game;
use super::paint::{Cast, Painter, draw_pieces};
use super::words;
use crate::Console;
use crate::dos::screen::Rect;
use crate::dos::screen::color::*;
use crate::tui::draw::{self, Border, DOUBLE, centered, fill, text};
use crate::tui::key_bar::{self, Hint};
use crate::tui::targets::Targets;

const FIELD: Rect = Rect::new(1, 1, 2 * FIELD_SIZE.0, FIELD_SIZE.1);
pub(super) const FRAME: Rect = Rect::new(0, 0, FIELD.right + 1, FIELD.bottom + 1);
const FRAME_COLOR: u8 = on(LIGHTCYAN, BLUE);
/// The border of a field whose edges wrap.
const DOTTED: Border = ['·'; 6];
const TIMER_BLOCKS: u32 = 8;
const NEWS_STEPS: usize = 12;
const NOTICE: u8 = on(YELLOW, RED);

/// What the frame shows that can change with a step. It is redrawn only when this does.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Status {
    points: [u32; MAX_SNAKES],
    length: usize,
    timer_blocks: u32,
    bonus_taken: Option<u32>,
    snakes_in: usize,
    tells_crash: bool,
}

pub(super) struct View {
    /// The key hints that are on the screen.
    pub(super) targets: Targets,
    best: u32,
    painter: Painter,
    shown: Option<Status>,
    /// The points for the last bonus.
    bonus_taken: Option<News<u32>>,
    /// Why a snake crashed.
    crash: Option<News<String>>,
}

/// Something that the frame tells for a while.
struct News<T> {
    content: T,
    /// The step at which it goes.
    until: usize,
}

impl View {
    /// A view of the game's present board. `best` is the score to beat.
    pub(super) fn new(game: &Game, best: u32) -> Self {
        let painter =
            Painter::centered(game.board.layout(), game.stage, FIELD, Cast::of(game.setup));
        Self {
            targets: Targets::default(),
            best,
            painter,
            shown: None,
            bonus_taken: None,
            crash: None,
        }
    }

    /// Draws everything, and returns the places of a crash.
    pub(super) fn draw(&mut self, con: &mut Console, game: &Game) -> Vec<Rect> {
        draw::panel(con, FRAME, FRAME_COLOR, border(game), "");
        self.painter.all(con, &game.board);
        self.draw_status(con, game, self.status(game));
        self.targets = draw_keys(con, game);
        let places = self.painter.crashes(con, &game.board);
        // A crash into the frame must not cover what the frame says.
        self.draw_labels(con, game, self.status(game));
        places
    }

    /// Shows one number of the countdown to a round, and each snake's name in front of its head.
    pub(super) fn count(&mut self, con: &mut Console, game: &Game, number: u32) {
        self.introduce(con, game);
        let area = Rect::new(34, 10, 12, 3);
        draw::panel(con, area, on(WHITE, RED), DOUBLE, "");
        centered(con, area, area.top + 1, NOTICE, &number.to_string());
    }

    pub(super) fn introduce(&mut self, con: &mut Console, game: &Game) {
        self.draw(con, game);
        for (number, snake) in game.board.snakes().iter().enumerate() {
            let Rect { right, top, .. } = self.painter.place(snake.head());
            let name = words::name(game.setup, number);
            let (color, tag) = match game.setup.players {
                players if number >= players => (LIGHTGRAY, name.to_owned()),
                1 => (YELLOW, name.to_owned()),
                _ => (YELLOW, format!("{name}: {}", game.setup.controls.steering_legend(number))),
            };
            label(con, right.min(FIELD.right - tag.chars().count() - 2), top, color, &tag);
        }
    }

    /// Draws what one step changed.
    pub(super) fn update(&mut self, con: &mut Console, game: &Game) {
        self.painter.changes(con, &game.board);
        let now = game.board.steps();
        self.bonus_taken.take_if(|news| news.until <= now);
        for snake in game.board.snakes() {
            if let Event::TookBonus { steps_left } = snake.event {
                let content = game.bonus_points(steps_left);
                self.bonus_taken = Some(News { content, until: now + NEWS_STEPS + 1 });
            }
        }
        self.crash.take_if(|news| news.until <= now);
        if let Some(&snake) = game.just_out.first() {
            let until = now + NEWS_STEPS;
            self.crash = words::crash(game, snake).map(|content| News { content, until });
        }
        let status = self.status(game);
        if self.shown != Some(status) {
            self.draw_status(con, game, status);
        }
    }

    /// Writes a message in the bottom edge, where it hides no wall. The next update removes it.
    pub(super) fn announce(&mut self, con: &mut Console, message: &str) {
        centered(con, FRAME, FIELD.bottom, NOTICE, &format!(" {message} "));
        self.shown = None;
    }

    fn status(&self, game: &Game) -> Status {
        let steps_left = game.board.bonus().map_or(0, |bonus| bonus.steps_left);
        Status {
            points: game.points,
            length: game.board.snakes()[0].length(),
            timer_blocks: (steps_left * TIMER_BLOCKS).div_ceil(BONUS_STEPS),
            bonus_taken: self.bonus_taken.as_ref().map(|news| news.content),
            snakes_in: game.board.survivors().count(),
            tells_crash: self.crash.is_some(),
        }
    }

    fn draw_status(&mut self, con: &mut Console, game: &Game, status: Status) {
        self.shown = Some(status);
        let [.., across, _] = border(game);
        for row in [0, FIELD.bottom] {
            fill(con, Rect::new(FIELD.left, row, FIELD.width(), 1), FRAME_COLOR, across);
        }
        self.draw_labels(con, game, status);
    }

    fn draw_labels(&self, con: &mut Console, game: &Game, status: Status) {
        let setup = game.setup;
        if !setup.is_match() {
            self.draw_score(con, game, status);
            draw_bonus(con, 0, status);
        } else {
            draw_tally(con, game);
            draw_bonus(con, FIELD.bottom, Status { bonus_taken: None, ..status });
        }
        draw_progress(con, game);
        if let Some(News { content: words, .. }) = &self.crash {
            centered(con, FRAME, FIELD.bottom, NOTICE, &format!(" {words} "));
        }
    }

    fn draw_score(&self, con: &mut Console, game: &Game, status: Status) {
        let points = status.points[0];
        label(con, 2, 0, YELLOW, &format!("Score {points:04}"));
        label(con, 17, 0, WHITE, &format!("Length {}", status.length));
        label(con, 52, 0, WHITE, &format!("Level {}", game.setup.level));
        match self.best {
            _ if game.setup.autopilot => label(con, 67, 0, LIGHTGRAY, "Autopilot"),
            _ if game.setup.practise => label(con, 68, 0, LIGHTGRAY, "Practice"),
            best if best > 0 && points > best => label(con, 67, 0, LIGHTGREEN, "New best!"),
            best => label(con, 65, 0, LIGHTGRAY, &format!("Best {best:04}")),
        }
    }
}

fn draw_keys(con: &mut Console, game: &Game) -> Targets {
    let setup = game.setup;
    let controls = &setup.controls;
    let [one, two] = [0, 1].map(|player| controls.steering_legend(player));
    let mut hints = match setup.players {
        _ if setup.autopilot => vec![],
        1 => vec![Hint::arrows(&format!("{one} {two}"), "Steer")],
        _ => vec![Hint::arrows(&one, "P1"), Hint::arrows(&two, "P2")],
    };
    hints.extend([
        Hint::named(&controls.pause_legend(), controls.pause_key(), "Pause"),
        Hint::label("F12", "Screenshot"),
        Hint::label("Shift+F12", "GIF"),
        words::esc(),
    ]);
    let mut targets = Targets::default();
    key_bar::draw(con, &mut targets, &hints);
    targets
}

fn draw_bonus(con: &mut Console, row: usize, status: Status) {
    if let Some(points) = status.bonus_taken {
        label(con, 34, row, YELLOW, &format!("Bonus +{points}"));
    } else if status.timer_blocks > 0 {
        let blocks = "■".repeat(status.timer_blocks as usize);
        let width = TIMER_BLOCKS as usize;
        label(con, 31, row, LIGHTMAGENTA, &format!("Bonus $ {blocks:·<width$}"));
    }
}

/// Each snake's rounds and meals, spread along the top edge.
fn draw_tally(con: &mut Console, game: &Game) {
    let cast = Cast::of(game.setup);
    let snakes = game.setup.snakes();
    let roomy = snakes <= 3;
    let width = if roomy { 24 } else { 15 };
    for (number, snake) in game.board.snakes().iter().enumerate() {
        let column = 2 + number * (FIELD.width() - 2 - width) / (snakes - 1);
        let name = words::short_name(game.setup, number);
        let standing = match game.setup.rules.match_goal {
            Some(goal) => {
                let meals = game.meals[number].min(goal.meals);
                if roomy {
                    format!("{} ♥{meals}/{}", words::rounds_won(game, number), goal.meals)
                } else {
                    format!("{} ♥{meals}", game.wins[number])
                }
            }
            None => format!("{:04} {}", game.points[number], words::rounds_won(game, number)),
        };
        let legend = if roomy { cast.sample(number) } else { cast.swatch(number) };
        let column = draw_pieces(con, column, 0, BLUE, &legend);
        let color = if snake.is_out() { CYAN } else { WHITE };
        label(con, column, 0, color, &format!("{name} {standing}"));
    }
}

fn draw_progress(con: &mut Console, game: &Game) {
    let setup = game.setup;
    let row = FIELD.bottom;
    let name = setup.stage_name(game.stage);
    match setup.stages() {
        1 => label(con, 2, row, WHITE, &name),
        all => label(con, 2, row, WHITE, &format!("Maze {}/{all} {name}", game.stage + 1)),
    }
    if let Some(campaign) = game.campaign {
        // More than three lives need more room.
        let shift = campaign.lives.saturating_sub(3) / 2;
        let lives = if setup.practise {
            "∞".into()
        } else {
            format!("{:·<3}", "☻".repeat(campaign.lives))
        };
        label(con, 56, row, LIGHTRED, &format!("Eat {} ♥", campaign.meals_left));
        label(con, 67 - shift, row, YELLOW, &format!("Lives {lives}"));
    } else if setup.is_match()
        && let Some(goal) = setup.rules.match_goal
    {
        let round = format!("Round {}, first to {}", game.boards + 1, goal.rounds);
        label(con, 76 - round.len(), row, LIGHTGRAY, &round);
    } else {
        label(con, 68, row, LIGHTGRAY, &format!("{} ms", game.delay_ms));
    }
}

fn border(game: &Game) -> Border {
    if game.board.layout().wraps { DOTTED } else { DOUBLE }
}

fn label(con: &mut Console, column: usize, row: usize, color: u8, words: &str) {
    text(con, column, row, on(color, BLUE), &format!(" {words} "));
}
