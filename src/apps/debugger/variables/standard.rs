//! The classes of the standard library as their contents. They are known by the names of their
//! fields in `libc/include/std`.

use turbosnake_cc::symbols::{Shape, TypeId};
use turbosnake_cc::{Object, Value};

use super::reader::{LONGEST_TEXT, Reader};
use super::run::Run;
use crate::tui::styled_text::Style;

/// Of a list, a deque, a map or a set, this many elements can be shown.
const MAX_SCATTERED: usize = 4096;
/// A container is written out on one line up to about this many characters.
const LONGEST_SUMMARY: usize = 60;
/// How many elements a chunk of a deque has.
const CHUNK: i64 = 16;

impl Reader<'_> {
    /// The last of that name, since a virtual base is only in its right place there.
    fn inner(self, record: Object, name: &str) -> Option<Object> {
        let fields = self.raw_fields(record);
        fields.into_iter().rfind(|(field, _)| field.name == name).map(|(_, object)| object)
    }

    fn inner_number(self, record: Object, name: &str) -> Option<i64> {
        match self.machine().value(self.inner(record, name)?)? {
            Value::Bits(bits) => Some(bits as i64),
            _ => None,
        }
    }

    /// The `T` of a field `T *name[0]`, which a class has only to tell it.
    fn inner_type(self, record: Object, name: &str) -> Option<TypeId> {
        let &Shape::Array(pointer) = self.shape(self.inner(record, name)?.ty) else { return None };
        let &Shape::Pointer(_, ty) = self.shape(pointer) else { return None };
        Some(ty)
    }

    fn inner_target(self, record: Object, name: &str) -> Option<Object> {
        self.machine().target(self.inner(record, name)?)
    }

    /// Whether it is a record with nothing in it that the program wrote.
    pub(super) fn is_librarys(self, object: Object) -> bool {
        let fields = self.raw_fields(object);
        !fields.is_empty() && fields.iter().all(|(field, _)| field.is_internal)
    }

    /// The pointer in a smart pointer, the array in an `array`, or the container in an adaptor. Any
    /// other object stands for itself.
    pub(super) fn unwrapped(self, object: Object) -> Object {
        let is_adaptor = || self.inner(object, "__is_adaptor").is_some();
        let is_array = |items: &Object| self.elements(*items).is_some();
        let inside = match self.is_librarys(object) {
            true => {
                self.inner(object, "__target").or(self.inner(object, "__items").filter(is_array))
            }
            false => self.inner(object, "c").filter(|_| is_adaptor()),
        };
        inside.unwrap_or(object)
    }

    pub(super) fn is_string(self, object: Object) -> bool {
        self.inner(object, "__local").is_some()
    }

    /// Whether it is a map or a set, in which `[]` does not count places.
    pub(super) fn is_keyed(self, object: Object) -> bool {
        ["__root", "__heads"].iter().any(|name| self.inner(object, name).is_some())
    }

    /// How many elements a string or a container says that it has.
    pub(super) fn container_size(self, container: Object) -> Option<usize> {
        let size =
            self.inner_number(container, "__size").filter(|_| self.is_librarys(container))?;
        usize::try_from(size).ok()
    }

    /// The elements of a string or a container, unless it has not been constructed.
    pub(super) fn contents(self, container: Object) -> Option<Run> {
        let symbols = self.symbols();
        let size = self.container_size(container)?;
        let (start, element) = if let Some(local) = self.inner(container, "__local") {
            let local = self.inner(local, "characters")?;
            (self.inner_target(container, "__heap").unwrap_or(local), self.elements(local)?.0)
        } else if let Some(items) = self.inner(container, "__items") {
            let &Shape::Pointer(_, element) = self.shape(items.ty) else { return None };
            (self.machine().target(items).unwrap_or(Object::at(0, element, symbols)), element)
        } else {
            let element = self.inner_type(container, "__element_type")?;
            let count = size.min(MAX_SCATTERED);
            let addresses = match self.inner(container, "__chunks") {
                _ if count == 0 => Vec::new(),
                Some(_) => self.addresses_in_chunks(container, element, count)?,
                None => self.addresses_in_links(container, count)?,
            };
            let objects =
                addresses.into_iter().map(|address| Object::at(address, element, symbols));
            return Some(Run::scattered(element, objects.collect()));
        };
        let run = Run::row(start, element, size);
        (size == 0 || self.trouble_at(run.whole(symbols)?).is_none()).then_some(run)
    }

    fn addresses_in_chunks(
        self,
        deque: Object,
        element: TypeId,
        count: usize,
    ) -> Option<Vec<usize>> {
        let symbols = self.symbols();
        let chunks = self.inner_target(deque, "__chunks")?;
        let chunk_count = self.inner_number(deque, "__chunk_count")?;
        let first = self.inner_number(deque, "__first")?;
        let address = |index: i64| {
            let place = index.div_euclid(CHUNK).checked_rem_euclid(chunk_count)?;
            let chunk =
                self.machine().target(chunks.element(place as usize, chunks.ty, symbols))?;
            chunk.element(index.rem_euclid(CHUNK) as usize, element, symbols).address()
        };
        (first..first + count as i64).map(address).collect()
    }

    fn addresses_in_links(self, container: Object, count: usize) -> Option<Vec<usize>> {
        let mut link = self.inner(container, "__end")?;
        let address = |_| {
            link = self.inner_target(link, "next")?;
            self.element_after(link, container)?.address()
        };
        (0..count).map(address).collect()
    }

    /// `owner` is the container or the iterator that knows the types.
    fn element_after(self, link: Object, owner: Object) -> Option<Object> {
        let symbols = self.symbols();
        let link_size = symbols.type_of(self.inner_type(owner, "__kind_of_link")?).size;
        Some(link.part(link_size, self.inner_type(owner, "__element_type")?, symbols))
    }

    /// An object of the library in a few characters. `None` if it has not been constructed.
    pub(super) fn summary(self, object: Object, depth: usize) -> Option<String> {
        let has = |name| self.inner(object, name).is_some();
        if self.is_string(object) {
            self.string_text(&self.contents(object)?)
        } else if has("__size") {
            let run = self.contents(object)?;
            Some(self.in_braces((0..run.count).map(|index| run.at(index, self.symbols())), depth))
        } else if has("__index") {
            Some(format!("at index {}", self.inner_number(object, "__index")?))
        } else if has("__serial") {
            let Some(link) = self.inner_target(object, "__at") else { return Some("NULL".into()) };
            Some(match self.inner_number(link, "serial")? {
                0 => "end()".into(),
                serial if serial != self.inner_number(object, "__serial")? => "► erased".into(),
                _ => format!("► {}", self.brief(self.element_after(link, object)?, depth)),
            })
        } else if has("__is_there") {
            let ty = self.inner_type(object, "__element_type")?;
            let value = self.inner(object, "__room")?.part(0, ty, self.symbols());
            let is_there = self.inner_number(object, "__is_there")? != 0;
            Some(if is_there { self.brief(value, depth) } else { "nullopt".into() })
        } else if let Some(buffer) = self.inner(object, "__buffer") {
            let state = self.inner_number(self.inner(buffer, "s")?, "state")?;
            let names = [(1, "eof"), (2, "fail"), (4, "bad")];
            let set = names.iter().filter(|(bit, _)| state & bit != 0).map(|&(_, name)| name);
            Some(if state == 0 { "good".into() } else { Vec::from_iter(set).join(" ") })
        } else if has("__rest") {
            let rests = std::iter::successors(Some(object), |&tuple| self.inner(tuple, "__rest"));
            Some(self.in_braces(rests.filter_map(|tuple| self.inner(tuple, "__head")), depth))
        } else if let Some(count) = self.inner(object, "__count") {
            Some(self.brief(count, depth))
        } else {
            Some("{...}".into())
        }
    }

    fn string_text(self, characters: &Run) -> Option<String> {
        let shown = 0..characters.count.min(LONGEST_TEXT);
        let units = shown.map(|index| self.integer(characters.at(index, self.symbols())));
        let units: Vec<i64> = units.collect::<Option<_>>()?;
        let text = match self.shape(characters.element) {
            Shape::Character(_) => {
                self.timeline.console().decoded(&Vec::from_iter(units.iter().map(|&it| it as u8)))
            }
            _ => units.iter().map(|&unit| char::from_u32(unit as u32).unwrap_or('?')).collect(),
        };
        Some(super::reader::quoted(&text, characters.count <= LONGEST_TEXT))
    }

    /// As in an initialiser, without the names of fields.
    fn brief(self, object: Object, depth: usize) -> String {
        let object = self.unwrapped(object);
        let fields = self.fields(object);
        match self.items(object) {
            _ if depth > 3 => "...".into(),
            _ if self.is_librarys(object) => self.summary(object, depth + 1).unwrap_or("?".into()),
            Some(run) if !self.is_text(object) => {
                self.in_braces((0..run.count).map(|index| run.at(index, self.symbols())), depth + 1)
            }
            _ if fields.is_empty() => self.show_as_data(object, Style::Plain).0,
            _ => self.in_braces(fields.into_iter().map(|(_, field)| field), depth + 1),
        }
    }

    fn in_braces(self, objects: impl Iterator<Item = Object>, depth: usize) -> String {
        let mut parts = Vec::new();
        let mut length = 0;
        for object in objects {
            if length > LONGEST_SUMMARY {
                parts.push("...".into());
                break;
            }
            let part = self.brief(object, depth);
            length += part.len() + 2;
            parts.push(part);
        }
        format!("{{{}}}", parts.join(", "))
    }
}
