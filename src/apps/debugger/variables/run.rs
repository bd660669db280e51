//! The elements of an array or a container, in order.

use std::rc::Rc;

use turbosnake_cc::symbols::TypeId;
use turbosnake_cc::{Object, Symbols};

#[derive(Clone)]
enum Places {
    /// One after another, from where this object starts.
    Row(Object),
    Scattered(Rc<[Object]>),
}

#[derive(Clone)]
pub(super) struct Run {
    pub(super) name: String,
    pub(super) element: TypeId,
    pub(super) count: usize,
    places: Places,
}

impl Run {
    /// `start` is any object that starts where the first element does.
    pub(super) fn row(start: Object, element: TypeId, count: usize) -> Self {
        Self { name: String::new(), element, count, places: Places::Row(start) }
    }

    pub(super) fn scattered(element: TypeId, objects: Rc<[Object]>) -> Self {
        Self {
            name: String::new(),
            element,
            count: objects.len(),
            places: Places::Scattered(objects),
        }
    }

    pub(super) fn named(self, name: &str) -> Self {
        Self { name: name.to_owned(), ..self }
    }

    /// An element. A row goes on past its count, and the others give their last.
    pub(super) fn at(&self, index: usize, symbols: &Symbols) -> Object {
        match &self.places {
            Places::Row(start) => start.element(index, self.element, symbols),
            Places::Scattered(objects) => {
                let object = objects.get(index).or(objects.last()).copied();
                object.unwrap_or(Object::at(0, self.element, symbols))
            }
        }
    }

    pub(super) fn get(&self, index: usize, symbols: &Symbols) -> Option<Object> {
        (index < self.count).then(|| self.at(index, symbols))
    }

    /// All the elements as one object, if they lie in a row.
    pub(super) fn whole(&self, symbols: &Symbols) -> Option<Object> {
        let Places::Row(start) = self.places else { return None };
        let mut whole = start.part(0, self.element, symbols);
        whole.size = whole.size.saturating_mul(self.count);
        Some(whole)
    }

    /// The element that an object is, or is a part of.
    pub(super) fn index_around(&self, object: Object, symbols: &Symbols) -> Option<usize> {
        let offset_from = |start: &Object| object.address()?.checked_sub(start.address()?);
        match &self.places {
            Places::Row(start) => {
                let index = offset_from(start)?.checked_div(self.at(0, symbols).size)?;
                (index < self.count).then_some(index)
            }
            Places::Scattered(objects) => objects
                .iter()
                .position(|element| offset_from(element).is_some_and(|at| at < element.size)),
        }
    }

    pub(super) fn index_of(&self, element: Object, symbols: &Symbols) -> Option<usize> {
        self.index_around(element, symbols).filter(|_| element.ty == self.element)
    }
}
