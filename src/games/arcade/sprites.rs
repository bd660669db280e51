//! The drawings of `sprites.txt`, as tiles of the font.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock};

use super::layout::Direction::{self, Down, Left, Right, Up};
use crate::Console;
use crate::dos::screen::{CELL_HEIGHT, CELL_WIDTH, Cell, Lines, cp437};

/// A cell of the field is two characters wide.
pub(super) const SPRITE_WIDTH: usize = 2 * CELL_WIDTH;

pub(super) static SPRITES: LazyLock<Sprites> =
    LazyLock::new(|| Sprites::read(include_str!("sprites.txt")));

/// The glyph of one character, from its pixels.
pub(super) fn tile_of(is_lit: impl Fn(usize, usize) -> bool) -> Lines {
    std::array::from_fn(|y| (0..CELL_WIDTH).fold(0, |bits, x| bits << 1 | u16::from(is_lit(x, y))))
}

/// A drawing that fills a cell of the field.
#[derive(Clone, Copy)]
pub(super) struct Sprite {
    /// The tile of its left half. The next one is the right half.
    tile: usize,
    /// What a terminal shows in its place.
    nearest: [u8; 2],
}

impl Sprite {
    /// Adds a drawing to `tiles`. `nearest` is two characters of CP437.
    pub(super) fn add(
        tiles: &mut Vec<Lines>,
        nearest: &str,
        is_lit: impl Fn(usize, usize) -> bool,
    ) -> Self {
        let tile = tiles.len();
        for left in [0, CELL_WIDTH] {
            tiles.push(tile_of(|x, y| is_lit(left + x, y)));
        }
        let mut bytes = nearest.chars().filter_map(cp437::from_char);
        Self { tile, nearest: std::array::from_fn(|_| bytes.next().unwrap_or(b' ')) }
    }

    /// Whether a pixel of the left half has the text colour. It must be one of [`SPRITES`].
    pub(super) fn is_lit(self, x: usize, y: usize) -> bool {
        SPRITES.tiles[self.tile][y] >> (CELL_WIDTH - 1 - x) & 1 != 0
    }

    /// The screen must have been given the tiles that it was added to.
    pub(super) fn draw(self, con: &mut Console, column: usize, row: usize, attribute: u8) {
        for (half, byte) in self.nearest.into_iter().enumerate() {
            con.put(column + half, row, Cell::tile(self.tile + half, byte, attribute));
        }
    }
}

/// A sprite for each way that a thing can face, in the order of [`Direction::ALL`].
pub(super) struct Facing([Sprite; 4]);

impl Facing {
    pub(super) fn towards(&self, direction: Direction) -> Sprite {
        self.0[direction as usize]
    }
}

/// The two straight pieces of a body, and its four bends.
pub(super) struct Body([Sprite; 6]);

impl Body {
    const PIECES: [&str; 6] =
        ["across", "upright", "up-right", "down-right", "up-left", "down-left"];

    /// The piece that joins two sides of its cell.
    pub(super) fn joining(&self, one: Direction, other: Direction) -> Sprite {
        let [across, upright, up_right, down_right, up_left, down_left] = self.0;
        match (one, other) {
            (Left | Right, Left | Right) => across,
            (Up | Down, Up | Down) => upright,
            (Up, Right) | (Right, Up) => up_right,
            (Down, Right) | (Right, Down) => down_right,
            (Up, Left) | (Left, Up) => up_left,
            (Down, Left) | (Left, Down) => down_left,
        }
    }
}

/// The pattern on a snake's back, which tells it from the others on a monochrome monitor too.
#[derive(Clone, Copy)]
pub(super) enum Markings {
    Diamonds,
    Stripes,
    Bands,
    Spots,
    Scales,
    Spines,
}

pub(super) struct Sprites {
    pub(super) tiles: Arc<[Lines]>,
    /// In the order of [`Markings`].
    bodies: [Body; 6],
    /// A piece with a meal in it.
    pub(super) fed: Body,
    pub(super) head: Facing,
    /// The head with food right before it.
    pub(super) gaping_head: Facing,
    pub(super) happy_head: Facing,
    pub(super) dead_head: Facing,
    /// It faces the rest of the body.
    pub(super) tail: Facing,
    pub(super) apple: Sprite,
    pub(super) cherries: Sprite,
    pub(super) strawberry: Sprite,
    pub(super) grapes: Sprite,
    pub(super) melon: Sprite,
    pub(super) coin: Sprite,
    pub(super) light_floor: Sprite,
    pub(super) dark_floor: Sprite,
    pub(super) brick: Sprite,
    pub(super) stone: Sprite,
    pub(super) open_gate: Sprite,
    pub(super) closing_gate: Sprite,
    pub(super) shut_gate: Sprite,
    pub(super) dust: Sprite,
    pub(super) impact: Sprite,
}

impl Sprites {
    pub(super) fn body(&self, markings: Markings) -> &Body {
        &self.bodies[markings as usize]
    }

    fn read(text: &str) -> Self {
        let mut tiles = Vec::new();
        let named = read_strips(text, &mut tiles);
        let one = |name: &str| named[name];
        let body = |name| Body(Body::PIECES.map(|piece| one(&format!("{name}.{piece}"))));
        let facing =
            |name| Facing(["up", "down", "left", "right"].map(|way| one(&format!("{name}.{way}"))));
        Self {
            tiles: tiles.into(),
            bodies: ["diamonds", "stripes", "bands", "spots", "scales", "spines"].map(body),
            fed: body("fed"),
            head: facing("head"),
            gaping_head: facing("gape"),
            happy_head: facing("happy"),
            dead_head: facing("dead"),
            tail: facing("tail"),
            apple: one("apple"),
            cherries: one("cherries"),
            strawberry: one("strawberry"),
            grapes: one("grapes"),
            melon: one("melon"),
            coin: one("coin"),
            light_floor: one("floor.light"),
            dark_floor: one("floor.dark"),
            brick: one("brick"),
            stone: one("stone"),
            open_gate: one("gate.open"),
            closing_gate: one("gate.closing"),
            shut_gate: one("gate.shut"),
            dust: one("dust"),
            impact: one("impact"),
        }
    }
}

/// Adds every drawing of the file to `tiles`, and returns the sprites by name.
fn read_strips<'a>(text: &'a str, tiles: &mut Vec<Lines>) -> HashMap<&'a str, Sprite> {
    let lines: Vec<Vec<&str>> = (text.lines())
        .filter(|line| !line.is_empty() && !line.starts_with(';'))
        .map(|line| line.split_whitespace().collect())
        .collect();
    let mut named = HashMap::new();
    for [names, nearest, rows @ ..] in lines.as_chunks::<{ 2 + CELL_HEIGHT }>().0 {
        for (index, &name) in names.iter().enumerate() {
            let is_lit = |x: usize, y: usize| rows[y][index].as_bytes()[x] == b'#';
            named.insert(name, Sprite::add(tiles, &nearest[index].replace('_', " "), is_lit));
        }
    }
    named
}
