//! A board on the screen, two characters to a cell.

use std::sync::Arc;

use super::board::{Board, Event, MAX_PLAYERS, MAX_SNAKES, Segment, Snake};
use super::layout::Direction::{self, Down, Left, Right, Up};
use super::layout::{GateState, Ground, Layout, Point};
use super::setup::Setup;
use super::sprites::{Markings, SPRITES, Sprite};
use super::tunnels::Mouth;
use crate::Console;
use crate::dos::screen::color::*;
use crate::dos::screen::{Lines, Rect};

/// A sprite, and the attribute that it is drawn in. A bare colour is one on black.
pub(super) type Colored = (Sprite, u8);

#[derive(Clone, Copy)]
pub(super) struct Skin {
    markings: Markings,
    color: u8,
}

impl Skin {
    pub(super) const PLAYER: Self = Self { markings: Markings::Diamonds, color: LIGHTGREEN };

    /// The piece of a live snake that leads to these sides of its cell.
    pub(super) fn piece(self, ahead: Option<Direction>, behind: Option<Direction>) -> Colored {
        let sprite = match (ahead, behind) {
            (Some(ahead), Some(behind)) => SPRITES.body(self.markings).joining(ahead, behind),
            (Some(ahead), None) => SPRITES.tail.towards(ahead),
            (None, behind) => SPRITES.head.towards(behind.map_or(Right, Direction::opposite)),
        };
        (sprite, self.color)
    }
}

/// The players' snakes, and then the computer's.
const SKINS: [Skin; MAX_SNAKES] = [
    Skin::PLAYER,
    Skin { markings: Markings::Stripes, color: LIGHTMAGENTA },
    Skin { markings: Markings::Spots, color: LIGHTCYAN },
    Skin { markings: Markings::Bands, color: YELLOW },
    Skin { markings: Markings::Scales, color: WHITE },
];
const DRAGON: Skin = Skin { markings: Markings::Spines, color: LIGHTRED };
const TUNNEL_COLORS: [u8; 4] = [LIGHTCYAN, LIGHTMAGENTA, YELLOW, WHITE];

/// The kinds of fruit take turns.
fn fruit(meals: u32) -> Colored {
    match meals % 5 {
        0 => (SPRITES.apple, LIGHTRED),
        1 => (SPRITES.cherries, LIGHTRED),
        2 => (SPRITES.grapes, LIGHTMAGENTA),
        3 => (SPRITES.strawberry, LIGHTRED),
        _ => (SPRITES.melon, LIGHTRED),
    }
}

fn bonus() -> Colored {
    (SPRITES.coin, YELLOW)
}

pub(super) fn gate(state: GateState) -> Colored {
    match state {
        GateState::Open => (SPRITES.open_gate, CYAN),
        GateState::Closing => (SPRITES.closing_gate, YELLOW),
        GateState::Shut => (SPRITES.shut_gate, YELLOW),
    }
}

/// The kinds of wall take turns too, from one maze to the next.
pub(super) fn wall(stage: usize) -> Colored {
    match stage % 4 {
        0 => (SPRITES.brick, on(RED, LIGHTGRAY)),
        1 => (SPRITES.stone, BROWN),
        2 => (SPRITES.stone, on(LIGHTBLUE, BLUE)),
        _ => (SPRITES.brick, BROWN),
    }
}

/// A faint chequer, by which to judge a turn.
pub(super) fn floor(point: Point) -> Colored {
    let is_light = (point.x + point.y).is_multiple_of(2);
    (if is_light { SPRITES.light_floor } else { SPRITES.dark_floor }, BLUE)
}

pub(super) fn tunnel_color(number: u8) -> u8 {
    TUNNEL_COLORS[usize::from(number - 1) % TUNNEL_COLORS.len()]
}

/// A thing on the field that a legend explains.
#[derive(Clone, Copy)]
pub(crate) enum Sight {
    Food,
    Bonus,
    Tunnel,
    Gate,
}

impl Sight {
    pub(crate) fn draw(self, con: &mut Console, column: usize, row: usize) {
        let mut tiles = SPRITES.tiles.to_vec();
        let mouth = Mouth::SAMPLE.sprite(Point { x: 0, y: 0 }, &mut tiles);
        con.load_tiles(&tiles.into());
        let (sprite, attribute) = match self {
            Self::Food => fruit(0),
            Self::Bonus => bonus(),
            Self::Tunnel => (mouth, tunnel_color(1)),
            Self::Gate => gate(GateState::Shut),
        };
        sprite.draw(con, column, row, attribute);
    }
}

/// Who is on a board, which decides how each snake looks.
#[derive(Clone, Copy)]
pub(super) struct Cast {
    players: usize,
    opponents: usize,
}

impl Cast {
    pub(super) fn of(setup: &Setup) -> Self {
        Self { players: setup.players, opponents: setup.opponents }
    }

    fn skin(self, snake: usize) -> Skin {
        match snake.checked_sub(self.players) {
            None => SKINS[snake],
            Some(opponent) if opponent < self.opponents => SKINS[MAX_PLAYERS + opponent],
            Some(_) => DRAGON,
        }
    }

    /// A piece of a snake's body, for a legend.
    pub(super) fn swatch(self, snake: usize) -> Vec<Colored> {
        vec![self.skin(snake).piece(Some(Right), Some(Left))]
    }

    /// As [`swatch`](Self::swatch), with a head.
    pub(super) fn sample(self, snake: usize) -> Vec<Colored> {
        let skin = self.skin(snake);
        vec![skin.piece(Some(Right), Some(Left)), skin.piece(None, Some(Left))]
    }
}

/// Draws the pieces of a legend side by side, and returns the column after them.
pub(super) fn draw_pieces(
    con: &mut Console,
    column: usize,
    row: usize,
    background: u8,
    pieces: &[Colored],
) -> usize {
    for (left, &(sprite, color)) in (column..).step_by(2).zip(pieces) {
        sprite.draw(con, left, row, on(color, background));
    }
    column + 2 * pieces.len()
}

/// Where on the screen a board is drawn, and with what.
pub(super) struct Painter {
    area: Rect,
    cast: Cast,
    /// How each cell looks with nothing on it, row by row.
    scenery: Vec<Colored>,
    /// The usual sprites, and then this board's tunnels.
    tiles: Arc<[Lines]>,
}

impl Painter {
    /// Puts `layout` in the middle of `space`, which holds it and has a frame around it.
    pub(super) fn centered(layout: &Layout, stage: usize, space: Rect, cast: Cast) -> Self {
        let (width, height) = (2 * layout.width, layout.height);
        let left = space.left + (space.width() - width) / 2;
        let top = space.top + (space.height() - height) / 2;
        let mut tiles = SPRITES.tiles.to_vec();
        let scenery = layout.points().map(|point| match layout.ground_at(point) {
            Ground::Wall => wall(stage),
            Ground::Mouth(number) => (
                Mouth::around(layout, point, number).sprite(point, &mut tiles),
                tunnel_color(number),
            ),
            Ground::Barren | Ground::Fertile | Ground::Gate(_) => floor(point),
        });
        let scenery = scenery.collect();
        Self { area: Rect::new(left, top, width, height), cast, scenery, tiles: tiles.into() }
    }

    pub(super) fn all(&self, con: &mut Console, board: &Board) {
        con.load_tiles(&self.tiles);
        for point in board.layout().points() {
            self.cell(con, board, point);
        }
    }

    /// Brings the screen up to date after one step.
    pub(super) fn changes(&self, con: &mut Console, board: &Board) {
        for &point in board.changed() {
            self.cell(con, board, point);
        }
    }

    /// Marks what each crashed snake ran into, and returns those places, which a dialog must not
    /// cover.
    pub(super) fn crashes(&self, con: &mut Console, board: &Board) -> Vec<Rect> {
        let mut places = Vec::new();
        for (_, snake) in board.wrecks() {
            let impact = self.impact(board, snake);
            SPRITES.impact.draw(con, impact.left, impact.top, on(YELLOW, RED) | BLINK);
            places.extend([impact, self.place(snake.head())]);
        }
        for (_, snake) in board.wrecks() {
            self.cell(con, board, snake.head());
        }
        places
    }

    /// The cell before a snake's head, which may lie in the frame.
    fn impact(&self, board: &Board, snake: &Snake) -> Rect {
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

    pub(super) fn place(&self, point: Point) -> Rect {
        Rect::new(self.area.left + 2 * point.x, self.area.top + point.y, 2, 1)
    }

    fn cell(&self, con: &mut Console, board: &Board, point: Point) {
        let (sprite, attribute) = match board.segment_at(point) {
            Some(segment) => self.segment(board, segment),
            None => self.ground(board, point),
        };
        let Rect { left, top, .. } = self.place(point);
        sprite.draw(con, left, top, attribute);
    }

    /// A cell with no snake in it.
    fn ground(&self, board: &Board, point: Point) -> Colored {
        if board.food() == Some(point) {
            fruit(board.meals())
        } else if board.bonus().is_some_and(|bonus| bonus.at == point) {
            bonus()
        } else if let Ground::Gate(set) = board.layout().ground_at(point) {
            gate(set.state_after(board.steps()))
        } else if let Some(snake) = board.dust_at(point) {
            (SPRITES.dust, self.cast.skin(snake).color)
        } else {
            self.scenery[board.layout().index(point)]
        }
    }

    fn segment(&self, board: &Board, segment: Segment) -> Colored {
        let number = usize::from(segment.player);
        let skin = self.cast.skin(number);
        match (segment.ahead, segment.behind) {
            (None, _) => (head(board, &board.snakes()[number]), skin.color),
            (Some(ahead), Some(behind)) if segment.fed => {
                (SPRITES.fed.joining(ahead, behind), skin.color)
            }
            (ahead, behind) => skin.piece(ahead, behind),
        }
    }
}

fn head(board: &Board, snake: &Snake) -> Sprite {
    let is_prize =
        |point| board.food() == Some(point) || board.bonus().is_some_and(|bonus| bonus.at == point);
    let sees_prize = board.layout().next(snake.head(), snake.heading).is_some_and(is_prize);
    let face = match snake.event {
        Event::Moved if sees_prize => &SPRITES.gaping_head,
        Event::Moved => &SPRITES.head,
        Event::Ate | Event::TookBonus { .. } => &SPRITES.happy_head,
        Event::Crashed(_) => &SPRITES.dead_head,
    };
    face.towards(snake.heading)
}
