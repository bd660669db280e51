//! A board on the screen, two characters to a cell.

use super::layout::Direction::{self, Down, Left, Right, Up};
use super::layout::{GateState, Ground, Point};
use super::rules::{Board, Event, MAX_PLAYERS, MAX_SNAKES, Segment, Snake};
use super::setup::Setup;
use crate::Console;
use crate::dos::screen::Rect;
use crate::dos::screen::color::*;
use crate::tui::draw::text;

/// How a snake looks. They differ in their glyphs too, for a monochrome monitor.
struct Skin {
    /// The body's glyphs: horizontal, vertical, then the bends up-right, down-right, up-left and
    /// down-left. The line in them shows which cells are joined where coils touch.
    spine: [&'static str; 6],
    body: u8,
    head: u8,
    /// The colour of the tail's shading.
    tail: u8,
}

const PLAYER_HEAD: u8 = on(BLACK, LIGHTGRAY);
const OPPONENT_HEAD: u8 = on(YELLOW, BLACK);

/// The players' snakes, and then the computer's.
const SKINS: [Skin; MAX_SNAKES] = [
    Skin {
        spine: ["──", "│ ", "└─", "┌─", "┘ ", "┐ "],
        body: on(YELLOW, GREEN),
        head: PLAYER_HEAD,
        tail: GREEN,
    },
    Skin {
        spine: ["══", "║ ", "╚═", "╔═", "╝ ", "╗ "],
        body: on(WHITE, MAGENTA),
        head: PLAYER_HEAD,
        tail: MAGENTA,
    },
    Skin { spine: ["♦♦"; 6], body: on(WHITE, CYAN), head: OPPONENT_HEAD, tail: CYAN },
    Skin { spine: ["≡≡"; 6], body: on(LIGHTRED, BLACK), head: OPPONENT_HEAD, tail: LIGHTRED },
    Skin { spine: ["≈≈"; 6], body: on(BLUE, LIGHTGRAY), head: OPPONENT_HEAD, tail: LIGHTGRAY },
];
const DRAGON: Skin =
    Skin { spine: ["▲▲"; 6], body: on(LIGHTRED, BLACK), head: on(YELLOW, RED), tail: RED };

/// In rules 1 a head looks the same whichever way it goes.
const FIRST_EYES: [&str; MAX_PLAYERS] = ["°°", "ΘΘ"];
pub(crate) const FOOD: (&str, u8) = ("♥♥", on(WHITE, RED));
pub(crate) const BONUS: (&str, u8) = ("$$", on(YELLOW, BLACK));
pub(crate) const GATE: (&str, u8) = ("╬╬", on(YELLOW, BROWN));
pub(crate) const TUNNEL: (&str, u8) = (TUNNELS[0], on(TUNNEL_COLORS[0], BLACK));
const TUNNELS: [&str; 9] = ["11", "22", "33", "44", "55", "66", "77", "88", "99"];
const TUNNEL_COLORS: [u8; 4] = [LIGHTCYAN, LIGHTMAGENTA, LIGHTGREEN, WHITE];

/// Who is on a board, which decides how each snake looks.
#[derive(Clone, Copy)]
pub(super) struct Cast {
    first_rules: bool,
    players: usize,
    opponents: usize,
}

impl Cast {
    pub(super) fn of(setup: &Setup) -> Self {
        let first_rules = setup.has_first_rules();
        Self { first_rules, players: setup.players, opponents: setup.opponents }
    }

    fn skin(self, snake: usize) -> &'static Skin {
        match snake.checked_sub(self.players) {
            None => &SKINS[snake],
            Some(opponent) if opponent < self.opponents => &SKINS[MAX_PLAYERS + opponent],
            Some(_) => &DRAGON,
        }
    }

    fn face(self, snake: usize, heading: Direction) -> &'static str {
        match heading {
            _ if self.first_rules => FIRST_EYES[snake],
            Up => "°°",
            Down => "oo",
            Left => "◄°",
            Right => "°►",
        }
    }

    /// A piece of a snake's body, for a legend. Returns the column after it.
    pub(super) fn swatch(
        self,
        con: &mut Console,
        column: usize,
        row: usize,
        snake: usize,
    ) -> usize {
        text(con, column, row, self.skin(snake).body, self.skin(snake).spine[0])
    }

    /// As [`swatch`], with a head.
    pub(super) fn sample(
        self,
        con: &mut Console,
        column: usize,
        row: usize,
        snake: usize,
    ) -> usize {
        let column = self.swatch(con, column, row, snake);
        text(con, column, row, self.skin(snake).head, self.face(snake, Right))
    }
}

/// Where on the screen a board is drawn.
#[derive(Clone, Copy)]
pub(super) struct Painter {
    area: Rect,
    background: u8,
    cast: Cast,
}

impl Painter {
    /// Puts `board` in the middle of `space`, which holds it and has a frame around it.
    pub(super) fn centered(board: &Board, space: Rect, background: u8, cast: Cast) -> Self {
        let (width, height) = (2 * board.layout().width, board.layout().height);
        let left = space.left + (space.width() - width) / 2;
        let top = space.top + (space.height() - height) / 2;
        Self { area: Rect::new(left, top, width, height), background, cast }
    }

    pub(super) fn all(self, con: &mut Console, board: &Board) {
        board.layout().points().for_each(|point| self.cell(con, board, point));
    }

    /// Brings the screen up to date after one step.
    pub(super) fn changes(self, con: &mut Console, board: &Board) {
        board.changed().iter().for_each(|&point| self.cell(con, board, point));
    }

    /// Marks what each crashed snake ran into, and returns those places, which a dialog must not
    /// cover.
    pub(super) fn crashes(self, con: &mut Console, board: &Board) -> Vec<Rect> {
        let crashed = || board.wrecks().map(|(_, snake)| snake);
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

    pub(super) fn place(self, point: Point) -> Rect {
        Rect::new(self.area.left + 2 * point.x, self.area.top + point.y, 2, 1)
    }

    fn cell(self, con: &mut Console, board: &Board, point: Point) {
        let segment = board.segment_at(point);
        let (glyphs, attribute) = match segment {
            Some(segment) => self.segment(board, segment),
            None => self.ground(board, point),
        };
        let Rect { left, top, .. } = self.place(point);
        text(con, left, top, attribute, glyphs);
        if let Some(Segment { fed: true, ahead: Some(_), behind: Some(_), .. }) = segment {
            text(con, left + 1, top, attribute, "•");
        }
    }

    /// A cell with no snake in it.
    fn ground(self, board: &Board, point: Point) -> (&'static str, u8) {
        let on_floor = |glyphs, color| (glyphs, on(color, self.background));
        if board.food() == Some(point) {
            return if self.cast.first_rules { on_floor("♥ ", LIGHTRED) } else { FOOD };
        }
        if board.bonus().is_some_and(|bonus| bonus.at == point) {
            return if self.cast.first_rules { on_floor("☼ ", YELLOW) } else { BONUS };
        }
        match board.layout().ground_at(point) {
            Ground::Wall => ("▒▒", on(LIGHTRED, BROWN)),
            Ground::Gate(gate) => match gate.state_after(board.steps()) {
                GateState::Open => on_floor("··", LIGHTCYAN),
                GateState::Closing => on_floor("░░", YELLOW),
                GateState::Shut => GATE,
            },
            Ground::Mouth(number) => {
                let index = usize::from(number - 1);
                (TUNNELS[index], on(TUNNEL_COLORS[index % TUNNEL_COLORS.len()], BLACK))
            }
            Ground::Barren | Ground::Fertile => match board.dust_at(point) {
                Some(snake) => on_floor("∙°", self.cast.skin(snake).tail),
                None => on_floor("  ", LIGHTGRAY),
            },
        }
    }

    fn segment(self, board: &Board, segment: Segment) -> (&'static str, u8) {
        let player = usize::from(segment.player);
        let (skin, snake) = (self.cast.skin(player), &board.snakes()[player]);
        let Some(ahead) = segment.ahead else {
            return match snake.event {
                Event::Moved => (self.cast.face(player, snake.heading), skin.head),
                Event::Ate | Event::TookBonus { .. } => ("^^", skin.head),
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
