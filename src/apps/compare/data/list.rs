//! The linked lists of `linked` and `oled`.

use super::picture::{Picture, Slot};
use crate::games::{linked, oled};
use crate::tui::styled_text::{Style, Text};

/// A node's x and y, as its game counts them.
type Place = (i32, i32);

pub(crate) struct List {
    /// From the head on.
    pub(super) snake: Vec<Place>,
    /// The node that oled keeps behind its tail.
    spare: Option<Place>,
    /// linked's food, which is a list of one node.
    pub(super) food: Option<Place>,
    facts: Vec<String>,
    how_it_moves: &'static str,
}

impl List {
    pub(super) fn of_linked(snake: &linked::Snake) -> Self {
        let place = |node: &linked::Node| (node.x, node.y);
        Self {
            snake: snake.nodes().map(place).collect(),
            spare: None,
            food: snake.food.as_deref().map(place),
            facts: Vec::new(),
            how_it_moves: "A move links a new one in front, then walks to the end to free the \
                last. A meal links the food's own node instead.",
        }
    }

    pub(super) fn of_oled(game: &oled::Game) -> Self {
        let place = |(x, y): oled::Place| (x.into(), y.into());
        let snake = Vec::from_iter(game.places().map(place));
        let (x, y) = game.food;
        Self {
            spare: game.nodes().nth(snake.len()).map(place),
            food: None,
            facts: vec![
                format!("len {}", snake.len()),
                format!("food ({x},{y})"),
                format!("score {}", game.score),
            ],
            snake,
            how_it_moves: "A move cuts the list behind the tail and links a new node in front. \
                The old tail stays as a spare.",
        }
    }

    pub(super) fn slots(&self) -> Vec<Slot> {
        let slot = |name, value, style| Slot { label: String::new(), name, value, style };
        let node = |name, (x, y): Place, style| slot(name, format!("{x},{y}"), style);
        let null = || slot(None, "NULL".into(), Style::Keyword);
        let mut slots = Vec::new();
        for (index, &place) in self.snake.iter().enumerate() {
            slots.push(match index {
                0 => node(Some("head"), place, Style::Head),
                _ => node(None, place, Style::Body),
            });
        }
        if let Some(spare) = self.spare {
            slots.push(node(Some("spare"), spare, Style::Special));
        }
        slots.push(null());
        if let Some(food) = self.food {
            slots.extend([node(Some("food"), food, Style::Special), null()]);
        }
        slots
    }

    pub(super) fn picture(&self, (width, height): (usize, usize)) -> Picture {
        let styles = std::iter::once(Style::Head).chain(std::iter::repeat(Style::Body));
        let mut nodes = Vec::from_iter(self.snake.iter().copied().zip(styles));
        nodes.extend(self.spare.map(|spare| (spare, Style::Special)));
        let mut rows = chain("head", &nodes, (width, height - 2));
        rows.push(Text::default());
        match self.food {
            Some(food) => rows.extend(chain("food", &[(food, Style::Special)], (width, 1))),
            None => rows.push(Text::new(Style::Keyword, &self.facts.join("  "))),
        }
        let count = match nodes.len() {
            1 => "1 node".to_owned(),
            count => format!("{count} nodes"),
        };
        let caption = format!("{count}. {}", self.how_it_moves);
        Picture { rows, facts: self.facts.clone(), caption }
    }
}

/// A pointer and the nodes that it leads to. Those that do not fit are counted.
fn chain(pointer: &str, nodes: &[(Place, Style)], (width, height): (usize, usize)) -> Vec<Text> {
    const NODE_WIDTH: usize = "[54,25]>".len();
    let margin = pointer.len() + 1;
    let per_row = (width - margin) / NODE_WIDTH;
    // The count and NULL need a place each.
    let shown = nodes.len().min(per_row * height - 2);

    let node = |&((x, y), style): &(Place, Style)| (style, format!("[{x:2},{y:2}]"));
    let mut links = Vec::from_iter(nodes[..shown].iter().map(node));
    if shown < nodes.len() {
        links.push((Style::Plain, format!("+{:<6}", nodes.len() - shown)));
    }
    let mut rows = vec![Text::new(Style::Plain, &format!("{pointer}→"))];
    for (index, (style, text)) in links.iter().enumerate() {
        let row = &mut rows[index / per_row];
        row.push(*style, text);
        row.push(Style::Plain, "→");
        if (index + 1).is_multiple_of(per_row) {
            rows.push(Text::new(Style::Plain, &" ".repeat(margin)));
        }
    }
    rows[links.len() / per_row].push(Style::Keyword, "NULL");
    rows
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_list_wraps_and_counts_the_nodes_that_do_not_fit() {
        let rows = chain("head", &[((2, 10), Style::Body); 9], (29, 2));
        let expected = ["head→[ 2,10]→[ 2,10]→[ 2,10]→", "     [ 2,10]→+5     →NULL"];
        assert_eq!(Vec::from_iter(rows.iter().map(Text::to_string)), expected);
    }
}
