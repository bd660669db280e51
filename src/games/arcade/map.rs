//! A maze in miniature, for the menu: half a character for each of its cells.

use super::layout::{GateState, Ground, Layout, Point};
use super::paint::{self, Colored};
use super::setup::Setup;
use super::sprites::{SPRITES, tile_of};
use crate::Console;
use crate::dos::screen::color::{BLUE, LIGHTGREEN};
use crate::dos::screen::{CELL_HEIGHT, Cell, Rect, cp437};

const HALF: usize = CELL_HEIGHT / 2;

/// Draws the maze at which `setup` starts.
pub(crate) fn draw_map(con: &mut Console, space: Rect, setup: &Setup) {
    let stage = setup.start - 1;
    let Ok(layout) = setup.lay_out(stage) else { return };
    let mut tiles = Vec::new();
    for upper in layout.points().filter(|point| point.y % 2 == 0) {
        let lower = Point { y: upper.y + 1, ..upper };
        let marks = [upper, lower].map(|point| Mark::at(&layout, stage, point));
        // A character has one colour, so floor beside something else is left black.
        let (nearest, color) = match marks {
            [None, None] => (' ', BLUE),
            [Some(mark), None] => ('▀', mark.color()),
            [None, Some(mark)] => ('▄', mark.color()),
            [Some(mark), Some(_)] => ('█', mark.color()),
        };
        let is_lit = |x, y: usize| match marks[y / HALF] {
            Some(mark) => mark.is_lit(x, y % HALF),
            None if marks[1 - y / HALF].is_some() => false,
            None => paint::floor([upper, lower][y / HALF]).0.is_lit(x, y),
        };
        let byte = cp437::from_char(nearest).unwrap_or(b' ');
        let cell = Cell::tile(SPRITES.tiles.len() + tiles.len(), byte, color);
        con.put(space.left + upper.x, space.top + upper.y / 2, cell);
        tiles.push(tile_of(is_lit));
    }
    con.load_tiles(&[&SPRITES.tiles[..], &tiles].concat().into());
}

/// What a cell shows, unless it is floor.
#[derive(Clone, Copy)]
enum Mark {
    /// A quarter of a sprite.
    Part(Colored),
    Shade(u8),
    Solid(u8),
}

impl Mark {
    fn at(layout: &Layout, stage: usize, point: Point) -> Option<Self> {
        let is_snake = |head: &Point| head.y == point.y && (point.x..point.x + 3).contains(&head.x);
        match layout.ground_at(point) {
            Ground::Wall => Some(Self::Part(paint::wall(stage))),
            Ground::Gate(_) => Some(Self::Part(paint::gate(GateState::Shut))),
            Ground::Mouth(number) => Some(Self::Shade(paint::tunnel_color(number))),
            _ if layout.starts.first().is_some_and(is_snake) => Some(Self::Solid(LIGHTGREEN)),
            Ground::Barren | Ground::Fertile => None,
        }
    }

    fn color(self) -> u8 {
        match self {
            Self::Part((_, attribute)) => Cell::blank(attribute).foreground(),
            Self::Shade(color) | Self::Solid(color) => color,
        }
    }

    fn is_lit(self, x: usize, y: usize) -> bool {
        match self {
            Self::Part((sprite, _)) => sprite.is_lit(x, y),
            Self::Shade(_) => (x + y).is_multiple_of(2),
            Self::Solid(_) => (1..HALF - 1).contains(&y),
        }
    }
}
