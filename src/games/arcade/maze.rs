//! Mazes as plain text: `#` is a wall, `.` or a blank is floor, and `>` is where a snake starts.
//! `-` and `=` are gates, and a digit is a tunnel's mouth.

use std::cmp::Reverse;
use std::iter::successors;
use std::str::FromStr;

use super::FIELD_SIZE;
use super::board::{MAX_PLAYERS, START_LENGTH};
use super::layout::{Direction, Gate, Ground, Layout, Point};
use crate::Error;

const TAB_STOP: usize = 8;
/// A start needs this many free cells ahead, to give the player time to react.
const FAIR_RUN: usize = 6;

/// A playable maze.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Maze {
    /// It has only the starts that the text marked with `>`.
    layout: Box<Layout>,
}

impl FromStr for Maze {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Self::from_lines((1..).zip(text.lines()))
    }
}

impl Maze {
    /// Parses lines that come with their numbers.
    pub(super) fn from_lines<'a>(
        lines: impl Iterator<Item = (usize, &'a str)>,
    ) -> Result<Self, Error> {
        let rows = read_rows(lines)?;
        let Some(&(first_line, _)) = rows.first() else {
            return Err(Error::at_line(1, "there is no maze: draw rows of # (wall) and . (floor)"));
        };
        let mut layout = lay_out(&rows)?;
        dig_tunnels(&mut layout, &rows)?;
        mark_dead_ends(&mut layout);
        keep_one_region(&mut layout);
        hang_gates(&mut layout, &rows);
        let doomed = layout.starts.iter().find(|&&start| !reaches_food(&layout, start));
        if let Some(start) = doomed {
            let cause = "the snake at > cannot reach the food: it is shut in or faces a dead end";
            return Err(Error::at_line(rows[start.y].0, cause));
        }
        let maze = Self { layout: Box::new(layout) };
        if maze.layout(1).is_none() {
            let cause = "the maze is too tight: a snake needs a room or a loop of 6 cells or more";
            return Err(Error::at_line(first_line, cause));
        }
        Ok(maze)
    }

    /// The maze as clean text.
    pub(super) fn rows(&self) -> Vec<String> {
        let layout = &self.layout;
        let symbol = |point| match layout.ground_at(point) {
            _ if layout.starts.contains(&point) => '>',
            Ground::Wall => '#',
            Ground::Barren | Ground::Fertile => '.',
            Ground::Gate(Gate::OpenFirst) => '-',
            Ground::Gate(Gate::ShutFirst) => '=',
            Ground::Mouth(number) => char::from(b'0' + number),
        };
        let row = |y| (0..layout.width).map(|x| symbol(Point { x, y })).collect();
        (0..layout.height).map(row).collect()
    }

    pub(super) fn has_tunnels_or_gates(&self) -> bool {
        self.layout.ground.iter().any(|ground| matches!(ground, Ground::Gate(_) | Ground::Mouth(_)))
    }

    /// The maze with a start for each player, if there is room for them and for food.
    pub(super) fn layout(&self, players: usize) -> Option<Layout> {
        let mut layout = Layout::clone(&self.layout);
        layout.starts.truncate(players);
        let usual = Layout::open((layout.width, layout.height), players).starts;
        for &near in &usual[layout.starts.len()..] {
            layout.starts.push(best_start(&layout, near)?);
        }
        let fertile = layout.ground.iter().filter(|&&ground| ground == Ground::Fertile).count();
        (fertile > players * START_LENGTH).then_some(layout)
    }
}

/// The lines that hold the picture, with tabs expanded and without the blanks around it.
fn read_rows<'a>(
    lines: impl Iterator<Item = (usize, &'a str)>,
) -> Result<Vec<(usize, String)>, Error> {
    let (widest, tallest) = FIELD_SIZE;
    let mut rows = Vec::new();
    for (number, line) in lines {
        if matches!(line.trim_start().chars().next(), None | Some(';')) {
            continue;
        }
        let mut row = String::new();
        for (column, ch) in (1..).zip(line.trim_end().chars()) {
            match ch {
                '#' | '.' | '>' | '-' | '=' | '1'..='9' => row.push(ch),
                '\t' => row.push_str(&" ".repeat(TAB_STOP - row.len() % TAB_STOP)),
                _ if ch.is_whitespace() => row.push(' '),
                _ => {
                    let known = "use # (wall), . (floor), > (start), - or = (gate) or 1 to 9 \
                        (tunnel), and ; before a comment";
                    let cause = format!("{ch:?} in column {column} is not part of a maze: {known}");
                    return Err(Error::at_line(number, cause));
                }
            }
        }
        if rows.len() == tallest {
            return Err(Error::at_line(number, format!("a maze has at most {tallest} rows")));
        }
        rows.push((number, row));
    }
    let indents = rows.iter().map(|(_, row)| row.len() - row.trim_start().len());
    let indent = indents.min().unwrap_or(0);
    for (number, row) in &mut rows {
        row.drain(..indent);
        if row.len() > widest {
            let cause = format!("the row is {} cells wide, and the limit is {widest}", row.len());
            return Err(Error::at_line(*number, cause));
        }
    }
    Ok(rows)
}

fn lay_out(rows: &[(usize, String)]) -> Result<Layout, Error> {
    let width = rows.iter().map(|(_, row)| row.len()).max().unwrap_or(0);
    let mut ground = Vec::new();
    let mut starts = Vec::new();
    for (y, (number, row)) in rows.iter().enumerate() {
        let cells = format!("{row:width$}");
        ground.extend(cells.chars().map(|ch| match ch {
            '#' => Ground::Wall,
            '1'..='9' => Ground::Mouth(ch as u8 - b'0'),
            _ => Ground::Fertile,
        }));
        starts.extend(row.match_indices('>').map(|(x, _)| Point { x, y }));
        if starts.len() > MAX_PLAYERS {
            return Err(Error::at_line(*number, "a third >: a maze has at most two starts"));
        }
    }
    Ok(Layout { width, height: rows.len(), wraps: false, ground, starts, twins: Vec::new() })
}

/// Joins the two mouths of each number, which must be rectangles of one size.
fn dig_tunnels(layout: &mut Layout, rows: &[(usize, String)]) -> Result<(), Error> {
    for number in 1..=9 {
        let is_mouth = |point: &Point| layout.ground_at(*point) == Ground::Mouth(number);
        let touches =
            |point, direction| layout.beside(point, direction).is_some_and(|at| is_mouth(&at));
        let cells: Vec<_> = layout.points().filter(is_mouth).collect();
        let Some(last) = cells.last() else { continue };
        let rectangle_from = |corner: &Point| -> Vec<Point> {
            let view = &*layout;
            let line = |from, direction| {
                successors(Some(from), move |&point| view.beside(point, direction))
            };
            let width = line(*corner, Direction::Right).take_while(is_mouth).count();
            let lefts = line(*corner, Direction::Down).take_while(is_mouth);
            lefts.flat_map(|left| line(left, Direction::Right).take(width)).collect()
        };
        let is_corner =
            |point: &&Point| !touches(**point, Direction::Up) && !touches(**point, Direction::Left);
        let mouths: Vec<_> = cells.iter().filter(is_corner).take(3).map(rectangle_from).collect();
        let shape = |mouth: &[Point]| {
            Vec::from_iter(mouth.iter().map(|at| (at.x - mouth[0].x, at.y - mouth[0].y)))
        };
        match &mouths[..] {
            [one, other]
                if shape(one) == shape(other)
                    && cells.len() == 2 * one.len()
                    && one.iter().chain(other).all(is_mouth)
                    && !one.iter().any(|point| other.contains(point)) =>
            {
                layout.twins.resize(layout.area(), *last);
                for (&from, &to) in one.iter().zip(other).chain(other.iter().zip(one)) {
                    let index = layout.index(from);
                    layout.twins[index] = to;
                }
            }
            _ => {
                let cause = format!(
                    "tunnel {number} needs two mouths: rectangles of {number}s of one size"
                );
                return Err(Error::at_line(rows[last.y].0, cause));
            }
        }
    }
    Ok(())
}

/// Places the gates. This comes last, so that the search for dead ends sees them as floor.
fn hang_gates(layout: &mut Layout, rows: &[(usize, String)]) {
    for (y, (_, row)) in rows.iter().enumerate() {
        for (x, symbol) in row.match_indices(['-', '=']) {
            let gate = if symbol == "-" { Gate::OpenFirst } else { Gate::ShutFirst };
            layout.ground[y * layout.width + x] = Ground::Gate(gate);
        }
    }
}

fn is_fertile(layout: &Layout, point: Point) -> bool {
    layout.ground_at(point) == Ground::Fertile
}

/// A snake cannot back out of a dead end, so food there would be a trap.
fn mark_dead_ends(layout: &mut Layout) {
    let mut unchecked: Vec<_> = layout.points().collect();
    while let Some(point) = unchecked.pop() {
        let exits = layout.neighbours(point).filter(|&next| is_fertile(layout, next)).count();
        if is_fertile(layout, point) && exits < 2 {
            let index = layout.index(point);
            layout.ground[index] = Ground::Barren;
            unchecked.extend(layout.neighbours(point));
        }
    }
}

/// Marks floor that the first start cannot reach as barren, so that it gets no food. With no start,
/// it keeps the largest region.
fn keep_one_region(layout: &mut Layout) {
    let seeds = match layout.starts.first() {
        Some(&start) => vec![start],
        None => layout.points().collect(),
    };
    let mut seen = vec![false; layout.area()];
    let mut largest = Vec::new();
    for seed in seeds {
        if layout.is_floor(seed) && !seen[layout.index(seed)] {
            let mut region = layout.explore(seed, |_| true);
            for &(point, _) in &region {
                seen[layout.index(point)] = true;
            }
            region.retain(|&(point, _)| is_fertile(layout, point));
            if region.len() > largest.len() {
                largest = region;
            }
        }
    }
    for ground in layout.ground.iter_mut().filter(|ground| **ground == Ground::Fertile) {
        *ground = Ground::Barren;
    }
    for (point, _) in largest {
        let index = layout.index(point);
        layout.ground[index] = Ground::Fertile;
    }
}

/// Whether a snake that faces right at `start` can get to fertile ground without reversing.
fn reaches_food(layout: &Layout, start: Point) -> bool {
    let neck = layout.next(start, Direction::Left);
    let ahead = layout.explore(start, |point| Some(point) != neck);
    ahead.iter().any(|&(point, _)| is_fertile(layout, point))
}

/// The fertile cell with a fair run ahead and room for a body that is closest to `near`.
fn best_start(layout: &Layout, near: Point) -> Option<Point> {
    let is_clear = |point: Point| {
        let lies_on = |start: &Point| {
            start.y == point.y && (point.x..point.x + START_LENGTH).contains(&start.x)
        };
        is_fertile(layout, point) && !layout.starts.iter().any(lies_on)
    };
    let run = |from, direction, enough| {
        let line = successors(Some(from), |&point| layout.next(point, direction));
        line.skip(1).take(enough).take_while(|&point| is_clear(point)).count()
    };
    layout.points().filter(|&point| is_clear(point)).max_by_key(|&point| {
        let ahead = run(point, Direction::Right, FAIR_RUN);
        let behind = run(point, Direction::Left, START_LENGTH - 1);
        (ahead, behind, Reverse(point.x.abs_diff(near.x) + point.y.abs_diff(near.y)))
    })
}
