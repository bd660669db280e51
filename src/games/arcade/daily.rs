//! The day's game: a maze and a list of places for food that follow from the date alone.
//! Recordings depend on every choice here.

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::Offset;

use super::FIELD_SIZE;
use super::dice::Dice;
use super::layout::{Ground, Layout, Point};
use crate::dos::screen::Rect;

/// The top left quarter of the field, with the middle column. The other three mirror it.
const QUARTER: (usize, usize) = (FIELD_SIZE.0.div_ceil(2), FIELD_SIZE.1 / 2);
/// The floor that is left around each piece, so that a snake can pass and turn everywhere.
const CLEARANCE: usize = 2;
const START: Point = Point { x: 4, y: QUARTER.1 - 1 };
/// The snake, and its first steps.
const RUNWAY: Rect = Rect::new(0, START.y, 11, 1);
const TRIES_A_PIECE: usize = 30;
const WALLS_A_QUARTER: usize = 5;

/// The rows of a piece of a maze.
type Piece = &'static [&'static str];

const WALLS: [Piece; 10] = [
    &["#####"],
    &["#########"],
    &["#", "#", "#", "#"],
    &["##", "##"],
    &["######", "#.....", "#.....", "#....."],
    &["...#", "...#", "####"],
    &["#####", "..#..", "..#.."],
    &[".#.", "###", ".#."],
    &["....##", "..###.", "###..."],
    &["##....", ".###..", "...###"],
];
const GATES: [Piece; 4] = [
    &["##---##", "#.....#", "#.....#", "#.....#"],
    &["#####", "=....", "=....", "#####"],
    &["###----###"],
    &["#", "=", "=", "=", "#"],
];
const MOUTHS: [Piece; 3] = [&["111", "111", "111"], &["1", "1", "1"], &["111"]];

/// The day in UTC of a time in seconds since 1970, such as a seed.
pub(crate) fn day_of(seconds: u32) -> Date {
    let time = Timestamp::from_second(seconds.into()).unwrap_or(Timestamp::UNIX_EPOCH);
    Offset::UTC.to_datetime(time).date()
}

/// The date as a number such as 20270102.
pub(super) fn number(day: Date) -> u64 {
    let [month, day_of_month] = [day.month(), day.day()].map(i64::from);
    (i64::from(day.year()) * 10_000 + month * 100 + day_of_month).unsigned_abs()
}

/// The day's maze, in the form of a maze's file.
pub(super) fn maze(day: Date) -> String {
    let mut quarter = Quarter {
        cells: [[b'.'; QUARTER.0]; QUARTER.1],
        taken: vec![RUNWAY],
        dice: Dice::new(number(day)),
    };
    // Two days in three have gates, and as many have tunnels.
    if !quarter.dice.one_in(3) {
        quarter.add_one_of(&GATES);
    }
    quarter.add_one_of(&WALLS);
    if !quarter.dice.one_in(3) {
        quarter.add_one_of(&MOUTHS);
    }
    for _ in 1..WALLS_A_QUARTER {
        quarter.add_one_of(&WALLS);
    }
    let (width, height) = FIELD_SIZE;
    let row = |y| (0..width).map(|x| quarter.mirrored(Point { x, y })).chain(['\n']).collect();
    (0..height).map(row).collect::<Vec<String>>().concat()
}

/// Every place that food can have, in the day's order.
pub(super) fn places(day: Date, layout: &Layout) -> Vec<Point> {
    let mut dice = Dice::new(!number(day));
    let is_fertile = |&point: &Point| layout.ground_at(point) == Ground::Fertile;
    let mut places: Vec<_> = layout.points().filter(is_fertile).collect();
    for last in (1..places.len()).rev() {
        places.swap(last, dice.below(last + 1));
    }
    places
}

struct Quarter {
    cells: [[u8; QUARTER.0]; QUARTER.1],
    taken: Vec<Rect>,
    dice: Dice,
}

impl Quarter {
    /// Adds nothing if it finds no room.
    fn add_one_of(&mut self, pieces: &[Piece]) {
        for _ in 0..TRIES_A_PIECE {
            let piece = pieces[self.dice.below(pieces.len())];
            let (width, height) = (piece[0].len(), piece.len());
            let left = CLEARANCE + self.dice.below(QUARTER.0 - CLEARANCE - width + 1);
            let top = CLEARANCE + self.dice.below(QUARTER.1 - CLEARANCE - height + 1);
            let area = Rect::new(left, top, width, height);
            if self.has_room_for(piece, area) {
                for (cells, row) in self.cells[top..].iter_mut().zip(piece) {
                    cells[left..area.right].copy_from_slice(row.as_bytes());
                }
                self.taken.push(area);
                return;
            }
        }
    }

    fn has_room_for(&self, piece: Piece, area: Rect) -> bool {
        let is_apart = |other: &Rect| {
            area.left >= other.right + CLEARANCE
                || other.left >= area.right + CLEARANCE
                || area.top >= other.bottom + CLEARANCE
                || other.top >= area.bottom + CLEARANCE
        };
        // A bar or a block may join its mirror image. Another shape could close a room that way.
        let may_join = piece.iter().all(|row| row.bytes().all(|cell| cell == b'#'));
        let is_clear_of_mirrors = area.right + 1 < QUARTER.0 && area.bottom < QUARTER.1;
        (may_join || is_clear_of_mirrors) && self.taken.iter().all(is_apart)
    }

    /// The symbol at a point of the whole field.
    fn mirrored(&self, point: Point) -> char {
        let x = point.x.min(FIELD_SIZE.0 - 1 - point.x);
        let y = point.y.min(FIELD_SIZE.1 - 1 - point.y);
        // Opposite corners share a tunnel, and their gates open together.
        let is_mirrored_once = (x == point.x) != (y == point.y);
        match self.cells[y][x] {
            _ if point == START => '>',
            b'1' if is_mirrored_once => '2',
            b'-' if is_mirrored_once => '=',
            b'=' if is_mirrored_once => '-',
            symbol => char::from(symbol),
        }
    }
}
