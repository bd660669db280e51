//! Linked nodes as boxes and arrows: a binary tree from the top down, and all else as chains.

use std::collections::{HashSet, VecDeque};

use turbosnake_cc::Object;
use turbosnake_cc::symbols::Shape;

use super::reader::{Reader, Shown, shortened};
use super::sheet::{Named, Sheet};
use crate::order::Order;
use crate::tui::styled_text::Style;

const MAX_NODES: usize = 48;
/// The most fields of a node that are shown, besides its links.
const MAX_VALUES: usize = 4;
const WIDEST_VALUE: usize = 14;
/// The room for an arrow between two boxes.
const GAP: usize = 2;
/// A link whose name starts so leads back the way that another one came.
const BACK_LINKS: [&str; 6] = ["pre", "prior", "back", "parent", "father", "ant"];

#[derive(Clone)]
struct Node {
    object: Object,
    /// Of the pointer by which it was found.
    name: String,
}

impl Node {
    fn part(&self, leaf: &Named) -> Named {
        // The path to a node far along a list would be too long to read.
        let name = match self.name.matches("->").count() {
            ..3 => format!("{}->{}", self.name, leaf.name),
            _ => format!("{}->...->{}", self.name.split("->").next().unwrap_or(""), leaf.name),
        };
        Named { name, object: leaf.object }
    }
}

impl Reader<'_> {
    /// The fields of a record that point to its own type.
    fn links(self, record: Object) -> Vec<Named> {
        let is_link = |leaf: &Named| matches!(*self.shape(leaf.object.ty), Shape::Pointer(_, to) if to == record.ty);
        self.leaves(record).into_iter().filter(is_link).collect()
    }

    pub(super) fn is_node(self, record: Object) -> bool {
        !self.links(record).is_empty()
    }

    /// The links that lead on, and not back.
    fn forward_links(self, node: &Node) -> Vec<Named> {
        let links = self.links(node.object);
        let leads_back = |link: &Named| {
            links.len() > 1 && BACK_LINKS.iter().any(|it| link.name.to_lowercase().starts_with(it))
        };
        links.iter().filter(|link| !leads_back(link)).map(|link| node.part(link)).collect()
    }

    /// The node that a pointer leads to. One that has been freed still counts.
    fn node(self, pointer: Named) -> Option<Node> {
        let object = self.machine().target(pointer.object).filter(|&it| self.is_node(it))?;
        self.trouble_at(object)
            .is_none_or(|it| it == "freed")
            .then_some(Node { object, name: pointer.name })
    }

    /// The nodes from `first` along its last forward link, up to one that is in `seen`.
    fn chain(self, first: Node, seen: &mut HashSet<Object>) -> Vec<Node> {
        let mut chain = Vec::new();
        let mut next = Some(first);
        while let Some(node) = next.take() {
            if seen.len() == MAX_NODES || !seen.insert(node.object) {
                break;
            }
            let link =
                self.forward_links(&node).pop().filter(|_| self.trouble_at(node.object).is_none());
            next = link.and_then(|link| self.node(link));
            chain.push(node);
        }
        chain
    }
}

pub(super) struct Diagram<'a> {
    reader: Reader<'a>,
    /// The variables that point to nodes, each with its node.
    roots: Vec<Node>,
    seen: HashSet<Object>,
    /// The nodes that are now being drawn are lost. Each can be chosen as a whole.
    are_lost: bool,
    width: usize,
    sheet: Sheet,
}

impl<'a> Diagram<'a> {
    /// All nodes that can be reached from `pointers`, and below them those that are lost.
    pub(super) fn of(reader: Reader<'a>, pointers: Vec<Named>, width: usize) -> Sheet {
        let nodes = pointers.into_iter().filter_map(|pointer| reader.node(pointer));
        let roots = Vec::from_iter(nodes.take(MAX_NODES));
        let mut diagram = Self {
            reader,
            roots,
            seen: HashSet::new(),
            are_lost: false,
            width,
            sheet: Sheet::default(),
        };
        diagram.draw_from(diagram.roots.clone());
        let lost = reader.lost_nodes().unwrap_or_default();
        if !lost.is_empty() {
            let mut note = Sheet::default();
            note.push(
                Style::Alert,
                &format!("Lost, since no variable leads there: {}", lost.len()),
            );
            diagram.sheet.append(note, 0);
            let node = |object| Node { object, name: reader.address_of(object) };
            diagram.are_lost = true;
            diagram.draw_from(lost.into_iter().take(MAX_NODES).map(node).collect());
        }
        diagram.sheet
    }

    fn draw_from(&mut self, mut starts: Vec<Node>) {
        let reader = self.reader;
        // The head of a list, or the root of a tree, reaches more than any pointer into it.
        starts.order_by(|start| std::cmp::Reverse(self.reach(start)));
        let mut pending = VecDeque::from(starts);
        while let Some(start) = pending.pop_front() {
            if self.draw_tree(&start).is_some() {
                continue;
            }
            let chain = reader.chain(start, &mut self.seen);
            for node in chain.iter().filter(|node| reader.trouble_at(node.object).is_none()) {
                let links = reader.links(node.object);
                pending.extend(links.iter().filter_map(|link| reader.node(node.part(link))));
            }
            self.draw_chain(&chain);
        }
    }

    /// How many nodes can be reached from one.
    fn reach(&self, start: &Node) -> usize {
        let reader = self.reader;
        let mut seen = HashSet::new();
        let mut pending = vec![start.clone()];
        while let Some(node) = pending.pop().filter(|_| seen.len() < 2 * MAX_NODES) {
            if seen.insert(node.object) && reader.trouble_at(node.object).is_none() {
                pending.extend(
                    reader.forward_links(&node).into_iter().filter_map(|it| reader.node(it)),
                );
            }
        }
        seen.len()
    }

    /// The names of the variables that point to a node.
    fn names_of(&self, node: &Node) -> impl Iterator<Item = &str> {
        let object = node.object;
        self.roots.iter().filter(move |root| root.object == object).map(|root| &*root.name)
    }

    fn draw_chain(&mut self, chain: &[Node]) {
        let mut rest = 0..chain.len();
        while !rest.is_empty() {
            let mut boxes = Sheet::default();
            let mut labels = Vec::new();
            let mut left = if rest.start == 0 { 0 } else { GAP };
            let first = rest.start;
            for index in rest.clone() {
                let before = index.checked_sub(1).map(|before| chain[before].object);
                let after = chain.get(index + 1).map(|after| after.object);
                let rows = self.rows_of(&chain[index], [before, after]);
                let inner = rows.iter().map(BoxRow::width).max().unwrap_or(0);
                let title = self.title_of(&chain[index]);
                let inner = inner.max(title.0.chars().count());
                if index > first && left + inner + 2 + GAP > self.width {
                    break;
                }
                labels.extend(self.names_of(&chain[index]).map(|name| (left + 1, name)));
                draw_box(&mut boxes, left, inner, &title, rows);
                if self.are_lost {
                    let of = Named { name: title.0.clone(), object: chain[index].object };
                    boxes.put_object((left + 1, 0), &(title.0, Style::Alert), of);
                }
                if index == first && index > 0 {
                    boxes.put((0, 1), Style::Keyword, "─►");
                }
                left = left + inner + 2 + GAP;
                rest.start = index + 1;
            }
            let labels = Sheet::of_labels('▼', labels, self.width);
            self.sheet.append(labels, 0);
            self.sheet.append(boxes, 0);
        }
    }

    fn title_of(&self, node: &Node) -> Shown {
        match self.reader.trouble_at(node.object) {
            Some(trouble) => {
                (format!("{} {trouble}", self.reader.address_of(node.object)), Style::Alert)
            }
            None => (self.reader.address_of(node.object), Style::Comment),
        }
    }

    /// `beside` has the nodes before it and after it in its chain.
    fn rows_of(&self, node: &Node, beside: [Option<Object>; 2]) -> Vec<BoxRow> {
        let reader = self.reader;
        let links = self.reader.links(node.object);
        let onward = reader.forward_links(node).pop().map(|link| link.object);
        let values = reader.leaves(node.object).into_iter().filter(|leaf| !links.contains(leaf));
        let row = |leaf: Named| {
            let target = reader.machine().target(leaf.object).filter(|_| links.contains(&leaf));
            let arrow = match target {
                Some(_) if target == beside[1] && onward == Some(leaf.object) => Some(Arrow::On),
                Some(_) if target == beside[0] && onward != Some(leaf.object) => Some(Arrow::Back),
                _ => None,
            };
            let value = shortened(reader.show_as_data(leaf.object, Style::Keyword), WIDEST_VALUE);
            let value = if arrow.is_some() { ("•".into(), value.1) } else { value };
            BoxRow {
                of: node.part(&leaf),
                label: shortened((leaf.name, Style::Plain), WIDEST_VALUE).0,
                value,
                arrow,
            }
        };
        values.take(MAX_VALUES).chain(links.iter().cloned()).map(row).collect()
    }

    /// Draws nothing unless `root` leads to a binary tree that fits, with no node of it drawn yet.
    fn draw_tree(&mut self, root: &Node) -> Option<()> {
        let mut tree = Tree { sheet: Sheet::default(), seen: self.seen.clone(), end: 0 };
        self.place(root.clone(), 0, &mut tree)?;
        self.seen = tree.seen;
        self.sheet.append(tree.sheet, 0);
        Some(())
    }

    /// Gives each node its own columns, from the least to the greatest. Returns that of its arrow.
    fn place(&self, node: Node, depth: usize, tree: &mut Tree) -> Option<usize> {
        let reader = self.reader;
        let [left, right] = <[Named; 2]>::try_from(reader.forward_links(&node)).ok()?;
        let is_sound = reader.trouble_at(node.object).is_none() && tree.seen.len() < MAX_NODES;
        (is_sound && tree.seen.insert(node.object)).then_some(())?;
        let child = |link: &Named, tree: &mut Tree| match reader.machine().target(link.object) {
            Some(_) => self.place(reader.node(link.clone())?, depth + 1, tree).map(Some),
            None => Some(None),
        };
        let left_child = child(&left, tree)?;
        let links = reader.links(node.object);
        let key = reader.leaves(node.object).into_iter().find(|leaf| !links.contains(leaf))?;
        let (text, style) = shortened(reader.show_as_data(key.object, Style::Body), WIDEST_VALUE);
        let start = tree.end + 1;
        let row = 2 * depth + 1;
        let length = text.chars().count();
        tree.end = Some(start + length).filter(|&end| end < self.width)?;
        let end = tree.end;
        let arrow = start + length / 2;
        let right_child = child(&right, tree)?;

        let sheet = &mut tree.sheet;
        if self.are_lost {
            let of = Named { name: reader.address_of(node.object), object: node.object };
            sheet.put_object((start, row), &(text, Style::Alert), of);
        } else {
            sheet.put_object((start, row), &(text, style), node.part(&key));
        }
        let names = Vec::from_iter(self.names_of(&node)).join(",");
        sheet.put((arrow, row - 1), Style::Plain, &format!("▼{names}"));
        let style = |link: &Named| reader.show(link.object, Style::Keyword).1;
        let no_child =
            |link: &Named| if style(link) == Style::Alert { "?" } else { "·" }.to_owned();
        let (column, line) = match left_child {
            Some(column) => (column, format!("┌{}", "─".repeat(start - column - 1))),
            None => (start - 1, no_child(&left)),
        };
        sheet.put_object((column, row), &(line, style(&left)), left);
        let line = right_child.map_or(no_child(&right), |column| "─".repeat(column - end) + "┐");
        sheet.put_object((end, row), &(line, style(&right)), right);
        Some(arrow)
    }
}

struct Tree {
    sheet: Sheet,
    seen: HashSet<Object>,
    /// The column after the nodes that have been placed.
    end: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Arrow {
    On,
    Back,
}

struct BoxRow {
    of: Named,
    label: String,
    value: Shown,
    /// It is a link to the next box or the one before.
    arrow: Option<Arrow>,
}

impl BoxRow {
    fn width(&self) -> usize {
        self.label.chars().count() + 1 + self.value.0.chars().count()
    }
}

fn draw_box(sheet: &mut Sheet, left: usize, inner: usize, title: &Shown, rows: Vec<BoxRow>) {
    let line = "─".repeat(inner);
    let right = left + inner + 1;
    sheet.put((left, 0), Style::Literal, &format!("┌{line}┐"));
    sheet.put((left + 1, 0), title.1, &title.0);
    sheet.put((left, rows.len() + 1), Style::Literal, &format!("└{line}┘"));
    for (y, BoxRow { of, label, value: (text, style), arrow }) in (1..).zip(rows) {
        [left, right].into_iter().for_each(|x| sheet.put((x, y), Style::Literal, "│"));
        let label_x = left + if arrow == Some(Arrow::Back) { 3 } else { 1 };
        sheet.put((label_x, y), Style::Plain, &label);
        let value_x = label_x + label.chars().count() + 1;
        let (x, text) = match arrow {
            Some(Arrow::On) => (value_x, format!("{text}{}┼─►", "─".repeat(right - value_x - 1))),
            Some(Arrow::Back) => (left.saturating_sub(GAP), format!("◄─┼{text}")),
            None => (value_x, text),
        };
        sheet.put_object((x, y), &(text, style), of);
    }
}
