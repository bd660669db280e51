//! Reading a program's objects, and putting their values into words.

use turbosnake_cc::symbols::{Field, Shape, TypeId};
use turbosnake_cc::{Guard, Machine, Model, Object, Scalar, Symbols, Value};

use super::run::Run;
use super::sheet::Named;
use crate::apps::debugger::timeline::Timeline;
use crate::tui::styled_text::Style;

/// The most characters of a string that are read.
pub(super) const LONGEST_TEXT: usize = 200;
/// The most fields of one record that are shown.
const MAX_FIELDS: usize = 64;
/// Records within records are opened this deep.
const DEEPEST_RECORD: usize = 8;

/// Some text and its style.
pub(super) type Shown = (String, Style);

#[derive(Clone, Copy)]
pub(crate) struct Reader<'a> {
    pub(crate) timeline: &'a Timeline,
    /// The machine as it was at the last stop. What differs from it is lit.
    pub(crate) before: Option<&'a Machine>,
}

impl<'a> Reader<'a> {
    pub(super) fn machine(self) -> &'a Machine {
        self.timeline.machine()
    }

    pub(super) fn symbols(self) -> &'a Symbols {
        self.timeline.symbols()
    }

    pub(super) fn shape(self, ty: TypeId) -> &'a Shape {
        &self.symbols().type_of(ty).shape
    }

    pub(super) fn has_changed(self, object: Object) -> bool {
        let Some(before) = self.before else { return false };
        let differs = |object| {
            let mut samples = [Vec::new(), Vec::new()];
            before.sample(object, &mut samples[0]);
            self.machine().sample(object, &mut samples[1]);
            samples[0] != samples[1]
        };
        let contents = self.contents(object).and_then(|run| run.whole(self.symbols()));
        differs(object) || contents.is_some_and(differs)
    }

    pub(super) fn integer(self, object: Object) -> Option<i64> {
        match (self.shape(object.ty), self.machine().value(object)?) {
            (Shape::Integer(_) | Shape::Character(_) | Shape::Enum(..), Value::Bits(bits)) => {
                Some(bits as i64)
            }
            _ => None,
        }
    }

    /// The type of an array's elements, and how many there are.
    pub(super) fn elements(self, array: Object) -> Option<(TypeId, usize)> {
        let &Shape::Array(element) = self.shape(array.ty) else { return None };
        Some((element, array.size.checked_div(array.element(0, element, self.symbols()).size)?))
    }

    pub(super) fn element(self, array: Object, index: usize) -> Option<Object> {
        let (ty, _) = self.elements(array)?;
        Some(array.element(index, ty, self.symbols()))
    }

    /// The elements of an array, a string or a container.
    pub(super) fn items(self, object: Object) -> Option<Run> {
        let object = self.unwrapped(object);
        match self.elements(object) {
            Some((element, count)) => Some(Run::row(object, element, count)),
            None => self.contents(object),
        }
    }

    /// Whether it is an array of characters, or a string.
    pub(super) fn is_text(self, object: Object) -> bool {
        let is_character = |(ty, _)| matches!(self.shape(ty), Shape::Character(_));
        self.elements(object).is_some_and(is_character) || self.is_string(object)
    }

    /// A record's fields by their own names, with those of its bases. What the library keeps for
    /// itself is left out, and a base that is a container goes by the name of its type.
    pub(super) fn fields(self, record: Object) -> Vec<(&'a str, Object)> {
        let mut fields = Vec::new();
        if !self.is_librarys(record) {
            self.add_fields(record, 0, &|base| self.container_size(base).is_some(), &mut fields);
        }
        let name = |field: &'a Field| match &*field.name {
            "" => &*self.symbols().type_of(field.ty).name,
            name => name,
        };
        let shown = fields.into_iter().filter(|(field, _)| !field.is_internal);
        shown.map(|(field, part)| (name(field), self.unwrapped(part))).collect()
    }

    /// Every field of a record and of its bases.
    pub(super) fn raw_fields(self, record: Object) -> Vec<(&'a Field, Object)> {
        let mut fields = Vec::new();
        self.add_fields(record, 0, &|_| false, &mut fields);
        fields
    }

    fn add_fields(
        self,
        record: Object,
        depth: usize,
        stays_whole: &dyn Fn(Object) -> bool,
        fields: &mut Vec<(&'a Field, Object)>,
    ) {
        let Shape::Record(own) = self.shape(record.ty) else { return };
        for field in own {
            let part = record.field(field, self.symbols());
            if fields.len() == MAX_FIELDS {
                return;
            } else if !field.name.is_empty() || stays_whole(part) {
                fields.push((field, part));
            } else if depth < DEEPEST_RECORD {
                self.add_fields(part, depth + 1, stays_whole, fields);
            }
        }
    }

    /// The same, with the records among them opened too, under names such as `corner.x`.
    pub(super) fn leaves(self, record: Object) -> Vec<Named> {
        let named = |(name, object): (&str, Object)| Named { name: name.to_owned(), object };
        let mut pending = Vec::from_iter(self.fields(record).into_iter().rev().map(named));
        let mut leaves = Vec::new();
        while let Some(next) = pending.pop().filter(|_| leaves.len() < MAX_FIELDS) {
            let inner = self.fields(next.object);
            if inner.is_empty() || next.name.matches('.').count() == DEEPEST_RECORD {
                leaves.push(next);
            } else {
                let within =
                    |(name, object)| Named { name: format!("{}.{name}", next.name), object };
                pending.extend(inner.into_iter().rev().map(within));
            }
        }
        leaves
    }

    /// An object's value in a few characters. `plain` is its style unless it has just changed or
    /// something is wrong with it.
    pub(crate) fn show(self, object: Object, plain: Style) -> Shown {
        let object = self.unwrapped(object);
        let text = match (self.shape(object.ty), self.machine().value(object)) {
            (_, Some(Value::Unset)) => return ("?".into(), Style::Alert),
            (_, Some(Value::LongDouble(value))) => value.to_string(),
            (shape, Some(Value::Bits(bits))) => self.scalar(shape, bits),
            _ if self.is_librarys(object) => match self.summary(object, 0) {
                Some(text) => text,
                None => return ("?".into(), Style::Alert),
            },
            _ if self.is_text(object) => match self.text(object, object.size) {
                Some(text) => text,
                None => return ("?".into(), Style::Alert),
            },
            (Shape::Array(_) | Shape::Record(_) | Shape::Opaque, None) => "{...}".into(),
            _ => return ("no memory".into(), Style::Alert),
        };
        (text, if self.has_changed(object) { Style::Special } else { plain })
    }

    /// The same, but a pointer to characters is shown as their string, and one that dangles is
    /// marked.
    pub(crate) fn show_as_data(self, object: Object, plain: Style) -> Shown {
        let (text, style) = self.show(object, plain);
        match self.machine().target(object) {
            Some(target) if self.trouble_at(target).is_some() => (text, Style::Alert),
            Some(target) if matches!(self.shape(target.ty), Shape::Character(_)) => {
                (self.text(target, usize::MAX).unwrap_or(text), style)
            }
            _ => (text, style),
        }
    }

    pub(super) fn show_text(self, start: Object, room: usize) -> Shown {
        self.text(start, room).map_or(("?".into(), Style::Alert), |text| (text, Style::Literal))
    }

    fn scalar(self, shape: &Shape, bits: u64) -> String {
        match *shape {
            Shape::Truth => (bits != 0).to_string(),
            Shape::Character(_) if matches!(bits, 9 | 10 | 13 | 32..127) => {
                format!("'{}'", escaped(bits as u8))
            }
            Shape::Integer(Scalar::U64) => bits.to_string(),
            Shape::Enum(_, ref names) => match names.iter().find(|it| it.0 == bits as i64) {
                Some((_, name)) => name.clone(),
                None => (bits as i64).to_string(),
            },
            Shape::Float(Scalar::F32) => format!("{:?}", f64::from_bits(bits) as f32),
            Shape::Float(_) => format!("{:?}", f64::from_bits(bits)),
            Shape::Pointer(..) if bits == 0 => "NULL".into(),
            Shape::Pointer(kind, to) => match self.machine().function_named_by(bits) {
                Some(name) if matches!(self.shape(to), Shape::Function) => name.into(),
                _ => self.pointer(bits, kind),
            },
            _ => (bits as i64).to_string(),
        }
    }

    /// An object's address, as a pointer to it is shown.
    pub(super) fn address_of(self, object: Object) -> String {
        let memory = self.machine().memory();
        let kind = Scalar::integer(memory.model().pointer_size(), false);
        self.pointer(memory.pointer_to(object.address().unwrap_or(0)), kind)
    }

    /// As `%p` printed it on DOS.
    fn pointer(self, bits: u64, kind: Scalar) -> String {
        match self.machine().memory().model() {
            Model::Small | Model::Large if kind == Scalar::U32 => {
                format!("{:04X}:{:04X}", bits >> 16, bits & 0xFFFF)
            }
            _ => format!("0x{bits:04X}"),
        }
    }

    /// The string, in quotes, that starts at `start` and has at most `room` bytes. `None` if its
    /// first character is unset or outside the memory.
    pub(super) fn text(self, start: Object, room: usize) -> Option<String> {
        let ty = self.elements(start).map_or(start.ty, |(element, _)| element);
        let byte = |index| match self.machine().value(start.part(index, ty, self.symbols())) {
            Some(Value::Bits(bits)) => Some(bits as u8),
            _ => None,
        };
        byte(0)?;
        let known = (0..room.min(LONGEST_TEXT)).map_while(byte).take_while(|&byte| byte != 0);
        let bytes = Vec::from_iter(known);
        let is_whole = bytes.len() < room && byte(bytes.len()) == Some(0);
        Some(quoted(&self.timeline.console().decoded(&bytes), is_whole))
    }

    /// What is wrong with following a pointer to `target`, if anything.
    pub(super) fn trouble_at(self, target: Object) -> Option<&'static str> {
        let memory = self.machine().memory();
        let address = target.address()?;
        match memory.guard_at(address) {
            Guard::Freed => Some("freed"),
            Guard::BetweenBlocks => Some("outside its block"),
            Guard::Null => Some("near NULL"),
            Guard::Open if turbosnake_cc::Memory::is_device(address) => Some("video memory"),
            Guard::Open => memory.bytes(address, target.size).err().map(|_| "no memory"),
        }
    }
}

pub(super) fn quoted(text: &str, is_whole: bool) -> String {
    let escape = |ch: char| if ch.is_ascii() { escaped(ch as u8) } else { ch.into() };
    let text = String::from_iter(text.chars().map(escape));
    format!("\"{text}{}", if is_whole { "\"" } else { "..." })
}

fn escaped(byte: u8) -> String {
    match byte {
        b'\t' => "\\t".into(),
        b'\n' => "\\n".into(),
        b'\r' => "\\r".into(),
        b'\\' => "\\\\".into(),
        b' '..=b'~' => char::from(byte).into(),
        _ => format!("\\x{byte:02X}"),
    }
}

/// At most `width` characters of it.
pub(super) fn shortened((text, style): Shown, width: usize) -> Shown {
    match text.chars().count() > width {
        true => (text.chars().take(width.saturating_sub(1)).chain(['»']).collect(), style),
        false => (text, style),
    }
}
