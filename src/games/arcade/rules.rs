//! Snakes, food and collisions on a field of any size, with no drawing and no clock.
//!
//! Each part of a step takes constant time: a body is a ring buffer, a collision test looks at one
//! cell of a grid, and food is drawn from a list of the free cells.

use std::collections::VecDeque;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::layout::{Direction, Ground, Layout, Point};

pub(crate) const START_LENGTH: usize = 4;
pub(crate) const SEGMENTS_A_MEAL: usize = 3;
pub(crate) const BONUS_STEPS: u32 = 48;
pub(crate) const MAX_PLAYERS: usize = 2;
const MEALS_A_BONUS: u32 = 4;
const MAX_QUEUED_TURNS: usize = 4;

/// One cell of a snake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Segment {
    pub(crate) player: u8,
    /// The way to the next segment towards the head, which itself has none.
    pub(crate) ahead: Option<Direction>,
    /// The way to the next segment towards the tail, which itself has none.
    pub(crate) behind: Option<Direction>,
    /// A meal was swallowed here.
    pub(crate) fed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Crash {
    Wall,
    Itself,
    Rival,
    HeadOn,
}

/// What a snake's last step came to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    Moved,
    Ate,
    TookBonus { steps_left: u32 },
    Crashed(Crash),
}

#[derive(Clone, Debug)]
pub(crate) struct Snake {
    /// From head to tail, and never empty.
    body: VecDeque<Point>,
    turns: VecDeque<Direction>,
    pub(crate) heading: Direction,
    /// For how many more steps the tail stays where it is.
    pub(crate) growth: usize,
    pub(crate) event: Event,
}

impl Snake {
    pub(crate) fn head(&self) -> Point {
        self.body[0]
    }

    pub(crate) fn tail(&self) -> Point {
        self.body[self.body.len() - 1]
    }

    pub(crate) fn length(&self) -> usize {
        self.body.len()
    }

    pub(crate) fn crash(&self) -> Option<Crash> {
        if let Event::Crashed(crash) = self.event { Some(crash) } else { None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Bonus {
    pub(crate) at: Point,
    pub(crate) steps_left: u32,
}

#[derive(Clone, Debug)]
pub(crate) struct Board {
    layout: Layout,
    segments: Vec<Option<Segment>>,
    /// The fertile cells with no snake on them, in no order.
    free: Vec<Point>,
    /// Each free cell's position in `free`.
    slots: Vec<usize>,
    snakes: Vec<Snake>,
    food: Option<Point>,
    bonus: Option<Bonus>,
    meals: u32,
    changed: Vec<Point>,
    /// Unlike `StdRng`, it gives the same numbers in every release and on every platform.
    generator: Xoshiro256PlusPlus,
}

impl Board {
    /// A snake of `length` on each of the layout's starts, facing right. What does not fit in a
    /// line behind its head grows as it moves.
    pub(crate) fn new(layout: Layout, length: usize, seed: u64) -> Self {
        let mut board = Self {
            segments: vec![None; layout.area()],
            free: Vec::with_capacity(layout.area()),
            slots: vec![0; layout.area()],
            snakes: Vec::new(),
            food: None,
            bonus: None,
            meals: 0,
            changed: Vec::new(),
            generator: Xoshiro256PlusPlus::seed_from_u64(seed),
            layout,
        };
        board.layout.points().for_each(|point| board.vacate(point));
        for head in board.layout.starts.clone() {
            board.add_snake(head, length);
        }
        board.place_food();
        board
    }

    fn add_snake(&mut self, head: Point, length: usize) {
        let further_back = |&point: &Point| {
            self.layout.next(point, Direction::Left).filter(|at| !self.layout.starts.contains(at))
        };
        let mut body = VecDeque::with_capacity(self.layout.area());
        body.extend(std::iter::successors(Some(head), further_back).take(length));
        for (number, &point) in body.iter().enumerate() {
            let ahead = (number > 0).then_some(Direction::Right);
            let behind = (number + 1 < body.len()).then_some(Direction::Left);
            let player = self.snakes.len() as u8;
            self.occupy(point, Segment { player, ahead, behind, fed: false });
        }
        self.snakes.push(Snake {
            growth: length - body.len(),
            body,
            turns: VecDeque::new(),
            heading: Direction::Right,
            event: Event::Moved,
        });
    }

    pub(crate) fn layout(&self) -> &Layout {
        &self.layout
    }

    pub(crate) fn snakes(&self) -> &[Snake] {
        &self.snakes
    }

    pub(crate) fn segment_at(&self, point: Point) -> Option<Segment> {
        self.segments[self.layout.index(point)]
    }

    /// There is none once the board is full.
    pub(crate) fn food(&self) -> Option<Point> {
        self.food
    }

    pub(crate) fn bonus(&self) -> Option<Bonus> {
        self.bonus
    }

    /// The cells that the last step changed.
    pub(crate) fn changed(&self) -> &[Point] {
        &self.changed
    }

    pub(crate) fn has_crash(&self) -> bool {
        self.snakes.iter().any(|snake| snake.crash().is_some())
    }

    pub(crate) fn is_over(&self) -> bool {
        self.food.is_none() || self.has_crash()
    }

    /// Queues a turn, unless it repeats or reverses the last one. Each step takes one.
    pub(crate) fn steer(&mut self, player: usize, direction: Direction) {
        let Snake { turns, heading, .. } = &mut self.snakes[player];
        let last = *turns.back().unwrap_or(heading);
        if direction != last && direction != last.opposite() && turns.len() < MAX_QUEUED_TURNS {
            turns.push_back(direction);
        }
    }

    /// Moves every snake at once. If one of them crashes, none moves.
    pub(crate) fn step(&mut self) {
        self.changed.clear();
        if self.is_over() {
            return;
        }
        let players = 0..self.snakes.len();
        let mut targets = [None; MAX_PLAYERS];
        for (snake, target) in self.snakes.iter_mut().zip(&mut targets) {
            snake.heading = snake.turns.pop_front().unwrap_or(snake.heading);
            *target = self.layout.next(snake.head(), snake.heading);
        }
        for player in players.clone() {
            self.snakes[player].event = self.foresee(player, targets);
            self.changed.push(self.snakes[player].head());
        }
        if self.has_crash() {
            return;
        }
        // Tails go first, so that a head can take the cell that one has left.
        players.for_each(|player| self.pull_tail(player));
        for (player, target) in targets.into_iter().flatten().enumerate() {
            self.push_head(player, target);
        }
        self.age_bonus();
        if self.snakes.iter().any(|snake| snake.event == Event::Ate) {
            self.meals += 1;
            self.place_food();
            if self.meals.is_multiple_of(MEALS_A_BONUS) && self.bonus.is_none() {
                self.place_bonus();
            }
        }
    }

    fn foresee(&self, player: usize, targets: [Option<Point>; MAX_PLAYERS]) -> Event {
        let Some(target) = targets[player] else {
            return Event::Crashed(Crash::Wall);
        };
        if targets[0] == targets[1] {
            return Event::Crashed(Crash::HeadOn);
        }
        if let Some(segment) = self.segment_at(target) {
            let owner = usize::from(segment.player);
            let grows = self.snakes[owner].growth > 0 || targets[owner] == self.food;
            if segment.behind.is_some() || grows {
                let facing = targets[owner] == Some(self.snakes[player].head());
                return Event::Crashed(match segment.ahead {
                    _ if owner == player => Crash::Itself,
                    None if facing => Crash::HeadOn,
                    _ => Crash::Rival,
                });
            }
        }
        match self.bonus {
            _ if self.food == Some(target) => Event::Ate,
            Some(Bonus { at, steps_left }) if at == target => Event::TookBonus { steps_left },
            _ => Event::Moved,
        }
    }

    fn pull_tail(&mut self, player: usize) {
        let snake = &mut self.snakes[player];
        if snake.event == Event::Ate {
            snake.growth += SEGMENTS_A_MEAL;
        }
        if snake.growth > 0 {
            snake.growth -= 1;
        } else if let Some(left) = snake.body.pop_back() {
            let tail = snake.tail();
            self.vacate(left);
            self.relink(tail, |segment| segment.behind = None);
        }
    }

    fn push_head(&mut self, player: usize, target: Point) {
        let snake = &mut self.snakes[player];
        let (neck, heading, fed) = (snake.head(), snake.heading, snake.event == Event::Ate);
        snake.body.push_front(target);
        self.relink(neck, |segment| segment.ahead = Some(heading));
        let behind = Some(heading.opposite());
        self.occupy(target, Segment { player: player as u8, ahead: None, behind, fed });
    }

    fn relink(&mut self, point: Point, change: impl FnOnce(&mut Segment)) {
        if let Some(segment) = &mut self.segments[self.layout.index(point)] {
            change(segment);
        }
        self.changed.push(point);
    }

    fn occupy(&mut self, point: Point, segment: Segment) {
        let index = self.layout.index(point);
        self.segments[index] = Some(segment);
        self.changed.push(point);
        if self.layout.ground[index] == Ground::Fertile {
            let slot = self.slots[index];
            self.free.swap_remove(slot);
            if let Some(&moved) = self.free.get(slot) {
                self.slots[self.layout.index(moved)] = slot;
            }
        }
    }

    fn vacate(&mut self, point: Point) {
        let index = self.layout.index(point);
        self.segments[index] = None;
        self.changed.push(point);
        if self.layout.ground[index] == Ground::Fertile {
            self.slots[index] = self.free.len();
            self.free.push(point);
        }
    }

    fn age_bonus(&mut self) {
        if let Some(Bonus { at, steps_left }) = self.bonus.take() {
            if steps_left > 1 && self.segment_at(at).is_none() {
                self.bonus = Some(Bonus { at, steps_left: steps_left - 1 });
            } else {
                self.changed.push(at);
            }
        }
    }

    /// The last free cell goes to the food even if the bonus has it.
    fn place_food(&mut self) {
        let drawn = self.draw_free_cell(self.bonus.map(|bonus| bonus.at));
        self.food = drawn.or_else(|| self.bonus.take().map(|bonus| bonus.at));
        self.changed.extend(self.food);
    }

    fn place_bonus(&mut self) {
        let drawn = self.draw_free_cell(self.food);
        self.bonus = drawn.map(|at| Bonus { at, steps_left: BONUS_STEPS });
        self.changed.extend(drawn);
    }

    /// A random free cell other than `taken`, which is one of them.
    pub(crate) fn draw_free_cell(&mut self, taken: Option<Point>) -> Option<Point> {
        let choices = self.free.len() - usize::from(taken.is_some());
        // `random_range` is free to change its method, and recordings must outlive that.
        let slot = ((u64::from(self.generator.next_u32()) * choices as u64) >> 32) as usize;
        let skip = taken.is_some_and(|taken| slot >= self.slots[self.layout.index(taken)]);
        self.free.get(slot + usize::from(skip)).copied()
    }
}
