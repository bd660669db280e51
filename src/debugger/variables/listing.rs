//! Lays out the variables that one call can see, and what their pointers lead to.

use std::collections::HashSet;

use turbosnake_cc::symbols::{Function, Shape};
use turbosnake_cc::{Frame, Object};

use super::cells::{Cells, Marker, Run};
use super::nodes::Diagram;
use super::reader::{Reader, shortened};
use super::sheet::{Named, Sheet};
use super::subscripts::Subscripts;
use crate::panes::Tone;

/// A pointer may be named after a variable of this many of the innermost calls.
const SEARCHED_CALLS: usize = 64;
/// Records and pointers are opened this deep.
const DEEPEST: usize = 4;
/// Past this many rows, the other variables are left out.
const MOST_ROWS: usize = 1000;
const INDENT: usize = 2;

/// What to lay out.
#[derive(Clone, Copy)]
pub(crate) struct Variables<'a> {
    pub(crate) reader: Reader<'a>,
    pub(crate) subscripts: &'a Subscripts,
    /// The call whose locals are shown. With none, there are only the globals.
    pub(crate) frame: Option<Frame>,
    /// A long array shows its part that holds this.
    pub(crate) focus: Option<Object>,
    pub(crate) width: usize,
}

/// A variable or a field, with the others that stand beside it.
struct Entry<'a> {
    /// Its own name, without the way to it.
    label: &'a str,
    named: Named,
    /// The other fields of its record.
    siblings: &'a [(&'a str, Object)],
    depth: usize,
}

struct Listing<'a> {
    of: Variables<'a>,
    reader: Reader<'a>,
    function: Option<&'a Function>,
    locals: Vec<(&'a str, Object)>,
    globals: Vec<(&'a str, Object)>,
    /// The variables of the other running calls, under names such as `main:list`.
    outer: Vec<Named>,
    /// The records and runs of elements that have been drawn, or will be under their own names.
    opened: HashSet<Object>,
    /// All that are on show.
    pointers: Vec<Named>,
    sheet: Sheet,
}

impl Variables<'_> {
    pub(crate) fn sheet(self) -> Sheet {
        let mut listing = Listing::new(self);
        let heading = listing.function.map(|function| format!("In {}", function.name));
        let mut whole = listing.section(&heading.unwrap_or_default(), listing.locals.clone());
        let targets =
            listing.pointers.iter().filter_map(|it| self.reader.machine().target(it.object));
        let has_local_nodes = targets.into_iter().any(|it| self.reader.is_node(it));
        let globals = listing.section("Globals", listing.globals.clone());
        let outer = listing.outer.iter().filter(|it| listing.is_pointer(it.object)).cloned();
        let outer = Vec::from_iter(outer);
        listing.pointers.extend(outer);
        let parts =
            if has_local_nodes { [listing.nodes(), globals] } else { [globals, listing.nodes()] };
        parts.into_iter().for_each(|part| whole.append(part, 0));
        whole
    }
}

impl<'a> Listing<'a> {
    fn new(of: Variables<'a>) -> Self {
        let (reader, machine) = (of.reader, of.reader.machine());
        let symbols = reader.symbols();
        let function_of =
            |frame: Frame| &symbols.functions[symbols.statements[frame.statement].function];
        let mut locals = of.frame.map(|frame| machine.locals(frame)).unwrap_or_default();
        // An inner block's variable hides an outer one of the same name.
        let mut names = HashSet::new();
        locals.reverse();
        locals.retain(|(name, _)| names.insert(*name));
        locals.reverse();
        let globals = machine.globals();
        let others = machine.frames().filter(|&frame| Some(frame) != of.frame);
        let mut seen_functions = HashSet::new();
        let mut others = Vec::from_iter(others.take(SEARCHED_CALLS));
        // Of a recursion, only the outermost call is named.
        others.reverse();
        others.retain(|&frame| seen_functions.insert(&function_of(frame).name));
        let outer = others.into_iter().flat_map(|frame| {
            let name = move |name| format!("{}:{name}", function_of(frame).name);
            machine
                .locals(frame)
                .into_iter()
                .map(move |(own, object)| Named { name: name(own), object })
        });
        let at_address =
            |&(_, object): &(&str, Object)| Some(Object::at(object.address()?, object.ty, symbols));
        Self {
            of,
            reader,
            function: of.frame.map(function_of),
            opened: locals.iter().chain(&globals).filter_map(at_address).collect(),
            locals,
            globals,
            outer: outer.collect(),
            pointers: Vec::new(),
            sheet: Sheet::default(),
        }
    }

    fn is_pointer(&self, object: Object) -> bool {
        matches!(self.reader.shape(object.ty), Shape::Pointer(..))
    }

    fn heading(&self, title: &str) -> Sheet {
        let mut sheet = Sheet::default();
        sheet.push(Tone::Dim, &"─".repeat(self.of.width));
        sheet.put((0, 0), Tone::Directive, &format!("{title} "));
        sheet
    }

    fn section(&mut self, title: &str, variables: Vec<(&str, Object)>) -> Sheet {
        if !variables.is_empty() {
            self.sheet.append(self.heading(title), 0);
        }
        for (label, object) in variables {
            let named = Named { name: label.to_owned(), object };
            self.add(&Entry { label, named, siblings: &[], depth: 0 });
        }
        std::mem::take(&mut self.sheet)
    }

    fn nodes(&self) -> Sheet {
        let (diagram, mut sheet) =
            (Diagram::of(self.reader, self.pointers.clone(), self.of.width), Sheet::default());
        if !diagram.rows.is_empty() {
            sheet.append(self.heading("Linked nodes"), 0);
            sheet.append(diagram, 0);
        }
        sheet
    }

    /// The start of an entry's row: a variable as it was declared, and a field by its name alone.
    fn declaration(&self, entry: &Entry<'_>, is_choosable: bool) -> Sheet {
        let (object, mut row) = (entry.named.object, Sheet::default());
        let ty = &self.reader.symbols().type_of(object.ty).name;
        let split = ty.find("(*").map(|at| at + 2).or(ty.find('[')).unwrap_or(ty.len());
        let (before, after) = ty.split_at(split);
        if entry.depth == 0 {
            row.push(Tone::Comment, before);
            row.push(Tone::Comment, if before.ends_with([' ', '*']) { "" } else { " " });
        }
        match is_choosable {
            true => row.push_object(&(entry.label.into(), Tone::Plain), entry.named.clone()),
            false => row.push(Tone::Plain, entry.label),
        }
        match self.reader.elements(object) {
            Some((_, count)) if after == "[]" => row.push(Tone::Comment, &format!("[{count}]")),
            _ if entry.depth == 0 || after.starts_with('[') => row.push(Tone::Comment, after),
            _ => {}
        }
        row
    }

    fn add(&mut self, entry: &Entry<'_>) {
        if self.sheet.rows.len() >= MOST_ROWS {
            return;
        }
        let (reader, Named { name, object }) = (self.reader, &entry.named);
        if let Some((element, count)) = reader.elements(*object) {
            let run = Run { name: name.clone(), start: *object, element, count };
            return self.add_run(self.declaration(entry, true), entry, run);
        }
        if matches!(reader.shape(object.ty), Shape::Record(_)) && entry.depth < DEEPEST {
            return self.add_record(
                self.declaration(entry, true),
                entry,
                &format!("{name}."),
                *object,
            );
        }
        let mut row = self.declaration(entry, false);
        row.push(Tone::Comment, " = ");
        row.push_object(&reader.show(*object, Tone::Keyword), entry.named.clone());
        match reader.machine().target(*object) {
            Some(target) => self.add_pointer(row, entry, target),
            None => self.flow(row, entry),
        }
    }

    fn flow(&mut self, row: Sheet, entry: &Entry<'_>) {
        self.sheet.flow(row, entry.depth * INDENT, self.of.width);
    }

    /// `way` is what stands before the name of each field in C.
    fn add_record(&mut self, row: Sheet, entry: &Entry<'_>, way: &str, record: Object) {
        self.sheet.end_row();
        self.flow(row, entry);
        let siblings = &self.reader.fields(record);
        for &(label, object) in siblings {
            let named = Named { name: format!("{way}{label}"), object };
            self.add(&Entry { label, named, siblings, depth: entry.depth + 1 });
        }
        self.sheet.end_row();
    }

    fn add_pointer(&mut self, mut row: Sheet, entry: &Entry<'_>, target: Object) {
        let (reader, name) = (self.reader, &entry.named.name);
        self.pointers.push(entry.named.clone());
        if let Some(trouble) = reader.trouble_at(target) {
            row.push(Tone::Alert, &format!(" ► {trouble}"));
            return self.flow(row, entry);
        }
        let shape = reader.shape(target.ty);
        let (owner, count) = self.owner_of(target).unzip();
        let owner = owner.flatten().filter(|_| !matches!(shape, Shape::Function));
        owner.iter().for_each(|owner| row.push(Tone::Comment, &format!(" ► {owner}")));
        let is_indexed = self.of.subscripts.of_array(entry.label).is_some();
        let is_on_show = owner.as_ref().is_some_and(|owner| !owner.contains(':'));
        let count = count.filter(|&count| {
            count > 1 && (is_indexed || owner.is_none() && !matches!(shape, Shape::Character(_)))
        });
        let arrow = if owner.is_some() { " = " } else { " ► " };
        match (shape, count) {
            (_, Some(count))
                if !reader.is_node(target)
                    && (is_indexed || !is_on_show)
                    && entry.depth < DEEPEST =>
            {
                let run = Run { name: name.clone(), start: target, element: target.ty, count };
                return self.add_run(row, entry, run);
            }
            (Shape::Record(_), _)
                if !reader.is_node(target)
                    && !is_on_show
                    && entry.depth < DEEPEST
                    && self.opened.insert(target) =>
            {
                return self.add_record(row, entry, &format!("{name}->"), target);
            }
            (Shape::Record(_) | Shape::Array(_) | Shape::Function | Shape::Opaque, _) => {}
            (Shape::Character(_), _) => {
                let text = reader
                    .text(target, usize::MAX)
                    .map_or(("?".into(), Tone::Alert), |text| (text, Tone::Literal));
                row.push(Tone::Comment, arrow);
                row.push_object(
                    &shortened(text, self.room_after(&row, entry)),
                    Named { name: format!("*{name}"), object: target },
                );
            }
            _ => {
                let pointed_to = Named { name: format!("*{name}"), object: target };
                row.push(Tone::Comment, arrow);
                row.push_object(&reader.show(target, Tone::Keyword), pointed_to.clone());
                self.pointers.extend(self.is_pointer(target).then_some(pointed_to));
            }
        }
        self.flow(row, entry);
    }

    fn room_after(&self, row: &Sheet, entry: &Entry<'_>) -> usize {
        self.of.width.saturating_sub(row.end() + entry.depth * INDENT).max(8)
    }

    /// The variable or the part of one that `target` is, or `None` for a block of the heap; and how
    /// many objects of its type lie from there on.
    fn owner_of(&self, target: Object) -> Option<(Option<String>, usize)> {
        let (reader, address) = (self.reader, target.address()?);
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
        let (mut name, mut count) = (name.to_owned(), 1);
        while object.ty != target.ty || object.address() != Some(address) {
            if let Some((element, length)) = reader.elements(object) {
                let size = reader.symbols().type_of(element).size;
                let index = (address - object.address()?) / size;
                (name, count) = (format!("{name}[{index}]"), length.saturating_sub(index));
                object = object.part(index * size, element, reader.symbols());
            } else if let Some((field, part)) =
                reader.fields(object).into_iter().find(|it| holds(it.1))
            {
                (name, count, object) = (format!("{name}.{field}"), 1, part);
            } else {
                return Some((Some(name), 1));
            }
        }
        Some((Some(name), count))
    }

    fn add_run(&mut self, mut row: Sheet, entry: &Entry<'_>, run: Run) {
        let (reader, markers) = (self.reader, self.markers(entry, &run));
        if let Shape::Character(_) = reader.shape(run.element) {
            let text = reader
                .text(run.start, run.count)
                .map_or(("?".into(), Tone::Alert), |text| (text, Tone::Literal));
            row.push(Tone::Comment, " = ");
            let (text, tone) = shortened(text, self.room_after(&row, entry));
            row.push(tone, &text);
        }
        self.sheet.append(row, entry.depth * INDENT);
        let inner = reader.elements(run.start.part(0, run.element, reader.symbols()));
        let lengths = [run.count, inner.map_or(0, |(_, length)| length)];
        let indent = (entry.depth + 1) * INDENT;
        let cells = Cells::new(reader, run);
        let width = self.of.width.saturating_sub(indent);
        self.sheet.append(cells.draw(&markers, self.of.focus, width, &mut self.pointers), indent);
        for Marker { name, dimension, index } in markers {
            let side = match usize::try_from(index) {
                Ok(index) if index < lengths[dimension] || lengths[dimension] == 0 => continue,
                Ok(_) => "past the end",
                Err(_) => "before the start",
            };
            let mut note = Sheet::default();
            note.push(Tone::Alert, &format!("{name} = {index} is {side}"));
            self.sheet.append(note, indent);
        }
    }

    /// The index variables of a run, and the pointers into it.
    fn markers(&self, entry: &Entry<'_>, run: &Run) -> Vec<Marker> {
        let (reader, mut markers) = (self.reader, Vec::<Marker>::new());
        for subscript in self.of.subscripts.of_array(entry.label).unwrap_or_default() {
            let is_here = self.function.is_some_and(|function| {
                function.file == subscript.file && function.lines.contains(&subscript.line)
            });
            // Another function's `i` is not this one's.
            let locals = self.locals.iter().filter(|_| is_here);
            let mut candidates = locals.chain(entry.siblings).chain(&self.globals);
            let variable = candidates.find(|(name, _)| *name == subscript.index);
            let is_new = !markers
                .iter()
                .any(|it| it.name == subscript.index && it.dimension == subscript.dimension);
            if let Some(index) = variable.and_then(|&(_, it)| reader.integer(it)).filter(|_| is_new)
            {
                markers.push(Marker {
                    name: subscript.index.clone(),
                    dimension: subscript.dimension,
                    index,
                });
            }
        }
        let size = reader.symbols().type_of(run.element).size;
        for &(name, pointer) in self.locals.iter().chain(entry.siblings).chain(&self.globals) {
            let target = reader
                .machine()
                .target(pointer)
                .filter(|it| it.ty == run.element && pointer != entry.named.object);
            let offset = target.and_then(|it| it.address()?.checked_sub(run.start.address()?));
            if let Some(index) =
                offset.and_then(|offset| offset.checked_div(size)).filter(|&it| it < run.count)
            {
                markers.push(Marker { name: name.to_owned(), dimension: 0, index: index as i64 });
            }
        }
        markers
    }
}
