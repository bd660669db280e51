//! Initialisers, with or without their inner braces, as a list of steps.

use std::collections::VecDeque;
use std::ops::Range;

use rustc_hash::FxHashSet;

use super::convert::Purpose;
use super::undoing::commit;
use crate::front::Front;
use crate::front::items::{Bookmark, Designator, Field, Initializer, Item};
use crate::front::scope::{Access, Entity};
use crate::names::Symbol;
use crate::source::Span;
use crate::tree::{Expr, Node};
use crate::types::{Kind, RecordId, Type};

/// Whether the values of an array or a struct have braces of their own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Braces {
    Written,
    LeftOut,
}

pub(super) fn clear(place: Expr) -> Expr {
    let span = place.span;
    Expr::new(Node::Clear(place.into()), Type::VOID, span)
}

impl Front<'_, '_> {
    pub(in crate::front) fn initialize_scalar(&self, place: Expr, value: Expr) -> Expr {
        let span = value.span;
        if value.ty.is_error() || place.ty.is_error() {
            return Expr::error(span);
        }
        Expr::new(Node::Initialize(place.into(), value.into()), Type::VOID, span)
    }

    /// The steps that initialise a place that was declared as `ty`, and that type with any missing
    /// length filled in.
    pub(in crate::front) fn initialization(
        &mut self,
        place: Expr,
        ty: Type,
        initializer: Initializer,
    ) -> (Type, Vec<Expr>) {
        let mut steps = Vec::new();
        let needs_clearing = match &initializer {
            Initializer::Default => false,
            Initializer::Value(Expr { node: Node::Build(..), .. }) => false,
            Initializer::List(..) => self.is_aggregate(ty) && self.listed_type(ty).is_none(),
            _ => self.types.element(ty).is_some(),
        };
        let count = self.initialize(place.clone(), ty, initializer, &mut steps);
        let ty = match self.types.kind(ty) {
            Kind::Array(element, None) => self.sized_array(element, count.into(), place.span),
            _ => ty,
        };
        if needs_clearing {
            steps.insert(0, clear(Expr { ty, ..place }));
        }
        (ty, steps)
    }

    pub(super) fn is_aggregate(&self, ty: Type) -> bool {
        match self.types.kind(ty) {
            Kind::Array(..) => true,
            Kind::Record(class) => {
                let class = &self.tables.classes[class];
                let is_public = |field: &Field| {
                    self.tables.scopes[class.scope]
                        .names
                        .get(&field.name)
                        .is_none_or(|entry| entry.access == Access::Public)
                };
                class.bases.iter().all(|base| !base.is_virtual && base.access == Access::Public)
                    && (self.is_turbo() || class.fields.iter().all(is_public))
                    && class
                        .constructors
                        .iter()
                        .all(|&constructor| self.tables.declarations[constructor].is_implicit)
                    && class.table_pointer.is_none()
            }
            _ => false,
        }
    }

    pub(super) fn is_text_for(&self, ty: Type, value: &Expr) -> bool {
        let elements = self.types.element(ty).zip(self.types.element(value.ty));
        let match_in_size =
            |(a, b)| self.types.is_integer(a) && self.types.size(a) == self.types.size(b);
        elements.is_some_and(match_in_size) && self.literal_bytes(value).is_some()
    }

    /// Returns how many elements an array is given.
    fn initialize(
        &mut self,
        place: Expr,
        ty: Type,
        initializer: Initializer,
        steps: &mut Vec<Expr>,
    ) -> u32 {
        let span = place.span;
        let class = self.types.record(ty);
        match initializer {
            _ if ty.is_error() => {}
            Initializer::Default if self.types.referent(ty).is_some() => {
                self.report.error(
                    span,
                    "a reference must be given what it refers to, as in `int &r = n;`",
                );
            }
            Initializer::Default => steps.extend(self.default_construct(place)),
            Initializer::Value(list) if list.ty == Type::BRACES => {
                return self.initialize(place, ty, Initializer::of(list), steps);
            }
            Initializer::Value(array @ Expr { node: Node::Build(..), .. }) if array.ty == ty => {
                steps.push(self.initialize_scalar(place, array));
            }
            Initializer::Arguments(arguments, span) if class.is_some() => {
                let value = self.make_value(ty, arguments, span);
                steps.push(self.initialize_scalar(place, value));
            }
            Initializer::Arguments(mut arguments, span) => {
                match (arguments.pop(), arguments.is_empty()) {
                    (Some(value), true) => {
                        let value = self.explicitly_converted(value, ty);
                        return self.initialize(place, ty, Initializer::Value(value), steps);
                    }
                    (None, _) => {
                        steps.push(clear(place.clone()));
                        steps.extend(self.default_construct(place));
                    }
                    _ => {
                        _ = self
                            .report
                            .error(span, format!("`{}` takes one value", self.describe(ty)))
                    }
                }
            }
            Initializer::Value(text) if self.is_text_for(ty, &text) => {
                return self.initialize_text(place, ty, text, steps);
            }
            Initializer::Value(value) if self.types.element(ty).is_some() => {
                if !value.ty.is_error() {
                    self.report.error(
                        value.span,
                        "the values of an array go in braces, as in `{ 1, 2, 3 }`",
                    );
                }
            }
            Initializer::Value(value) => {
                let value = self.convert(value, ty, Purpose::Store);
                steps.push(self.initialize_scalar(place, value));
            }
            Initializer::List(items, span) => {
                return self.initialize_from_list(place, ty, items.into(), span, steps);
            }
        }
        1
    }

    fn initialize_text(&mut self, place: Expr, ty: Type, text: Expr, steps: &mut Vec<Expr>) -> u32 {
        let (Kind::Array(element, room), Kind::Array(_, Some(length))) =
            (self.types.kind(ty), self.types.kind(text.ty))
        else {
            return 1;
        };
        let room = room.unwrap_or(length);
        if room + 1 < length {
            self.report.warning(
                text.span,
                format!("this string has {} characters, and the array holds {room}", length - 1),
            );
        }
        let ty = self.types.intern(Kind::Array(element, Some(room.min(length))));
        steps.push(self.initialize_scalar(self.part_of(place, 0, ty), Expr { ty, ..text }));
        length
    }

    fn initialize_from_list(
        &mut self,
        place: Expr,
        ty: Type,
        mut items: VecDeque<Item>,
        span: Span,
        steps: &mut Vec<Expr>,
    ) -> u32 {
        let first = items.front().and_then(|item| match &item.value {
            Initializer::Value(value) => Some(value),
            _ => None,
        });
        let is_text = first.is_some_and(|value| self.is_text_for(ty, value));
        let is_copy = self.unit.is_cplusplus
            && items.len() == 1
            && items[0].designators.is_empty()
            && self.types.record(ty).is_some()
            && first.is_some_and(|value| self.is_related(value.ty, ty));
        let count =
            if self.is_aggregate(ty) && !is_text && !is_copy && self.listed_type(ty).is_none() {
                self.fill(&place, ty, &mut items, Braces::Written, steps)
            } else if self.unit.is_cplusplus
                && !is_text
                && (self.types.scalar(ty).is_none()
                    || items.len() < 2
                    || self.types.referent(ty).is_some())
            {
                if self.types.record(ty).is_some() {
                    self.modern(span, "braces for the arguments of a constructor");
                }
                let list = self.braces(items.drain(..).collect(), span);
                let value = self.convert(list, ty, Purpose::Store);
                steps.push(self.initialize_scalar(place, value));
                1
            } else {
                let first = items
                    .pop_front()
                    .map_or(Initializer::Arguments(Vec::new(), span), |item| item.value);
                self.initialize(place, ty, first, steps)
            };
        if let Some(extra) = items.front() {
            let span = if let Initializer::Value(value) = &extra.value { value.span } else { span };
            let message =
                format!("there are more values than `{}` has room for", self.describe(ty));
            if self.unit.is_cplusplus && self.survey.has_standard_header {
                self.report.error(span, message);
            } else {
                self.report.warning(span, message);
            }
        }
        count
    }

    /// Initialises an array or a struct from the front of `items`, and returns how many of its
    /// parts were given. If it has no braces of its own, it stops at an item such as `.x = 1`,
    /// which belongs to the enclosing list.
    fn fill(
        &mut self,
        whole: &Expr,
        ty: Type,
        items: &mut VecDeque<Item>,
        braces: Braces,
        steps: &mut Vec<Expr>,
    ) -> u32 {
        let mut index = 0u32;
        let mut reached = 0;
        let mut is_first = true;
        let is_union =
            self.types.record(ty).is_some_and(|class| self.tables.classes[class].is_union);
        let mut given = FxHashSet::default();
        let first_step = steps.len();
        while let Some(item) = items.front_mut() {
            if !item.designators.is_empty() && braces == Braces::LeftOut && !is_first {
                break;
            }
            if let Some(designator) = item.designators.pop() {
                index = self.designated(ty, designator, &mut item.designators);
                if self.unit.is_cplusplus && !is_union && self.types.record(ty).is_some() {
                    self.construct_skipped(whole, ty, reached..index, steps);
                }
            } else if !is_first && is_union {
                break;
            }
            let Some((place, part)) = self.part(whole, ty, &mut index) else { break };
            let is_whole_part = item.designators.is_empty()
                && match &item.value {
                    Initializer::Value(value) => {
                        (self.types.record(part).is_some()
                            && (self.is_related(value.ty, part)
                                || self.conversion_function(value, Some(part)).is_some()))
                            || self.is_text_for(part, value)
                    }
                    _ => true,
                };
            // A designator may come back to a part, or choose another member of a union.
            let is_repeat = !given.insert(index);
            if is_union && !is_first && !is_repeat {
                given.retain(|&member| member == index);
                steps.push(clear(whole.clone()));
            } else if is_repeat && is_whole_part && self.types.scalar(part).is_none() {
                steps.push(clear(place.clone()));
            }
            let undo = if is_union { None } else { self.undo_building(&place) };
            let is_flexible = matches!(self.types.kind(part), Kind::Array(_, Some(0)))
                && self.types.record(ty).is_some();
            if is_flexible {
                self.fill_flexible(
                    whole,
                    place,
                    if is_whole_part { Braces::Written } else { Braces::LeftOut },
                    items,
                    steps,
                );
            } else if self.is_aggregate(part) && !is_whole_part && self.types.size(part) > Some(0) {
                let before = items.len();
                let _ =
                    self.nested(|this| Ok(this.fill(&place, part, items, Braces::LeftOut, steps)));
                if items.len() == before {
                    items.pop_front();
                }
            } else if let Some(item) = items.pop_front() {
                self.initialize(place, part, item.value, steps);
            }
            steps.extend(undo);
            index += 1;
            is_first = false;
            reached = reached.max(index);
        }
        self.construct_rest(whole, ty, reached, steps);
        commit(steps, first_step);
        reached
    }

    /// Initialises the `array` with no size that ends a struct. As in gcc, a global grows to hold it.
    fn fill_flexible(
        &mut self,
        whole: &Expr,
        array: Expr,
        braces: Braces,
        items: &mut VecDeque<Item>,
        steps: &mut Vec<Expr>,
    ) {
        let element = self.types.element(array.ty).unwrap_or(Type::ERROR);
        let open = self.types.intern(Kind::Array(element, None));
        let count = if braces == Braces::Written {
            items.pop_front().map_or(0, |item| self.initialize(array, open, item.value, steps))
        } else {
            self.fill(&array, open, items, Braces::LeftOut, steps)
        };
        let size = count.saturating_mul(self.types.size(element).unwrap_or(0));
        match whole.node {
            Node::Global(global) => {
                self.tables.globals[global].extra_size =
                    self.tables.globals[global].extra_size.max(size)
            }
            _ if count == 0 => {}
            _ => {
                _ = self.report.error(
                    whole.span,
                    "only a global or static struct can have values for its array with no size",
                )
            }
        }
    }

    /// Part `index` of an array or a struct, and its declared type. Unnamed bit-fields are skipped.
    fn part(&mut self, whole: &Expr, ty: Type, index: &mut u32) -> Option<(Expr, Type)> {
        match self.types.kind(ty) {
            Kind::Array(element, length) => {
                let offset = index
                    .checked_mul(self.types.size(element)?)
                    .filter(|&offset| offset < 1 << 30)?;
                length
                    .is_none_or(|length| *index < length)
                    .then(|| (self.part_of(whole.clone(), offset, element), element))
            }
            Kind::Record(class) => {
                let bases = &self.tables.classes[class].bases;
                let Some(mut field) = (*index as usize).checked_sub(bases.len()) else {
                    let base = bases[*index as usize];
                    return Some((
                        self.follow(whole.clone(), &[base]),
                        self.tables.classes[base.record].ty,
                    ));
                };
                let fields = self.tables.classes[class].fields.iter().skip(field);
                let unnamed = fields
                    .take_while(|field| field.name == Symbol::NONE && field.width.is_some())
                    .count();
                *index += unnamed as u32;
                field += unnamed;
                let declared = self.tables.classes[class].fields.get(field)?.ty;
                Some((self.field_of(whole.clone(), class, field), declared))
            }
            _ => None,
        }
    }

    fn designated(&mut self, ty: Type, designator: Designator, inner: &mut Vec<Designator>) -> u32 {
        match (designator, self.types.record(ty)) {
            (Designator::Index(index, _), None) if u32::try_from(index).is_ok() => index as u32,
            (Designator::Field(name, span), Some(class)) => {
                self.field_index(class, name, span, inner)
            }
            (Designator::Index(_, span) | Designator::Field(_, span), _) => {
                self.report.error(span, format!("`{}` has no such part", self.describe(ty)));
                0
            }
        }
    }

    fn field_index(
        &mut self,
        class: RecordId,
        name: Symbol,
        span: Span,
        inner: &mut Vec<Designator>,
    ) -> u32 {
        let Some(Entity::Field(path)) =
            self.member_entry(class, name, span).map(|entry| entry.entity)
        else {
            self.missing_member(class, name, span);
            return 0;
        };
        if path.len() > 1 {
            inner.push(Designator::Field(name, span));
        }
        (self.tables.classes[class].bases.len() + path[0].1) as u32
    }

    /// Runs the constructors of the parts that the list does not reach.
    fn construct_rest(&mut self, whole: &Expr, ty: Type, reached: u32, steps: &mut Vec<Expr>) {
        match self.types.kind(ty) {
            Kind::Array(element, Some(length)) if reached < length => {
                let rest = self.types.intern(Kind::Array(element, Some(length - reached)));
                let place = self.part_of(
                    whole.clone(),
                    reached * self.types.size(element).unwrap_or(0),
                    rest,
                );
                steps.extend(self.default_construct(place));
            }
            Kind::Record(class) if !self.tables.classes[class].is_union || reached == 0 => {
                self.construct_skipped(whole, ty, reached..u32::MAX, steps)
            }
            _ => {}
        }
    }

    /// Gives these parts of a struct their default values.
    fn construct_skipped(
        &mut self,
        whole: &Expr,
        ty: Type,
        parts: Range<u32>,
        steps: &mut Vec<Expr>,
    ) {
        let Some(class) = self.types.record(ty).filter(|_| self.has_constructor(ty)) else {
            return;
        };
        let mut index = parts.start;
        while let Some((place, part)) = self.part(whole, ty, &mut index)
            && index < parts.end
        {
            let undo = self.undo_building(&place);
            let class = &self.tables.classes[class];
            let field = (index as usize).checked_sub(class.bases.len());
            match field.and_then(|field| class.fields[field].default) {
                Some(default) => self.initialize_by_default(whole, place, part, default, steps),
                None => steps.extend(self.default_construct(place)),
            }
            steps.extend(undo);
            index += 1;
        }
    }

    /// The value that a member has in its class may use the earlier members of `whole`.
    fn initialize_by_default(
        &mut self,
        whole: &Expr,
        place: Expr,
        ty: Type,
        default: Bookmark,
        steps: &mut Vec<Expr>,
    ) {
        let pointer = self.types.pointer_to(whole.ty.plain());
        let this = self.new_local(Symbol::NONE, pointer, whole.span);
        let outer = self.context.this.replace(this);
        let own = match self.revisit(default, Self::optional_initializer) {
            Ok(value) => self.initialization(place, ty, value).1,
            Err(_) => Vec::new(),
        };
        self.context.this = outer;
        let mut uses_this = false;
        for step in &own {
            step.walk(&mut |part| {
                uses_this |= matches!(part.node, Node::Local(local) if local == this)
            });
        }
        if uses_this {
            let address = self.address_of(whole.clone());
            steps.push(self.initialize_scalar(self.local(this, whole.span), address));
        }
        steps.extend(own);
    }
}
