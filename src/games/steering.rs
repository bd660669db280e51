//! Which way a port's snake should go: to the food, or back to the field.

use std::collections::VecDeque;

use super::field::{Field, Heading, Spot};

/// Straight on, right and left, as quarter turns.
pub(super) const TURNS: [usize; 3] = [0, 1, 3];

/// The cells that the head may still enter.
#[derive(Clone)]
struct Room<'a> {
    field: &'a Field,
    is_taken: Vec<bool>,
}

impl<'a> Room<'a> {
    fn new(field: &'a Field) -> Self {
        let mut room =
            Self { field, is_taken: vec![false; (field.size.0 * field.size.1) as usize] };
        for &spot in &field.snake {
            room.take(spot);
        }
        room
    }

    /// Takes a cell, and returns whether it was free.
    fn take(&mut self, (x, y): Spot) -> bool {
        if !self.field.contains((x, y)) {
            return false;
        }
        let index = (y - 1) * self.field.size.0 + (x - 1);
        !std::mem::replace(&mut self.is_taken[index as usize], true)
    }

    /// What lies beyond `start`, or `None` if that is not free.
    fn explore(mut self, start: Spot) -> Option<Prospect> {
        if !self.take(start) {
            return None;
        }
        let mut prospect = Prospect { cells: 0, steps_to_food: None };
        let mut queue = VecDeque::from([(start, 0)]);
        while let Some((spot, steps)) = queue.pop_front() {
            prospect.cells += 1;
            if Some(spot) == self.field.food {
                prospect.steps_to_food = Some(steps);
            }
            for heading in Heading::CLOCKWISE {
                let next = beside(self.field, spot, heading);
                if self.take(next) {
                    queue.push_back((next, steps + 1));
                }
            }
        }
        Some(prospect)
    }
}

struct Prospect {
    cells: usize,
    steps_to_food: Option<usize>,
}

/// The cell that a step from `spot` leads to.
pub(super) fn beside(field: &Field, spot: Spot, heading: Heading) -> Spot {
    let (x, y) = heading.step_from(spot);
    if field.wraps {
        ((x - 1).rem_euclid(field.size.0) + 1, (y - 1).rem_euclid(field.size.1) + 1)
    } else {
        (x, y)
    }
}

pub(super) fn is_blocked(field: &Field, heading: Heading) -> bool {
    !Room::new(field).take(beside(field, field.head, heading))
}

/// Of the headings with room to go on, the one nearest to the food. The first of `turns` wins a tie.
pub(super) fn towards_food(field: &Field, current: Heading, turns: [usize; 3]) -> Option<Heading> {
    let room = Room::new(field);
    let choices = turns.into_iter().filter_map(|turn| {
        let heading = current.turned(turn);
        Some((heading, room.clone().explore(beside(field, field.head, heading))?))
    });
    let best = choices.min_by_key(|(_, prospect)| {
        let cells_short = (2 * field.snake.len()).saturating_sub(prospect.cells);
        (cells_short, prospect.steps_to_food.unwrap_or(usize::MAX))
    });
    best.map(|(heading, _)| heading)
}

/// The turns that head a stray snake for the field: none if it is on its way, and two if it must
/// turn round.
pub(super) fn way_back(field: &Field, mut heading: Heading) -> Vec<Heading> {
    let (width, height) = field.size;
    let distance = |(x, y): Spot| (x - x.clamp(1, width)).abs() + (y - y.clamp(1, height)).abs();
    let from_middle = |(x, y): Spot| (2 * x - width - 1).abs() + (2 * y - height - 1).abs();
    let mut head = field.head;
    let mut turns = Vec::new();
    // Its own body can lie in the way for as many steps as it is long.
    for _ in 0..field.length {
        let choices = TURNS.into_iter().map(|turn| heading.turned(turn));
        let free = choices.filter(|choice| !field.snake.contains(&choice.step_from(head)));
        let best = free.min_by_key(|&choice| {
            let next = choice.step_from(head);
            (distance(next), choice != heading, from_middle(next))
        });
        let Some(best) = best else { break };
        if best != heading {
            turns.push(best);
        }
        if turns.len() == 2 || distance(best.step_from(head)) < distance(head) {
            break;
        }
        heading = best;
        head = best.step_from(head);
    }
    turns
}

#[cfg(test)]
mod tests {
    use super::Heading::{Down, Left, Right, Up};
    use super::*;

    /// A field of 20 by 15 with a straight snake of 4.
    fn field(head: Spot, heading: Heading) -> Field {
        let back = heading.turned(2);
        let snake = std::iter::successors(Some(head), |&spot| Some(back.step_from(spot)));
        let snake = snake.take(4).collect();
        Field { size: (20, 15), wraps: false, head, snake, length: 4, food: None, fate: None }
    }

    #[test]
    fn the_way_back_is_never_a_reverse_and_turns_towards_the_middle() {
        let way = |head, heading| way_back(&field(head, heading), heading);
        assert_eq!(way((5, -2), Up), [Right, Down]);
        assert_eq!(way((18, -2), Up), [Left, Down]);
        assert_eq!(way((25, 1), Right), [Down, Left]);
        assert_eq!(way((5, -2), Right), [Down]);
        assert_eq!(way((5, -2), Down), []);
    }

    #[test]
    fn following_the_way_back_leads_to_the_field_from_anywhere() {
        for start in (-9..30).flat_map(|x| (-9..25).map(move |y| (x, y))) {
            for mut heading in Heading::CLOCKWISE {
                let mut field = field(start, heading);
                let mut steps = 0;
                while !field.contains(field.head) {
                    heading = way_back(&field, heading).first().copied().unwrap_or(heading);
                    field.head = heading.step_from(field.head);
                    assert!(!field.snake.contains(&field.head) && steps < 30, "from {start:?}");
                    field.snake.rotate_right(1);
                    field.snake[0] = field.head;
                    steps += 1;
                }
            }
        }
    }

    #[test]
    fn the_food_is_sought_across_an_edge_that_wraps() {
        let walled = Field { food: Some((5, 15)), ..field((5, 1), Right) };
        assert_eq!(towards_food(&walled, Right, TURNS), Some(Down));
        assert_eq!(towards_food(&Field { wraps: true, ..walled }, Right, TURNS), Some(Up));
    }
}
