//! Snakes, food and collisions on a field of any size, with no drawing and no clock.
//!
//! Each part of a step takes constant time: a body is a ring buffer, a collision test looks at one
//! cell of a grid, and food is drawn from a list of the free cells.

use std::cell::OnceCell;
use std::collections::VecDeque;

use super::dice::Dice;
use super::layout::{Direction, Ground, Layout, Point};

pub(crate) const START_LENGTH: usize = 4;
pub(crate) const SEGMENTS_A_MEAL: usize = 3;
pub(crate) const BONUS_STEPS: u32 = 48;
pub(crate) const MAX_PLAYERS: usize = 2;
pub(crate) const MAX_OPPONENTS: usize = 3;
pub(crate) const MAX_SNAKES: usize = MAX_PLAYERS + MAX_OPPONENTS;
const MEALS_A_BONUS: u32 = 4;
const MAX_QUEUED_TURNS: usize = 4;
/// For how many steps a crashed snake leaves dust where it lay.
const DUST_STEPS: usize = 3;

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
    Gate,
    Itself,
    /// Into the snake with this number.
    Rival(u8),
    HeadOn,
}

/// What happened in a snake's last step.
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
    /// The step at which it crashed and was taken off the board, if others played on.
    out_at: Option<usize>,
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

    /// From head to tail.
    pub(crate) fn body(&self) -> impl DoubleEndedIterator<Item = Point> {
        self.body.iter().copied()
    }

    pub(crate) fn is_out(&self) -> bool {
        self.out_at.is_some()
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
    steps: usize,
    gates: Vec<Point>,
    exits: OnceCell<Vec<Vec<usize>>>,
    changed: Vec<Point>,
    dice: Dice,
    /// With none, food and bonuses get random places.
    lists: Option<PlaceLists>,
}

/// The places that come next. Each list starts again at its end.
#[derive(Clone, Debug)]
struct PlaceLists {
    food: VecDeque<Point>,
    /// Its own list, so that a bonus takes no turn from the food.
    bonus: VecDeque<Point>,
}

#[derive(Clone, Copy)]
enum Prize {
    Food,
    Bonus,
}

impl Board {
    /// A snake of `length` on each of the layout's starts, facing right. What does not fit in a
    /// line behind its head grows as it moves.
    pub(crate) fn new(layout: Layout, length: usize, seed: u64) -> Self {
        Self::set_up(layout, length, seed, None)
    }

    /// The food takes each of `places` in turn, and skips one that is taken. They must be all the
    /// fertile cells. Bonuses go through them from the other end.
    pub(crate) fn with_places(layout: Layout, length: usize, places: Vec<Point>) -> Self {
        let bonus = places.iter().rev().copied().collect();
        Self::set_up(layout, length, 0, Some(PlaceLists { food: places.into(), bonus }))
    }

    fn set_up(layout: Layout, length: usize, seed: u64, lists: Option<PlaceLists>) -> Self {
        let mut board = Self {
            segments: vec![None; layout.area()],
            free: Vec::with_capacity(layout.area()),
            slots: vec![0; layout.area()],
            snakes: Vec::new(),
            food: None,
            bonus: None,
            meals: 0,
            steps: 0,
            exits: OnceCell::new(),
            gates: (layout.points())
                .filter(|&point| matches!(layout.ground_at(point), Ground::Gate(_)))
                .collect(),
            changed: Vec::new(),
            dice: Dice::new(seed),
            lists,
            layout,
        };
        for point in board.layout.points() {
            board.vacate(point);
        }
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
            out_at: None,
        });
    }

    pub(crate) fn layout(&self) -> &Layout {
        &self.layout
    }

    /// For each cell's index, the indices of the cells one step away. It speeds up searches of the
    /// whole board.
    pub(crate) fn exits(&self) -> &[Vec<usize>] {
        let layout = &self.layout;
        let exits = |point| layout.neighbours(point).map(|next| layout.index(next)).collect();
        self.exits.get_or_init(|| layout.points().map(exits).collect())
    }

    pub(crate) fn snakes(&self) -> &[Snake] {
        &self.snakes
    }

    pub(crate) fn segment_at(&self, point: Point) -> Option<Segment> {
        self.segments[self.layout.index(point)]
    }

    /// `None` once the board is full.
    pub(crate) fn food(&self) -> Option<Point> {
        self.food
    }

    pub(crate) fn bonus(&self) -> Option<Bonus> {
        self.bonus
    }

    /// How often the food has been eaten.
    pub(crate) fn meals(&self) -> u32 {
        self.meals
    }

    pub(crate) fn steps(&self) -> usize {
        self.steps
    }

    /// The snake that lay on `point` until it went out, a moment ago.
    pub(crate) fn dust_at(&self, point: Point) -> Option<usize> {
        self.snakes.iter().position(|snake| {
            snake.out_at.is_some_and(|at| self.steps < at + DUST_STEPS + 1)
                && snake.body.contains(&point)
        })
    }

    /// The snakes that have not crashed, with their numbers.
    pub(crate) fn survivors(&self) -> impl Iterator<Item = (usize, &Snake)> {
        self.snakes.iter().enumerate().filter(|(_, snake)| snake.crash().is_none())
    }

    /// The snakes that crashed and are still on the board, with their numbers.
    pub(crate) fn wrecks(&self) -> impl Iterator<Item = (usize, &Snake)> {
        let is_wreck = |snake: &Snake| snake.crash().is_some() && !snake.is_out();
        self.snakes.iter().enumerate().filter(move |(_, snake)| is_wreck(snake))
    }

    pub(crate) fn lengthen(&mut self, player: usize, segments: usize) {
        self.snakes[player].growth += segments;
    }

    /// The cells that the last step changed.
    pub(crate) fn changed(&self) -> &[Point] {
        &self.changed
    }

    pub(crate) fn has_crash(&self) -> bool {
        self.wrecks().next().is_some()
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
        for snake in &mut self.snakes {
            snake.heading = snake.turns.pop_front().unwrap_or(snake.heading);
        }
        self.advance();
    }

    /// Takes the crashed snakes off the board, and lets the others finish their step.
    pub(crate) fn play_on(&mut self) {
        let wrecks: Vec<_> = self.wrecks().map(|(player, _)| player).collect();
        for player in wrecks {
            self.snakes[player].out_at = Some(self.steps);
            for point in self.snakes[player].body.clone() {
                self.vacate(point);
            }
        }
        self.advance();
    }

    fn advance(&mut self) {
        let mut targets = [None; MAX_SNAKES];
        for (snake, target) in self.snakes.iter().zip(&mut targets) {
            *target = self.layout.next(snake.head(), snake.heading).filter(|_| !snake.is_out());
        }
        for player in 0..self.snakes.len() {
            if !self.snakes[player].is_out() {
                self.snakes[player].event = self.foresee(player, &targets);
                self.changed.push(self.snakes[player].head());
            }
        }
        if self.has_crash() {
            return;
        }
        let moves = || (0..).zip(targets).filter_map(|(player, target)| Some((player, target?)));
        // Tails go first, so that a head can take the cell that one has left.
        for (player, _) in moves() {
            self.pull_tail(player);
        }
        for (player, target) in moves() {
            self.push_head(player, target);
        }
        self.count_step();
        self.age_bonus();
        if self.snakes.iter().any(|snake| snake.event == Event::Ate) {
            self.meals += 1;
            self.place_food();
            if self.meals.is_multiple_of(MEALS_A_BONUS) && self.bonus.is_none() {
                self.place_bonus();
            }
        }
    }

    /// Notes the cells that change by themselves: gates, and dust that settles.
    fn count_step(&mut self) {
        self.steps += 1;
        for &point in &self.gates {
            if let Ground::Gate(gate) = self.layout.ground_at(point)
                && gate.state_after(self.steps) != gate.state_after(self.steps - 1)
            {
                self.changed.push(point);
            }
        }
        for snake in &self.snakes {
            if snake.out_at.is_some_and(|at| self.steps == at + DUST_STEPS + 1) {
                self.changed.extend(&snake.body);
            }
        }
    }

    fn foresee(&self, player: usize, targets: &[Option<Point>]) -> Event {
        let Some(target) = targets[player] else {
            return Event::Crashed(Crash::Wall);
        };
        // A gate never shuts on a snake.
        if self.layout.ground_at(target).is_shut_after(self.steps)
            && self.segment_at(target).is_none()
        {
            return Event::Crashed(Crash::Gate);
        }
        if targets.iter().filter(|&&other| other == Some(target)).count() > 1 {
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
                    _ => Crash::Rival(segment.player),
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
        let neck = snake.head();
        let heading = snake.heading;
        let fed = snake.event == Event::Ate;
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

    /// If the bonus lies on the last free cell, the food takes its place.
    fn place_food(&mut self) {
        let drawn = self.next_place(Prize::Food, self.bonus.map(|bonus| bonus.at));
        self.food = drawn.or_else(|| self.bonus.take().map(|bonus| bonus.at));
        self.changed.extend(self.food);
    }

    fn place_bonus(&mut self) {
        let drawn = self.next_place(Prize::Bonus, self.food);
        self.bonus = drawn.map(|at| Bonus { at, steps_left: BONUS_STEPS });
        self.changed.extend(drawn);
    }

    /// A free cell other than `taken`, if there is one.
    fn next_place(&mut self, prize: Prize, taken: Option<Point>) -> Option<Point> {
        let list = match (&mut self.lists, prize) {
            (None, _) => return self.draw_free_cell(taken),
            (Some(lists), Prize::Food) => &mut lists.food,
            (Some(lists), Prize::Bonus) => &mut lists.bonus,
        };
        let is_free = |&point: &Point| {
            Some(point) != taken && self.segments[self.layout.index(point)].is_none()
        };
        let skipped = list.iter().position(is_free)?;
        list.rotate_left(skipped + 1);
        list.back().copied()
    }

    /// A random free cell other than `taken`, which must itself be free.
    pub(crate) fn draw_free_cell(&mut self, taken: Option<Point>) -> Option<Point> {
        let choices = self.free.len() - usize::from(taken.is_some());
        let slot = self.dice.scaled_to(choices);
        let skip = taken.is_some_and(|taken| slot >= self.slots[self.layout.index(taken)]);
        self.free.get(slot + usize::from(skip)).copied()
    }
}
