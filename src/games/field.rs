//! A port's game at a watch point, in terms that all five share. The guide and the pilot read it.

use std::any::Any;
use std::iter;

use super::{canvas, linked, oled, ring, stamp};
use crate::Key;

/// A column and a row of the field, counted from 1.
pub(super) type Spot = (i32, i32);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Heading {
    Up,
    Right,
    Down,
    Left,
}

impl Heading {
    pub(super) const CLOCKWISE: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    /// After so many quarter turns, clockwise.
    pub(super) fn turned(self, quarters: usize) -> Self {
        Self::CLOCKWISE[(self as usize + quarters) % 4]
    }

    pub(super) fn step_from(self, (x, y): Spot) -> Spot {
        match self {
            Self::Up => (x, y - 1),
            Self::Right => (x + 1, y),
            Self::Down => (x, y + 1),
            Self::Left => (x - 1, y),
        }
    }

    pub(super) fn arrow(self) -> Key {
        [Key::UP, Key::RIGHT, Key::DOWN, Key::LEFT][self as usize]
    }
}

/// Why a game has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Fate {
    Won,
    Quit,
    HitWall,
    BitItself,
    Reversed,
    HitTail,
}

#[derive(Clone, Debug)]
pub(super) struct Field {
    /// Without its walls.
    pub(super) size: Spot,
    /// Each edge leads to the opposite one.
    pub(super) wraps: bool,
    pub(super) head: Spot,
    /// The snake's cells: from the head on, or row by row if the port keeps a grid.
    pub(super) snake: Vec<Spot>,
    pub(super) length: usize,
    pub(super) food: Option<Spot>,
    pub(super) fate: Option<Fate>,
}

impl Field {
    /// `None` if `data` is no port's, or has no snake.
    pub(super) fn of(data: &dyn Any) -> Option<Self> {
        if let Some(snake) = data.downcast_ref() {
            Some(Self::of_ring(snake))
        } else if let Some(snake) = data.downcast_ref() {
            Self::of_linked(snake)
        } else if let Some(game) = data.downcast_ref() {
            Self::of_canvas(game)
        } else if let Some(game) = data.downcast_ref() {
            Some(Self::of_stamp(game))
        } else {
            Self::of_oled(data.downcast_ref()?)
        }
    }

    pub(super) fn contains(&self, (x, y): Spot) -> bool {
        (1..=self.size.0).contains(&x) && (1..=self.size.1).contains(&y)
    }

    fn new(size: Spot, head: Spot, snake: Vec<Spot>) -> Self {
        Self { size, wraps: false, head, length: snake.len(), snake, food: None, fate: None }
    }

    fn of_ring(snake: &ring::Snake) -> Self {
        // The slot that lies so many behind the head's.
        let behind = |slots: usize| {
            let slot = (snake.head_index + ring::MAX_LENGTH - slots) % ring::MAX_LENGTH;
            (snake.ring[slot].x, snake.ring[slot].y)
        };
        let head = behind(0);
        let length = snake.length.min(ring::MAX_LENGTH);
        let fate = if snake.length >= ring::MAX_LENGTH {
            Some(Fate::Won)
        } else if snake.is_alive {
            None
        } else if head == behind(2) {
            Some(Fate::Reversed)
        } else if head == behind(length) {
            Some(Fate::HitTail)
        } else {
            Some(Fate::BitItself)
        };
        let size = (ring::MAX_COL as i32, ring::MAX_ROW as i32);
        let field = Self::new(size, head, (0..length).map(behind).collect());
        Self { length: snake.length, food: Some((snake.food.x, snake.food.y)), fate, ..field }
    }

    fn of_linked(snake: &linked::Snake) -> Option<Self> {
        let spot = |node: &linked::Node| (node.x / 2, node.y);
        let fate = match snake.status {
            linked::Status::Ok => None,
            linked::Status::KillByWall => Some(Fate::HitWall),
            linked::Status::KillBySelf => Some(Fate::BitItself),
            linked::Status::EndNormal => Some(Fate::Quit),
            linked::Status::BoardFull => Some(Fate::Won),
        };
        let size = (linked::FIELD_WIDTH as i32, linked::FIELD_HEIGHT as i32);
        let field = Self::new(size, spot(snake.nodes().next()?), snake.nodes().map(spot).collect());
        Some(Self { food: snake.food.as_deref().map(spot), fate, ..field })
    }

    fn of_canvas(game: &canvas::Game) -> Option<Self> {
        let segments = || cells(&game.canvas).filter(|&(_, number)| number > canvas::EMPTY);
        let (head, _) = segments().min_by_key(|&(_, number)| number)?;
        let size = (canvas::WIDTH as i32 - 2, canvas::HIGH as i32 - 2);
        let mut field = Self::new(size, head, segments().map(|(spot, _)| spot).collect());
        if !field.contains(head) {
            field.fate = Some(Fate::HitWall);
        }
        Some(field)
    }

    fn of_stamp(game: &stamp::Game) -> Self {
        let all = |wanted: u8| {
            cells(&game.map).filter(move |&(_, cell)| cell == wanted).map(|(spot, _)| spot)
        };
        let size = (stamp::MAP_X as i32 - 2, stamp::MAP_Y as i32 - 2);
        let head = (game.head_x as i32, game.head_y as i32);
        let mut field = Self::new(size, head, all(stamp::SNAKE).collect());
        field.food = all(stamp::APPLE).next();
        // Once the game has begun, a living head has the newest stamp, or none yet.
        let newest = game.stamps.as_flattened().iter().copied().max().unwrap_or(0);
        let has_begun = newest as usize > stamp::START_LENGTH;
        if !field.contains(head) {
            field.fate = Some(Fate::HitWall);
        } else if has_begun && (1..newest).contains(&game.stamps[game.head_y][game.head_x]) {
            field.fate = Some(Fate::BitItself);
        }
        field
    }

    fn of_oled(game: &oled::Game) -> Option<Self> {
        let spot = |(x, y): oled::Place| (i32::from(x), i32::from(y));
        let fate = if game.score >= oled::WINNING_SCORE {
            Some(Fate::Won)
        } else if game.is_over {
            Some(Fate::BitItself)
        } else {
            None
        };
        let size = spot((oled::AXIS_X, oled::AXIS_Y));
        let field = Self::new(size, spot(game.places().next()?), game.places().map(spot).collect());
        Some(Self { wraps: true, food: Some(spot(game.food)), fate, ..field })
    }
}

/// Each cell of a grid that begins with its walls, so that its indexes are spots.
fn cells<T: Copy, const WIDTH: usize>(grid: &[[T; WIDTH]]) -> impl Iterator<Item = (Spot, T)> {
    iter::zip(0.., grid)
        .flat_map(|(y, row)| iter::zip(0.., row).map(move |(x, &cell)| ((x, y), cell)))
}
