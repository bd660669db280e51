//! A port's data, copied at a watch point, and its picture in text.

use std::any::Any;

use crate::games::ring::MAX_LENGTH;
use crate::games::{canvas, linked, ring, stamp};
use crate::tui::styled_text::{Style, Text};

/// The rows that a picture may take, without its caption.
const HEIGHT: usize = 12;

/// A cell of a game's field, counted from 1.
pub(super) type Spot = (i32, i32);

pub(super) enum Data {
    Ring(Box<ring::Snake>),
    /// The nodes from the head on, and the food, in screen columns and rows.
    Linked(Vec<Spot>, Option<Spot>),
    Canvas(Box<canvas::Game>),
    Stamp(Box<stamp::Game>),
}

pub(super) struct Picture {
    pub(super) rows: Vec<Text>,
    /// Names with their values.
    pub(super) facts: Vec<String>,
    pub(super) caption: String,
}

/// A slot of the ring, or a node of the list.
pub(super) struct Slot {
    pub(super) label: String,
    /// What points at it.
    pub(super) name: Option<&'static str>,
    pub(super) value: String,
    pub(super) style: Style,
}

impl Data {
    pub(super) fn of(data: &dyn Any) -> Option<Self> {
        let list = |snake: &linked::Snake| {
            let spot = |node: &linked::Node| (node.x, node.y);
            Self::Linked(snake.nodes().map(spot).collect(), snake.food.as_deref().map(spot))
        };
        (data.downcast_ref().cloned().map(Box::new).map(Self::Ring))
            .or_else(|| data.downcast_ref().map(list))
            .or_else(|| data.downcast_ref().cloned().map(Box::new).map(Self::Canvas))
            .or_else(|| data.downcast_ref().cloned().map(Box::new).map(Self::Stamp))
    }

    /// The head's column and row on the screen, counted from 0.
    pub(super) fn head(&self) -> Option<(usize, usize)> {
        let (x, y) = match self {
            Self::Ring(snake) => {
                (snake.ring[snake.head_index].x - 1, snake.ring[snake.head_index].y - 1)
            }
            Self::Linked(nodes, _) => *nodes.first()?,
            Self::Canvas(game) => {
                let cells = game.canvas.as_flattened().iter().zip(0..);
                let (_, index) = cells.filter(|(number, _)| **number > canvas::EMPTY).min()?;
                return Some((index % canvas::WIDTH, index / canvas::WIDTH));
            }
            Self::Stamp(game) => return Some((game.head_x, game.head_y)),
        };
        x.try_into().ok().zip(y.try_into().ok())
    }

    /// The snake's segments.
    pub(super) fn length(&self) -> usize {
        match self {
            Self::Ring(snake) => snake.length,
            Self::Linked(nodes, _) => nodes.len(),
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
            Self::Ring(snake) => {
                let slot = |(index, style): (usize, Style)| {
                    let ends = [(snake.head_index, "head"), (snake.tail_index, "tail")];
                    let name = ends.into_iter().find(|end| end.0 == index).map(|end| end.1);
                    let point = Some(snake.ring[index]).filter(|&it| it != ring::Point::default());
                    let value = point.map(|it| format!("{},{}", it.x, it.y)).unwrap_or_default();
                    Slot { label: index.to_string(), name, value, style }
                };
                Some(ring_styles(snake).into_iter().enumerate().map(slot).collect())
            }
            Self::Linked(nodes, food) => {
                let slot = |name, value, style| Slot { label: String::new(), name, value, style };
                let node = |name, (x, y): Spot, style| slot(name, format!("{x},{y}"), style);
                let null = || slot(None, "NULL".into(), Style::Keyword);
                let head = nodes.iter().take(1).map(|&spot| node(Some("head"), spot, Style::Head));
                let body = nodes.iter().skip(1).map(|&spot| node(None, spot, Style::Body));
                let food = food.map(|spot| [node(Some("food"), spot, Style::Special), null()]);
                Some(head.chain(body).chain([null()]).chain(food.into_iter().flatten()).collect())
            }
            Self::Canvas(_) | Self::Stamp(_) => None,
        }
    }

    pub(super) fn picture(&self, width: usize) -> Picture {
        let head = self.head().unwrap_or_default();
        match self {
            Self::Ring(snake) => ring_picture(snake, width),
            Self::Linked(nodes, food) => list_picture(nodes, *food, width),
            Self::Canvas(game) => Picture {
                rows: grid((canvas::WIDTH, canvas::HIGH), head, width, |x, y| {
                    match game.canvas[y][x] {
                        canvas::EMPTY => (Style::Dim, "0".into()),
                        canvas::BORDER => (Style::Plain, "-1".into()),
                        canvas::HEAD => (Style::Head, "1".into()),
                        number => (Style::Body, number.to_string()),
                    }
                }),
                facts: Vec::new(),
                caption:
                    "A move adds 1 to every segment, zeroes the largest, and writes a 1 beside \
                          the 2. It scans the whole grid to find them."
                        .into(),
            },
            Self::Stamp(game) => Picture {
                rows: grid((stamp::MAP_X, stamp::MAP_Y), head, width, |x, y| {
                    match (game.stamps[y][x], game.map[y][x]) {
                        (0, stamp::FLOOR) => (Style::Dim, "0".into()),
                        (0, other) => (Style::Plain, char::from(other).into()),
                        (stamp, _) if (x, y) == head => (Style::Head, stamp.to_string()),
                        (stamp, _) => (Style::Body, stamp.to_string()),
                    }
                }),
                facts: Vec::new(),
                caption: format!(
                    "The head at ({},{}) writes the next stamp. The tail at ({},{}) moves on to its \
                     neighbour with the smallest one.",
                    game.head_x, game.head_y, game.tail_x, game.tail_y
                ),
            },
        }
    }
}

/// The ring's slots in use, from the tail to the head.
pub(super) fn ring_slots(snake: &ring::Snake) -> impl Iterator<Item = usize> {
    let after_tail = (snake.head_index + MAX_LENGTH - snake.tail_index) % MAX_LENGTH;
    (0..=after_tail).map(|offset| (snake.tail_index + offset) % MAX_LENGTH)
}

/// What each slot is: free, body, head, or a copy of the tail.
fn ring_styles(snake: &ring::Snake) -> [Style; MAX_LENGTH] {
    let (used, mut styles) = (Vec::from_iter(ring_slots(snake)), [Style::Dim; MAX_LENGTH]);
    used.iter().for_each(|&slot| styles[slot] = Style::Body);
    let is_copy = |pair: &&[usize]| snake.ring[pair[0]] == snake.ring[pair[1]];
    used.windows(2).take_while(is_copy).for_each(|pair| styles[pair[0]] = Style::Special);
    styles[snake.head_index] = Style::Head;
    styles
}

fn ring_picture(snake: &ring::Snake, width: usize) -> Picture {
    const MARGIN: usize = "tail".len();
    let styles = ring_styles(snake);
    let copies: Vec<_> = ring_slots(snake).filter(|&slot| styles[slot] == Style::Special).collect();
    let bands = MAX_LENGTH.div_ceil((width - 2 * MARGIN) / 3);
    let mut rows = Vec::new();
    for band in Vec::from_iter(0..MAX_LENGTH).chunks(MAX_LENGTH.div_ceil(bands)) {
        let [mut indexes, mut xs, mut ys, mut marks] =
            ["", "  x", "  y", ""].map(|label| Text::new(Style::Comment, label));
        for (&slot, column) in band.iter().zip((MARGIN..).step_by(3)) {
            let (style, point) = (styles[slot], snake.ring[slot]);
            let (x, y) = match point == ring::Point::default() {
                true => ("·".into(), "·".into()),
                false => (point.x.to_string(), point.y.to_string()),
            };
            let label = if style == Style::Dim { Style::Dim } else { Style::Keyword };
            indexes.put(column, label, &format!("{slot:3}"));
            for (row, value) in [(&mut xs, x), (&mut ys, y)] {
                // Far off the field, three columns are not enough.
                let value =
                    if value.chars().count() > 3 { "..".into() } else { format!("{value:>2}") };
                row.put(column + 3 - value.chars().count(), style, &value);
            }
            if slot == snake.tail_index {
                marks.put(column + 2 - MARGIN, Style::Plain, "tail▲");
            }
            if slot == snake.head_index {
                marks.put(column + 2, Style::Plain, "▲head");
            }
        }
        rows.extend([indexes, xs, ys, marks]);
        rows.extend((bands == 2).then(Text::default));
    }
    let ring::Snake { head_index, tail_index, length, food, .. } = snake;
    let facts = vec![
        format!("headIndex {head_index}"),
        format!("tailIndex {tail_index}"),
        format!("snakeLength {length}"),
        format!("food ({},{})", food.x, food.y),
    ];
    rows.push(Text::new(Style::Keyword, &facts.join("  ")));
    let slots = copies.iter().map(usize::to_string).collect::<Vec<_>>().join(", ");
    let caption = match copies.len() {
        _ if *length > MAX_LENGTH => {
            format!(
                "{length} segments overflow {MAX_LENGTH} slots: the tail has overwritten the head."
            )
        }
        1 => format!("Slot {slots} still holds a copy of the tail. The next move uses it up."),
        2.. => {
            format!("Slots {slots} hold copies of the tail. Using them up makes the snake longer.")
        }
        _ if head_index < tail_index => {
            format!("The head has wrapped around: after slot {} comes slot 0.", MAX_LENGTH - 1)
        }
        _ => "A move writes one slot and advances two indexes, however long the snake is.".into(),
    };
    Picture { rows, facts, caption }
}

fn list_picture(nodes: &[Spot], food: Option<Spot>, width: usize) -> Picture {
    const NODE_WIDTH: usize = "[54,25]→".len() - 2;
    const LABEL: &str = "head→";
    let per_row = (width - LABEL.len()) / NODE_WIDTH;
    let room = per_row * (HEIGHT - 2) - 2;
    let node = |&(x, y): &Spot| format!("[{x:2},{y:2}]");
    let mut items: Vec<_> = nodes.iter().take(room).map(|spot| (Style::Body, node(spot))).collect();
    items.extend(
        (nodes.len() > room).then(|| (Style::Plain, format!("+{:<6}", nodes.len() - room))),
    );
    items.iter_mut().take(1).for_each(|(style, _)| *style = Style::Head);
    items.push((Style::Keyword, "NULL".into()));
    let mut rows = Vec::new();
    for (index, chunk) in items.chunks(per_row).enumerate() {
        let mut row = Text::new(Style::Plain, if index == 0 { LABEL } else { "     " });
        for (style, item) in chunk {
            row.push(*style, item);
            row.push(Style::Plain, if *style == Style::Keyword { "" } else { "→" });
        }
        rows.push(row);
    }
    let mut food_row = Text::new(Style::Plain, "food→");
    food_row.push(Style::Special, &food.as_ref().map(node).unwrap_or_default());
    food_row.push(Style::Plain, if food.is_some() { "→" } else { "" });
    food_row.push(Style::Keyword, "NULL");
    rows.extend([Text::default(), food_row]);
    let caption = format!(
        "{} nodes. A move links a new one in front, then walks to the end to free the last. A meal \
         links the food's own node instead.",
        nodes.len()
    );
    Picture { rows, facts: Vec::new(), caption }
}

/// The part of a grid of `size` that is around `focus`, under its column numbers.
fn grid(
    size: (usize, usize),
    focus: (usize, usize),
    width: usize,
    cell: impl Fn(usize, usize) -> (Style, String),
) -> Vec<Text> {
    let around = |focus: usize, shown: usize, all: usize| {
        // It turns in half pages, so that the numbers hold still while the snake moves.
        let half = shown / 2;
        let first = (focus.saturating_sub(half / 2) / half * half).min(all.saturating_sub(shown));
        first..(first + shown).min(all)
    };
    let all = (0..size.1).flat_map(|y| (0..size.0).map(move |x| (x, y)));
    let pitch = all.map(|(x, y)| cell(x, y).1.len()).max().unwrap_or(0).max(2) + 1;
    let columns = around(focus.0, (width - 3) / pitch, size.0);
    let mut header = Text::new(Style::Comment, "   ");
    columns.clone().for_each(|x| header.push(Style::Comment, &format!("{x:pitch$}")));
    let mut rows = vec![header];
    for y in around(focus.1, HEIGHT - 1, size.1) {
        let mut row = Text::new(Style::Comment, &format!("{y:2}│"));
        for (style, text) in columns.clone().map(|x| cell(x, y)) {
            row.push(style, &format!("{text:>pitch$}"));
        }
        rows.push(row);
    }
    rows
}
