//! The ground that a game is played on. Positions count cells from 0.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Point {
    pub(crate) x: usize,
    pub(crate) y: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Direction {
    Up,
    Down,
    Left,
    Right,
}

impl Direction {
    pub(crate) const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    pub(crate) fn opposite(self) -> Self {
        match self {
            Self::Up => Self::Down,
            Self::Down => Self::Up,
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ground {
    Wall,
    /// A dead end or a closed pocket: floor that gets no food.
    Barren,
    Fertile,
    /// Floor that is a wall for half of the time.
    Gate(Gate),
    /// One end of the tunnel with this number. A snake passes straight through, and never lies on
    /// it.
    Mouth(u8),
}

impl Ground {
    pub(crate) fn is_shut_after(self, steps: usize) -> bool {
        matches!(self, Self::Gate(gate) if gate.state_after(steps) == GateState::Shut)
    }
}

/// The two sets of gates, which take turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Gate {
    OpenFirst,
    ShutFirst,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum GateState {
    Open,
    /// Still open, but shown as about to shut.
    Closing,
    Shut,
}

impl Gate {
    const STEPS_OPEN: usize = 20;
    const STEPS_OF_WARNING: usize = 6;

    pub(crate) fn state_after(self, steps: usize) -> GateState {
        let lead = if self == Self::OpenFirst { 0 } else { Self::STEPS_OPEN };
        match (steps + lead) % (2 * Self::STEPS_OPEN) {
            Self::STEPS_OPEN.. => GateState::Shut,
            open_for if open_for + Self::STEPS_OF_WARNING < Self::STEPS_OPEN => GateState::Open,
            _ => GateState::Closing,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Layout {
    pub(crate) width: usize,
    pub(crate) height: usize,
    /// Leaving by one edge enters by the opposite one.
    pub(crate) wraps: bool,
    /// Row by row.
    pub(crate) ground: Vec<Ground>,
    /// Where each player's head starts.
    pub(crate) starts: Vec<Point>,
    /// For a cell of a tunnel's mouth, the same cell of its other mouth. Empty with no tunnels.
    pub(crate) twins: Vec<Point>,
}

impl Layout {
    /// As [`open`](Self::open), with edges that wrap.
    pub(crate) fn wrapping(size: (usize, usize), players: usize) -> Self {
        Self { wraps: true, ..Self::open(size, players) }
    }

    /// A field with no inner walls. A lone snake starts on an even row in its left half, as the
    /// autopilot's tour expects.
    pub(crate) fn open((width, height): (usize, usize), players: usize) -> Self {
        let rows = match players {
            1 => vec![height / 4 * 2],
            2 => vec![(height - 1) / 3, height - 1 - (height - 1) / 3],
            _ => (0..players).map(|player| (2 * player + 1) * height / (2 * players)).collect(),
        };
        let starts = rows.into_iter().map(|y| Point { x: width / 5, y }).collect();
        let ground = vec![Ground::Fertile; width * height];
        Self { width, height, wraps: false, ground, starts, twins: Vec::new() }
    }

    pub(crate) fn area(&self) -> usize {
        self.ground.len()
    }

    pub(crate) fn index(&self, point: Point) -> usize {
        point.y * self.width + point.x
    }

    pub(crate) fn points(&self) -> impl Iterator<Item = Point> + use<> {
        let width = self.width;
        (0..self.height).flat_map(move |y| (0..width).map(move |x| Point { x, y }))
    }

    pub(crate) fn ground_at(&self, point: Point) -> Ground {
        self.ground[self.index(point)]
    }

    /// Where a step that way leads, through a tunnel if there is one, unless to a wall or the edge.
    pub(crate) fn next(&self, point: Point, direction: Direction) -> Option<Point> {
        let mut next = self.beside(point, direction)?;
        if let mouth @ Ground::Mouth(_) = self.ground_at(next) {
            next = self.twins[self.index(next)];
            while self.ground_at(next) == mouth {
                next = self.beside(next, direction)?;
            }
        }
        self.is_floor(next).then_some(next)
    }

    pub(crate) fn is_floor(&self, point: Point) -> bool {
        !matches!(self.ground_at(point), Ground::Wall | Ground::Mouth(_))
    }

    /// The cell on that side, whatever is in it.
    pub(crate) fn beside(&self, Point { x, y }: Point, direction: Direction) -> Option<Point> {
        let before = |at: usize, size: usize| at.checked_sub(1).or(self.wraps.then(|| size - 1));
        let after = |at, size| if at + 1 < size { Some(at + 1) } else { self.wraps.then_some(0) };
        Some(match direction {
            Direction::Up => Point { x, y: before(y, self.height)? },
            Direction::Down => Point { x, y: after(y, self.height)? },
            Direction::Left => Point { x: before(x, self.width)?, y },
            Direction::Right => Point { x: after(x, self.width)?, y },
        })
    }

    pub(crate) fn neighbours(&self, point: Point) -> impl Iterator<Item = Point> {
        Direction::ALL.into_iter().filter_map(move |direction| self.next(point, direction))
    }

    /// Every cell that can be reached from `from` through `passable` cells, with its distance.
    /// Nearest first.
    pub(crate) fn explore(
        &self,
        from: Point,
        passable: impl Fn(Point) -> bool,
    ) -> Vec<(Point, usize)> {
        let mut seen = vec![false; self.area()];
        seen[self.index(from)] = true;
        let mut found = vec![(from, 0)];
        let mut explored = 0;
        while let Some(&(point, distance)) = found.get(explored) {
            explored += 1;
            for next in self.neighbours(point) {
                if !std::mem::replace(&mut seen[self.index(next)], true) && passable(next) {
                    found.push((next, distance + 1));
                }
            }
        }
        found
    }
}
