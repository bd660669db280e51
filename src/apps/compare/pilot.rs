//! A pilot plays a port once and writes down its keys, so that a script finds the food on any seed.

use std::any::Any;
use std::cell::RefCell;
use std::collections::{HashSet, VecDeque};
use std::panic::Location;
use std::rc::Rc;

use super::data::{Data, Spot, ring_slots};
use crate::dos::console::{Host, Input, Key, Observer, Wait};
use crate::dos::screen::Screen;
use crate::games::{Game, GameName, ring, stamp};
use crate::{Console, KeyScript, Stop};

/// Clockwise from up: the step, the arrow, and stamp's letter.
const HEADINGS: [(Spot, Key, char); 4] = [
    ((0, -1), Key::UP, 'w'),
    ((1, 0), Key::RIGHT, 'd'),
    ((0, 1), Key::DOWN, 's'),
    ((-1, 0), Key::LEFT, 'a'),
];
const ANSWER_AFTER_MS: u64 = 500;
/// stamp also sleeps for 10 ms, and reads no key then.
pub(super) const SHORTEST_STEP_MS: u64 = 50;
const LONGEST_FLIGHT_MS: u64 = 600_000;

/// What to do in one step, or for some meals.
#[derive(Clone, Copy)]
pub(super) enum Order {
    Eat(usize),
    /// By quarter turns, clockwise.
    Turn(usize),
    Tap(Key),
    Straight,
}

/// The key that steers `game` as `arrow` does.
pub(super) fn steering_key(game: GameName, arrow: Key) -> Option<Key> {
    let (_, _, letter) = HEADINGS.iter().find(|(_, key, _)| *key == arrow)?;
    Some(if game == GameName::Stamp { Key::typing(*letter) } else { arrow })
}

/// The keys that carry out `orders`. `answers` has a key for each prompt, with `\r` for Enter.
pub(super) fn fly(game: &Game, seed: u32, orders: &[Order], answers: &str) -> KeyScript {
    let pilot = Rc::new(RefCell::new(Pilot {
        game: game.name(),
        orders: orders.iter().copied().collect(),
        answers: answers.chars().collect(),
        heading: if game.name() == GameName::Stamp { 3 } else { 1 },
        field: None,
        next: None,
        script: KeyScript::default(),
    }));
    let mut con = Console::new(Box::new(Cockpit(pilot.clone())), game.platform(), seed);
    con.observe(pilot.clone());
    con.stop_at(LONGEST_FLIGHT_MS);
    // However the game ends, its keys are written down.
    let _ = game.play(&mut con);
    std::mem::take(&mut pilot.borrow_mut().script)
}

struct Field {
    size: Spot,
    head: Spot,
    body: HashSet<Spot>,
    food: Option<Spot>,
}

impl Field {
    fn of(data: &Data) -> Option<Self> {
        Some(match data {
            Data::Ring(snake) => {
                let spot = |slot: usize| (snake.ring[slot].x, snake.ring[slot].y);
                let size = (ring::MAX_COL as i32, ring::MAX_ROW as i32);
                let (head, food) = (spot(snake.head_index), Some((snake.food.x, snake.food.y)));
                Self { size, head, body: ring_slots(snake).map(spot).collect(), food }
            }
            Data::Linked(nodes, food) => {
                let spot = |&(x, y): &Spot| (x / 2, y);
                let (head, food) = (spot(nodes.first()?), food.as_ref().map(spot));
                Self { size: (27, 25), head, body: nodes.iter().map(spot).collect(), food }
            }
            Data::Stamp(game) => {
                let all = |wanted: u8| {
                    let cells = game.map.as_flattened().iter().zip(0..);
                    let found = cells.filter(move |(cell, _)| **cell == wanted);
                    found.map(|(_, index)| {
                        (index % stamp::MAP_X as i32, index / stamp::MAP_X as i32)
                    })
                };
                let size = (stamp::MAP_X as i32 - 2, stamp::MAP_Y as i32 - 2);
                let head = (game.head_x as i32, game.head_y as i32);
                Self {
                    size,
                    head,
                    body: all(stamp::SNAKE).collect(),
                    food: all(stamp::APPLE).next(),
                }
            }
            Data::Canvas(_) => return None,
        })
    }

    fn free_beside(&self, (x, y): Spot, heading: usize) -> Option<Spot> {
        let ((dx, dy), ..) = HEADINGS[heading];
        let next = (x + dx, y + dy);
        let inside = (1..=self.size.0).contains(&next.0) && (1..=self.size.1).contains(&next.1);
        (inside && !self.body.contains(&next)).then_some(next)
    }

    /// The free cells that can be reached from `start`, and the steps to the food if it is one.
    fn explore(&self, start: Spot) -> (usize, Option<usize>) {
        let (mut seen, mut queue) = (HashSet::from([start]), VecDeque::from([(start, 0)]));
        let mut to_food = None;
        while let Some((spot, steps)) = queue.pop_front() {
            to_food = to_food.or((Some(spot) == self.food).then_some(steps));
            let beside = (0..4).filter_map(|heading| self.free_beside(spot, heading));
            queue.extend(beside.filter(|&next| seen.insert(next)).map(|next| (next, steps + 1)));
        }
        (seen.len(), to_food)
    }

    /// The heading with room to go on that is nearest to the food, and whether it eats.
    fn towards_food(&self, current: usize) -> Option<(usize, bool)> {
        let choices = [0, 1, 3].into_iter().filter_map(|turn| {
            let heading = (current + turn) % 4;
            let (room, to_food) = self.explore(self.free_beside(self.head, heading)?);
            let cramped = (2 * self.body.len()).saturating_sub(room);
            Some((cramped, to_food.unwrap_or(usize::MAX), heading))
        });
        let (_, to_food, heading) =
            choices.min_by_key(|&(cramped, to_food, _)| (cramped, to_food))?;
        Some((heading, to_food == 0))
    }
}

struct Pilot {
    game: GameName,
    orders: VecDeque<Order>,
    answers: VecDeque<char>,
    heading: usize,
    field: Option<Field>,
    /// The key that it is about to press, and when.
    next: Option<(u64, Key)>,
    script: KeyScript,
}

impl Pilot {
    fn steer(&mut self) -> Option<Key> {
        let field = self.field.as_ref()?;
        let heading = match self.orders.pop_front()? {
            Order::Tap(key) => {
                // A step takes one key, so a turn that cannot wait comes first.
                let blocked = field.free_beside(field.head, self.heading).is_none();
                let Some((heading, _)) = field.towards_food(self.heading).filter(|_| blocked)
                else {
                    return Some(key);
                };
                self.orders.push_front(Order::Tap(key));
                heading
            }
            Order::Straight => return None,
            Order::Turn(quarters) => (self.heading + quarters) % 4,
            Order::Eat(meals) => {
                let (heading, eats) = field.towards_food(self.heading)?;
                if meals > usize::from(eats) {
                    self.orders.push_front(Order::Eat(meals - usize::from(eats)));
                }
                heading
            }
        };
        let turned = std::mem::replace(&mut self.heading, heading) != heading;
        steering_key(self.game, HEADINGS[heading].1).filter(|_| turned)
    }
}

impl Observer for Pilot {
    fn frame(&mut self, _: &Screen, now: u64, why: Wait) -> Result<(), Stop> {
        self.next = match why {
            Wait::Key => {
                let answer = self.answers.pop_front().ok_or(Stop::WaitingForKey)?;
                let key = if answer == '\r' { Key::ENTER } else { Key::typing(answer) };
                Some((now + ANSWER_AFTER_MS, key))
            }
            Wait::Delay(ms) if ms >= SHORTEST_STEP_MS => {
                self.steer().map(|key| (now + ms / 2, key))
            }
            Wait::Delay(_) | Wait::Poll => None,
        };
        if let Some((at, key)) = self.next {
            self.script.branch(at, key);
        }
        Ok(())
    }

    fn remark(&mut self, data: &dyn Any, _: &'static Location<'static>, _: u64) {
        self.field = Data::of(data).as_ref().and_then(Field::of);
    }
}

/// Hands the pilot's keys to the Console.
struct Cockpit(Rc<RefCell<Pilot>>);

impl Host for Cockpit {
    fn wait(&mut self, _: &Screen, _: u64, deadline: u64, _: Wait) -> Result<u64, Stop> {
        Ok(self.0.borrow().next.map_or(deadline, |(at, _)| at.min(deadline)))
    }

    fn take_input(&mut self, now: u64) -> Option<Input> {
        let (_, key) = self.0.borrow_mut().next.take_if(|(at, _)| *at <= now)?;
        Some(Input::tap(key))
    }

    fn pump(&mut self, _: &Screen) -> Result<(), Stop> {
        Ok(())
    }
}
