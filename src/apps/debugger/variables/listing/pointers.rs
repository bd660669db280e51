//! A pointer's entry: its value, and what it leads to.

use turbosnake_cc::Object;
use turbosnake_cc::symbols::Shape;

use super::{DEEPEST, Entry, Listing};
use crate::apps::debugger::variables::reader::shortened;
use crate::apps::debugger::variables::run::Run;
use crate::apps::debugger::variables::sheet::{Named, Sheet};
use crate::tui::styled_text::Style;

impl Listing<'_> {
    /// `row` has the pointer's own name and value.
    pub(super) fn add_pointer(&mut self, mut row: Sheet, entry: &Entry<'_>, target: Object) {
        let reader = self.reader;
        let name = &entry.named.name;
        self.pointers.push(entry.named.clone());
        if let Some(trouble) = reader.trouble_at(target) {
            row.push(Style::Alert, &format!(" ► {trouble}"));
            return self.flow(row, entry);
        }
        let shape = reader.shape(target.ty);
        let (owner, count) = self.owner_of(target).unzip();
        let owner = owner.flatten().filter(|_| !matches!(shape, Shape::Function));
        owner.iter().for_each(|owner| row.push(Style::Comment, &format!(" ► {owner}")));
        // A node has its own drawing, and so has a variable that this call can see.
        let is_drawn = reader.is_node(target)
            || owner.as_ref().is_some_and(|owner| !owner.contains(':'))
            || self.runs.iter().any(|run| run.index_of(target, reader.symbols()).is_some());
        let opens = !is_drawn && entry.depth < DEEPEST;
        // A string, or an object of a derived class, also has room for more than one.
        let is_block = owner.is_none()
            && !matches!(shape, Shape::Character(_) | Shape::Record(_) | Shape::Opaque);
        let is_array = is_block || self.of.subscripts.of_array(entry.label).is_some();
        let arrow = if owner.is_some() { " = " } else { " ► " };
        let pointed_to = Named { name: format!("*{name}"), object: target };
        match (shape, count) {
            (_, Some(count @ 2..)) if opens && is_array => {
                let run = Run::row(target, target.ty, count).named(name);
                self.add_text(&mut row, entry, &run);
                return self.add_run(row, entry, run);
            }
            _ if reader.is_librarys(target) => {
                row.push(Style::Comment, arrow);
                row.push_object(&self.shown_after(&row, entry, target, Style::Keyword), pointed_to);
            }
            (Shape::Record(_) | Shape::Opaque, _) if opens && self.opened.insert(target) => {
                let whole = reader.machine().whole_object(target);
                if let Some(whole) = whole {
                    row.push(
                        Style::Comment,
                        &format!("{arrow}{}", reader.symbols().type_of(whole.ty).name),
                    );
                }
                return self.add_record(row, entry, &format!("{name}->"), whole.unwrap_or(target));
            }
            (Shape::Record(_) | Shape::Array(_) | Shape::Function | Shape::Opaque, _) => {}
            (Shape::Character(_), _) => {
                row.push(Style::Comment, arrow);
                let text =
                    shortened(reader.show_text(target, usize::MAX), self.room_after(&row, entry));
                row.push_object(&text, pointed_to);
            }
            _ => {
                row.push(Style::Comment, arrow);
                row.push_object(&reader.show(target, Style::Keyword), pointed_to.clone());
                self.pointers.extend(self.is_pointer(target).then_some(pointed_to));
            }
        }
        self.flow(row, entry);
    }

    /// The variable or the part of one that `target` is, or `None` for a block of the heap; and how
    /// many objects of its type lie from there on.
    fn owner_of(&self, target: Object) -> Option<(Option<String>, usize)> {
        let reader = self.reader;
        let address = target.address()?;
        let holds = |object: Object| {
            object.address().is_some_and(|start| (start..start + object.size).contains(&address))
        };
        let visible = self.locals.iter().chain(&self.globals).copied();
        let outer = self.outer.iter().map(|it| (&*it.name, it.object));
        let Some((name, mut object)) = visible.chain(outer).find(|&(_, object)| holds(object))
        else {
            let block = reader.timeline.heap_block(address)?;
            return Some((None, (block.end - address).checked_div(target.size)?));
        };
        let mut name = name.to_owned();
        let mut count = 1;
        while object.ty != target.ty || object.address() != Some(address) {
            if let Some((element, length)) = reader.elements(object) {
                let size = object.element(0, element, reader.symbols()).size;
                let index = (address - object.address()?) / size;
                name = format!("{name}[{index}]");
                count = length.saturating_sub(index);
                object = object.element(index, element, reader.symbols());
            } else if let Some((field, part)) =
                reader.fields(object).into_iter().find(|it| holds(it.1))
            {
                name = format!("{name}.{field}");
                count = 1;
                object = part;
            } else {
                return Some((Some(name), 1));
            }
        }
        Some((Some(name), count))
    }
}
