//! The ring's slots.

use super::picture::{Picture, Slot};
use crate::games::ring::{MAX_LENGTH, Point, Snake};
use crate::tui::styled_text::{Style, Text};

/// The columns before the first slot and after the last, where a label may lie.
const MARGIN: usize = "tail".len();
const SLOT_WIDTH: usize = 3;

/// The slots in use, from the tail to the head.
fn used_slots(snake: &Snake) -> Vec<usize> {
    let after_tail = (snake.head_index + MAX_LENGTH - snake.tail_index) % MAX_LENGTH;
    (0..=after_tail).map(|offset| (snake.tail_index + offset) % MAX_LENGTH).collect()
}

/// The slots that hold a copy of the tail.
fn copies(snake: &Snake) -> Vec<usize> {
    let is_copy = |pair: &&[usize]| snake.ring[pair[0]] == snake.ring[pair[1]];
    used_slots(snake).windows(2).take_while(is_copy).map(|pair| pair[0]).collect()
}

fn styles(snake: &Snake) -> [Style; MAX_LENGTH] {
    let mut styles = [Style::Dim; MAX_LENGTH];
    for slot in used_slots(snake) {
        styles[slot] = Style::Body;
    }
    for slot in copies(snake) {
        styles[slot] = Style::Special;
    }
    styles[snake.head_index] = Style::Head;
    styles
}

pub(super) fn slots(snake: &Snake) -> Vec<Slot> {
    let slot = |(index, style): (usize, Style)| {
        let name = if index == snake.head_index {
            Some("head")
        } else if index == snake.tail_index {
            Some("tail")
        } else {
            None
        };
        let point = snake.ring[index];
        let is_unused = point == Point::default();
        let value = if is_unused { String::new() } else { format!("{},{}", point.x, point.y) };
        Slot { label: index.to_string(), name, value, style }
    };
    styles(snake).into_iter().enumerate().map(slot).collect()
}

pub(super) fn picture(snake: &Snake, width: usize) -> Picture {
    let bands = MAX_LENGTH.div_ceil((width - 2 * MARGIN) / SLOT_WIDTH);
    let mut rows = Vec::new();
    for slots in Vec::from_iter(0..MAX_LENGTH).chunks(MAX_LENGTH.div_ceil(bands)) {
        rows.extend(band(snake, slots));
        rows.push(Text::default());
    }
    let Snake { head_index, tail_index, length, food, .. } = snake;
    let facts = vec![
        format!("headIndex {head_index}"),
        format!("tailIndex {tail_index}"),
        format!("snakeLength {length}"),
        format!("food ({},{})", food.x, food.y),
    ];
    rows.push(Text::new(Style::Keyword, &facts.join("  ")));
    Picture { rows, facts, caption: caption(snake) }
}

/// Some slots side by side: their indexes, their x and y, and what points at them.
fn band(snake: &Snake, slots: &[usize]) -> [Text; 4] {
    let styles = styles(snake);
    let [mut indexes, mut xs, mut ys, mut marks] =
        ["", "  x", "  y", ""].map(|label| Text::new(Style::Comment, label));
    for (&slot, column) in slots.iter().zip((MARGIN..).step_by(SLOT_WIDTH)) {
        let style = styles[slot];
        let point = snake.ring[slot];
        let label = if style == Style::Dim { Style::Dim } else { Style::Keyword };
        indexes.put(column, label, &format!("{slot:SLOT_WIDTH$}"));
        for (row, number) in [(&mut xs, point.x), (&mut ys, point.y)] {
            let value = match number {
                _ if point == Point::default() => " ·".to_owned(),
                -99..=999 => format!("{number:2}"),
                _ => "..".to_owned(),
            };
            row.put(column + SLOT_WIDTH - value.chars().count(), style, &value);
        }
        let last_column = column + SLOT_WIDTH - 1;
        if slot == snake.tail_index {
            marks.put(last_column - MARGIN, Style::Plain, "tail▲");
        }
        if slot == snake.head_index {
            marks.put(last_column, Style::Plain, "▲head");
        }
    }
    [indexes, xs, ys, marks]
}

fn caption(snake: &Snake) -> String {
    let length = snake.length;
    let copies = Vec::from_iter(copies(snake).iter().map(usize::to_string));
    let slots = copies.join(", ");
    if length > MAX_LENGTH {
        format!("{length} segments overflow {MAX_LENGTH} slots: the tail has overwritten the head.")
    } else if copies.len() == 1 {
        format!("Slot {slots} still holds a copy of the tail. The next move uses it up.")
    } else if copies.len() > 1 {
        format!("Slots {slots} hold copies of the tail. Using them up makes the snake longer.")
    } else if snake.head_index < snake.tail_index {
        format!("The head has wrapped around: after slot {} comes slot 0.", MAX_LENGTH - 1)
    } else {
        "A move writes one slot and advances two indexes, however long the snake is.".into()
    }
}
