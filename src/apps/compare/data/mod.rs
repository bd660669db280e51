//! A port's data, copied at a watch point, and its picture in text.

mod grid;
mod list;
mod picture;
mod ring;

use std::any::Any;

use list::List;
pub(super) use picture::{Picture, Slot};

use crate::games::{self, canvas, stamp};

pub(super) enum Data {
    Ring(Box<games::ring::Snake>),
    Linked(List),
    Canvas(Box<canvas::Game>),
    Stamp(Box<stamp::Game>),
    Oled(List),
}

impl Data {
    pub(super) fn of(data: &dyn Any) -> Option<Self> {
        if let Some(snake) = data.downcast_ref::<games::ring::Snake>() {
            Some(Self::Ring(Box::new(snake.clone())))
        } else if let Some(snake) = data.downcast_ref() {
            Some(Self::Linked(List::of_linked(snake)))
        } else if let Some(game) = data.downcast_ref::<canvas::Game>() {
            Some(Self::Canvas(Box::new(game.clone())))
        } else if let Some(game) = data.downcast_ref::<stamp::Game>() {
            Some(Self::Stamp(Box::new(game.clone())))
        } else {
            Some(Self::Oled(List::of_oled(data.downcast_ref()?)))
        }
    }

    /// The head's column and row on a screen of text, counted from 0.
    pub(super) fn head(&self) -> Option<(usize, usize)> {
        match self {
            Self::Ring(snake) => {
                let head = snake.ring[snake.head_index];
                on_screen((head.x - 1, head.y - 1))
            }
            Self::Linked(list) => on_screen(*list.snake.first()?),
            Self::Canvas(game) => grid::head_of_canvas(game),
            Self::Stamp(game) => Some((game.head_x, game.head_y)),
            Self::Oled(_) => None,
        }
    }

    /// The same for linked's food, which is easy to miss in so large a field.
    pub(super) fn food(&self) -> Option<(usize, usize)> {
        match self {
            Self::Linked(list) => on_screen(list.food?),
            _ => None,
        }
    }

    /// The snake's segments.
    pub(super) fn length(&self) -> usize {
        match self {
            Self::Ring(snake) => snake.length,
            Self::Linked(list) | Self::Oled(list) => list.snake.len(),
            Self::Canvas(game) => {
                game.canvas.as_flattened().iter().filter(|&&cell| cell > canvas::EMPTY).count()
            }
            Self::Stamp(game) => {
                game.map.as_flattened().iter().filter(|&&cell| cell == stamp::SNAKE).count()
            }
        }
    }

    /// For a page, which lays them out to its own width. A grid has none.
    pub(super) fn slots(&self) -> Option<Vec<Slot>> {
        match self {
            Self::Ring(snake) => Some(ring::slots(snake)),
            Self::Linked(list) | Self::Oled(list) => Some(list.slots()),
            Self::Canvas(_) | Self::Stamp(_) => None,
        }
    }

    /// Its rows fit in `size`, which is in columns and rows.
    pub(super) fn picture(&self, size: (usize, usize)) -> Picture {
        match self {
            Self::Ring(snake) => ring::picture(snake, size.0),
            Self::Linked(list) | Self::Oled(list) => list.picture(size),
            Self::Canvas(game) => grid::of_canvas(game, size),
            Self::Stamp(game) => grid::of_stamp(game, size),
        }
    }
}

fn on_screen((x, y): (i32, i32)) -> Option<(usize, usize)> {
    Some((x.try_into().ok()?, y.try_into().ok()?))
}
