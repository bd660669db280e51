//! An array's entry: its cells, the variables that index it, and what its cells cannot show.

use turbosnake_cc::Object;
use turbosnake_cc::symbols::Shape;

use super::{DEEPEST, Entry, INDENT, Listing};
use crate::apps::debugger::variables::cells::{Cells, Marker};
use crate::apps::debugger::variables::reader::shortened;
use crate::apps::debugger::variables::run::Run;
use crate::apps::debugger::variables::sheet::{Named, Sheet};
use crate::tui::styled_text::Style;

/// Of an array of pointers, this many are followed.
const FOLLOWED_POINTERS: usize = 6;

impl Listing<'_> {
    /// Adds what a run spells, if it is one of characters.
    pub(super) fn add_text(&self, row: &mut Sheet, entry: &Entry<'_>, run: &Run) {
        if let Shape::Character(_) = self.reader.shape(run.element) {
            row.push(Style::Comment, " = ");
            let text = self.reader.show_text(run.at(0, self.reader.symbols()), run.count);
            let (text, style) = shortened(text, self.room_after(row, entry));
            row.push(style, &text);
        }
    }

    /// `row` has the name of the array or the container, or of the pointer to it.
    pub(super) fn add_run(&mut self, row: Sheet, entry: &Entry<'_>, run: Run) {
        let reader = self.reader;
        let markers = self.markers(entry, &run);
        self.sheet.append(row, entry.depth * INDENT);
        if run.count == 0 {
            return;
        }
        self.runs.push(run.clone());
        let row_in_use = markers.iter().find(|marker| marker.dimension == 0).map(|it| it.index);
        let row = row_in_use.and_then(|row| run.get(usize::try_from(row).ok()?, reader.symbols()));
        let inner = reader.items(row.unwrap_or(run.at(0, reader.symbols())));
        let lengths = [run.count, inner.map_or(0, |inner| inner.count)];
        let indent = (entry.depth + 1) * INDENT;
        let cells = Cells::new(reader, run.clone());
        let width = self.of.width.saturating_sub(indent);
        self.sheet.append(cells.draw(&markers, self.of.focus, width, &mut self.pointers), indent);
        for Marker { name, dimension, index, is_in_use } in markers {
            let side = match usize::try_from(index) {
                Ok(index) if index < lengths[dimension] || lengths[dimension] == 0 => continue,
                Ok(_) => "past the end",
                Err(_) => "before the start",
            };
            // A loop that has done its work leaves its index one step outside.
            let is_harmless = !is_in_use && [-1, lengths[dimension] as i64].contains(&index);
            let mut note = Sheet::default();
            let style = if is_harmless { Style::Dim } else { Style::Alert };
            note.push(style, &format!("{name} = {index} is {side}"));
            self.sheet.append(note, indent);
        }
        for index in self.elements_to_open(&run).into_iter().filter(|_| entry.depth + 1 < DEEPEST) {
            let label = &format!("{}[{index}]", entry.label);
            let named = Named {
                name: format!("{}[{index}]", run.name),
                object: run.at(index, reader.symbols()),
            };
            self.add(&Entry { label, named, siblings: &[], depth: entry.depth + 1 });
        }
    }

    /// The first pointers that lead to data, and the chosen element if its cells hide a part of it.
    fn elements_to_open(&self, run: &Run) -> Vec<usize> {
        let reader = self.reader;
        let symbols = self.reader.symbols();
        let leads_to_data = |&index: &usize| {
            reader.machine().target(run.at(index, symbols)).is_some_and(|target| {
                let is_text =
                    matches!(reader.shape(target.ty), Shape::Character(_) | Shape::Function);
                !is_text && !reader.is_node(target)
            })
        };
        let mut indexes =
            Vec::from_iter((0..run.count.min(FOLLOWED_POINTERS)).filter(leads_to_data));
        let chosen = self.of.focus.and_then(|focus| run.index_around(focus, symbols));
        let has_more = |index: &usize| {
            leads_to_data(index) || Cells::hide_part_of(reader, run.at(*index, symbols))
        };
        indexes.extend(chosen.filter(|index| !indexes.contains(index) && has_more(index)));
        indexes
    }

    /// The index variables of a run, and the pointers into it with their own.
    fn markers(&self, entry: &Entry<'_>, run: &Run) -> Vec<Marker> {
        let mut markers = Vec::new();
        if !self.reader.is_keyed(entry.named.object) {
            self.add_indexes(entry.label, 0, entry.siblings, &mut markers);
        }
        for &(name, pointer) in self.locals.iter().chain(entry.siblings).chain(&self.globals) {
            let target =
                self.reader.machine().target(pointer).filter(|_| pointer != entry.named.object);
            if let Some(index) = target.and_then(|it| run.index_of(it, self.reader.symbols())) {
                let index = index as i64;
                markers.push(Marker {
                    name: name.to_owned(),
                    dimension: 0,
                    index,
                    is_in_use: false,
                });
                self.add_indexes(name, index, entry.siblings, &mut markers);
            }
        }
        markers
    }

    /// Adds the variables that index `array`, whose element 0 is the run's element `start`.
    fn add_indexes(
        &self,
        array: &str,
        start: i64,
        siblings: &[(&str, Object)],
        markers: &mut Vec<Marker>,
    ) {
        let running = self.of.frame.map(|frame| self.reader.symbols().statements[frame.statement]);
        for subscript in self.of.subscripts.of_array(array).unwrap_or_default() {
            let is_here = self.function.is_some_and(|function| {
                function.file == subscript.file && function.lines.contains(&subscript.line)
            });
            // Another function's `i` is not this one's.
            let locals = self.locals.iter().filter(|_| is_here);
            let variable = locals
                .chain(siblings)
                .chain(&self.globals)
                .find(|(name, _)| *name == subscript.index);
            let Some(value) = variable.and_then(|&(_, it)| self.reader.integer(it)) else {
                continue;
            };
            let name = subscript.index.clone();
            let dimension = subscript.dimension;
            let index = value.saturating_add(if dimension == 0 { start } else { 0 });
            let is_in_use = is_here && running.is_some_and(|it| it.line == subscript.line);
            match markers
                .iter_mut()
                .find(|it| (&it.name, it.dimension, it.index) == (&name, dimension, index))
            {
                Some(known) => known.is_in_use |= is_in_use,
                None => markers.push(Marker { name, dimension, index, is_in_use }),
            }
        }
    }
}
