//! A board on the screen, two characters to a cell.

use super::layout::Direction::{Down, Left, Right, Up};
use super::layout::{Ground, Point};
use super::rules::{Board, Event, MAX_PLAYERS, Segment, Snake};
use crate::Console;
use crate::screen::Rect;
use crate::screen::color::*;
use crate::widgets::text;

/// How a player's snake looks. The two differ in their glyphs as well as in colour.
struct Skin {
    /// Across, upright, then the bends that open up and right, down and right, up and left, down
    /// and left. The spine shows which cells are joined where coils touch.
    spine: [&'static str; 6],
    eyes: &'static str,
    body: u8,
    /// The colour of the tail's shading.
    tail: u8,
}

const SKINS: [Skin; MAX_PLAYERS] = [
    Skin {
        spine: ["──", "│ ", "└─", "┌─", "┘ ", "┐ "],
        eyes: "°°",
        body: on(YELLOW, GREEN),
        tail: GREEN,
    },
    Skin {
        spine: ["══", "║ ", "╚═", "╔═", "╝ ", "╗ "],
        eyes: "ΘΘ",
        body: on(WHITE, MAGENTA),
        tail: MAGENTA,
    },
];

const HEAD: u8 = on(BLACK, LIGHTGRAY);

/// A short piece of a player's snake, for a legend. Returns the column after it.
pub(super) fn sample(con: &mut Console, column: usize, row: usize, player: usize) -> usize {
    let skin = &SKINS[player];
    let column = text(con, column, row, skin.body, skin.spine[0]);
    text(con, column, row, HEAD, skin.eyes)
}

/// Where on the screen a board is drawn.
#[derive(Clone, Copy)]
pub(super) struct Painter {
    area: Rect,
    background: u8,
}

impl Painter {
    /// Puts `board` in the middle of `space`, which holds it and has a frame around it.
    pub(super) fn centered(board: &Board, space: Rect, background: u8) -> Self {
        let (width, height) = (2 * board.layout().width, board.layout().height);
        let left = space.left + (space.width() - width) / 2;
        let top = space.top + (space.height() - height) / 2;
        Self { area: Rect::new(left, top, width, height), background }
    }

    pub(super) fn all(self, con: &mut Console, board: &Board) {
        board.layout().points().for_each(|point| self.cell(con, board, point));
    }

    /// Brings the screen up to date after one step.
    pub(super) fn changes(self, con: &mut Console, board: &Board) {
        board.changed().iter().for_each(|&point| self.cell(con, board, point));
    }

    /// Marks what each crashed snake ran into, and returns the places that tell the story.
    pub(super) fn crashes(self, con: &mut Console, board: &Board) -> Vec<Rect> {
        let crashed = || board.snakes().iter().filter(|snake| snake.crash().is_some());
        let mut places = Vec::new();
        for snake in crashed() {
            let impact = self.impact(board, snake);
            text(con, impact.left, impact.top, on(YELLOW, RED) | BLINK, "☼☼");
            places.extend([impact, self.place(snake.head())]);
        }
        crashed().for_each(|snake| self.cell(con, board, snake.head()));
        places
    }

    /// The cell before a snake's head, which may lie in the frame.
    fn impact(self, board: &Board, snake: &Snake) -> Rect {
        if let Some(point) = board.layout().next(snake.head(), snake.heading) {
            return self.place(point);
        }
        let Rect { left, top, .. } = self.place(snake.head());
        let (left, top) = match snake.heading {
            Up => (left, top - 1),
            Down => (left, top + 1),
            Left => (left.saturating_sub(2), top),
            Right => (left + 2, top),
        };
        Rect::new(left, top, 2, 1)
    }

    fn place(self, point: Point) -> Rect {
        Rect::new(self.area.left + 2 * point.x, self.area.top + point.y, 2, 1)
    }

    fn cell(self, con: &mut Console, board: &Board, point: Point) {
        let on_floor = |color| on(color, self.background);
        let segment = board.segment_at(point);
        let (glyphs, attribute) = match segment {
            Some(segment) => self.segment(board, segment),
            None if board.food() == Some(point) => ("♥ ", on_floor(LIGHTRED)),
            None if board.bonus().is_some_and(|bonus| bonus.at == point) => {
                ("☼ ", on_floor(YELLOW))
            }
            None if board.layout().ground_at(point) == Ground::Wall => ("▒▒", on(LIGHTRED, BROWN)),
            None => ("  ", on_floor(LIGHTGRAY)),
        };
        let Rect { left, top, .. } = self.place(point);
        text(con, left, top, attribute, glyphs);
        if let Some(Segment { fed: true, ahead: Some(_), behind: Some(_), .. }) = segment {
            text(con, left + 1, top, attribute, "•");
        }
    }

    fn segment(self, board: &Board, segment: Segment) -> (&'static str, u8) {
        let player = usize::from(segment.player);
        let skin = &SKINS[player];
        let Some(ahead) = segment.ahead else {
            return match board.snakes()[player].event {
                Event::Moved => (skin.eyes, HEAD),
                Event::Ate | Event::TookBonus { .. } => ("^^", HEAD),
                Event::Crashed(_) => ("xx", on(WHITE, RED)),
            };
        };
        let Some(behind) = segment.behind else {
            let fading = match ahead {
                Right => "▒▓",
                Left => "▓▒",
                Up | Down => "▓▓",
            };
            return (fading, on(skin.tail, self.background));
        };
        let [across, upright, up_right, down_right, up_left, down_left] = skin.spine;
        let spine = match (ahead, behind) {
            (Left | Right, Left | Right) => across,
            (Up | Down, Up | Down) => upright,
            (Up, Right) | (Right, Up) => up_right,
            (Down, Right) | (Right, Down) => down_right,
            (Up, Left) | (Left, Up) => up_left,
            (Down, Left) | (Left, Down) => down_left,
        };
        (spine, skin.body)
    }
}
