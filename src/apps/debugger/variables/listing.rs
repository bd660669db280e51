//! Lays out the variables that one call can see, and what their pointers lead to.

mod pointers;
mod runs;

use std::collections::HashSet;

use turbosnake_cc::symbols::{Function, Shape};
use turbosnake_cc::{Frame, Object};

use super::nodes::Diagram;
use super::reader::{Reader, Shown, shortened};
use super::run::Run;
use super::sheet::{Named, Sheet};
use super::subscripts::Subscripts;
use crate::tui::styled_text::Style;

/// A pointer may be named after a variable of this many of the innermost calls.
const SEARCHED_CALLS: usize = 64;
/// Records and pointers are opened this deep.
const DEEPEST: usize = 4;
/// Past this many rows, the other variables are left out.
const MAX_ROWS: usize = 1000;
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
    runs: Vec<Run>,
    /// The records that have been drawn, or will be under their own names.
    opened: HashSet<Object>,
    /// All that are on show.
    pointers: Vec<Named>,
    sheet: Sheet,
}

impl Variables<'_> {
    pub(crate) fn sheet(self) -> Sheet {
        let mut listing = Listing::new(self);
        let mut whole = Sheet::default();
        if let Some(function) = listing.function {
            whole = listing.section(&format!("In {}", function.name), listing.locals.clone());
        }
        let targets =
            listing.pointers.iter().filter_map(|it| self.reader.machine().target(it.object));
        let has_local_nodes = targets.into_iter().any(|it| self.reader.is_node(it));
        let globals = match listing.globals.clone() {
            none if none.is_empty() => Sheet::default(),
            globals => listing.section("Globals", globals),
        };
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
        let reader = of.reader;
        let machine = of.reader.machine();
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
            runs: Vec::new(),
            pointers: Vec::new(),
            sheet: Sheet::default(),
        }
    }

    fn is_pointer(&self, object: Object) -> bool {
        matches!(self.reader.shape(object.ty), Shape::Pointer(..))
    }

    fn heading(&self, title: &str) -> Sheet {
        let mut sheet = Sheet::default();
        sheet.push(Style::Dim, &"─".repeat(self.of.width));
        sheet.put((0, 0), Style::Directive, &format!("{title} "));
        sheet
    }

    fn section(&mut self, title: &str, variables: Vec<(&str, Object)>) -> Sheet {
        self.sheet.append(self.heading(title), 0);
        for (label, object) in variables {
            let named = Named { name: label.to_owned(), object };
            self.add(&Entry { label, named, siblings: &[], depth: 0 });
        }
        std::mem::take(&mut self.sheet)
    }

    fn nodes(&self) -> Sheet {
        let diagram = Diagram::of(self.reader, self.pointers.clone(), self.of.width);
        let mut sheet = Sheet::default();
        if !diagram.rows.is_empty() {
            sheet.append(self.heading("Linked nodes"), 0);
            sheet.append(diagram, 0);
        }
        sheet
    }

    /// The start of an entry's row: a variable as it was declared, and a field by its name alone.
    fn declaration(&self, entry: &Entry<'_>, is_choosable: bool) -> Sheet {
        let object = entry.named.object;
        let mut row = Sheet::default();
        let ty = &self.reader.symbols().type_of(object.ty).name;
        let (template, rest) = ty.split_at(ty.rfind('>').unwrap_or(0));
        let split = rest.find("(*").map(|at| at + 2).or(rest.find('[')).unwrap_or(rest.len());
        let (before, after) = ty.split_at(template.len() + split);
        if entry.depth == 0 {
            row.push(Style::Comment, before);
            row.push(Style::Comment, if before.ends_with([' ', '*']) { "" } else { " " });
            let machine = self.reader.machine();
            let is_local = self.locals.contains(&(entry.label, object));
            let frame = self.of.frame.filter(|_| is_local);
            if frame.is_some_and(|frame| machine.is_reference(frame, entry.label)) {
                row.push(Style::Comment, "&");
            }
        }
        match is_choosable {
            true => row.push_object(&(entry.label.into(), Style::Plain), entry.named.clone()),
            false => row.push(Style::Plain, entry.label),
        }
        match self.reader.elements(object) {
            // Only the run knows the lengths of a variable-length array.
            Some(_) if after.starts_with("[]") => {
                let mut array = Some(object);
                while let Some((_, count)) = array.and_then(|array| self.reader.elements(array)) {
                    row.push(Style::Comment, &format!("[{count}]"));
                    array = array.and_then(|array| self.reader.element(array, 0));
                }
            }
            _ if entry.depth == 0 || after.starts_with('[') => row.push(Style::Comment, after),
            _ => {}
        }
        row
    }

    fn add(&mut self, entry: &Entry<'_>) {
        if self.sheet.rows.len() >= MAX_ROWS {
            return;
        }
        let reader = self.reader;
        let name = &entry.named.name;
        let object = reader.unwrapped(entry.named.object);
        let is_indexed = self.of.subscripts.of_array(entry.label).is_some();
        // A string has cells only if the program takes it apart.
        let items = reader.items(object).filter(|_| is_indexed || !reader.is_string(object));
        if let Some(run) = items {
            let mut row = self.declaration(entry, true);
            if reader.is_string(object) {
                row.push(Style::Comment, " = ");
                let (text, style) = self.shown_after(&row, entry, object, Style::Literal);
                row.push(style, &text);
            } else if let Some(size) = reader.container_size(object) {
                let text = if size == 0 { "  empty".into() } else { format!("  size {size}") };
                row.push(Style::Comment, &text);
            } else {
                self.add_text(&mut row, entry, &run);
            }
            return self.add_run(row, entry, run.named(name));
        }
        let is_record = matches!(reader.shape(object.ty), Shape::Record(_));
        if is_record && !reader.is_librarys(object) && entry.depth < DEEPEST {
            return self.add_record(
                self.declaration(entry, true),
                entry,
                &format!("{name}."),
                object,
            );
        }
        let mut row = self.declaration(entry, false);
        row.push(Style::Comment, " = ");
        let entry = &Entry { named: Named { name: name.clone(), object }, ..*entry };
        let shown = match reader.is_string(object) {
            true => self.shown_after(&row, entry, object, Style::Literal),
            false if is_record => self.shown_after(&row, entry, object, Style::Keyword),
            false => reader.show(object, Style::Keyword),
        };
        row.push_object(&shown, entry.named.clone());
        match reader.machine().target(object) {
            Some(target) => self.add_pointer(row, entry, target),
            None => self.flow(row, entry),
        }
    }

    /// As much of an object's value as fits after `row`.
    fn shown_after(&self, row: &Sheet, entry: &Entry<'_>, object: Object, style: Style) -> Shown {
        shortened(self.reader.show(object, style), self.room_after(row, entry))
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

    fn room_after(&self, row: &Sheet, entry: &Entry<'_>) -> usize {
        self.of.width.saturating_sub(row.end() + entry.depth * INDENT).max(8)
    }
}
