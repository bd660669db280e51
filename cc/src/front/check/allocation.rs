//! `new` and `delete`. An array of objects with destructors has its length stored just before it.

use super::convert::Purpose;
use super::initialize::clear;
use crate::fold::{Binary, Comparison};
use crate::front::Front;
use crate::front::items::{Extent, Initializer};
use crate::front::scope::Entity;
use crate::source::Span;
use crate::tree::{Direction, Expr, FunctionId, NameForm, Node};
use crate::types::{Kind, Type};

pub(in crate::front) struct Allocation {
    pub(in crate::front) ty: Type,
    /// The number of elements, for `new T[n]`.
    pub(in crate::front) count: Option<Expr>,
    pub(in crate::front) placement: Vec<Expr>,
    pub(in crate::front) initializer: Initializer,
    /// It is written `::new`, so the class's own operator is not meant.
    pub(in crate::front) is_global: bool,
}

fn when(test: Expr, then: Expr) -> Expr {
    let span = then.span;
    Expr::new(
        Node::Conditional(test.into(), then.into(), Expr::nothing(span).into()),
        Type::VOID,
        span,
    )
}

/// Only a call can throw.
fn calls(step: &Expr) -> bool {
    let mut calls = false;
    step.walk(&mut |part| calls |= matches!(part.node, Node::Call(..)));
    calls
}

impl Front<'_, '_> {
    /// The `operator new[]` or `operator delete[]` functions, or else the global ones for an object,
    /// which were all that Turbo C++ had.
    fn array_allocators(
        &mut self,
        name: &str,
        class: Option<Type>,
        counts: &[usize],
        span: Span,
    ) -> Vec<FunctionId> {
        let own = self.allocators(&format!("{name}[]"), class, counts, span);
        if own.is_empty() { self.allocators(name, None, counts, span) } else { own }
    }

    /// The `operator new` or `operator delete` functions that take this many arguments: the class's
    /// own, or else the global ones.
    fn allocators(
        &mut self,
        name: &str,
        class: Option<Type>,
        counts: &[usize],
        span: Span,
    ) -> Vec<FunctionId> {
        let name = self.symbol(name);
        let member = class
            .and_then(|ty| self.types.record(ty))
            .and_then(|class| self.member_entry(class, name, span));
        let mut functions = match member.map(|entry| entry.entity) {
            Some(Entity::Functions(functions)) => functions,
            _ => self.free_functions(name),
        };
        functions.retain(|&function| counts.iter().any(|&count| self.takes_count(function, count)));
        functions
    }

    fn header_size(&self, element: Type) -> i64 {
        let size = self.types.size(self.types.size_type()).unwrap_or(0);
        if self.has_destructor(element) {
            size.max(self.types.alignment(element)).into()
        } else {
            0
        }
    }

    fn count_before(&mut self, first: Expr, header: i64) -> Expr {
        let span = first.span;
        let address = self.moved(first, -header, self.types.size_type());
        self.deref(address, span)
    }

    pub(in crate::front) fn allocate(&mut self, mut allocation: Allocation, span: Span) -> Expr {
        if let (Kind::Array(element, Some(length)), None) =
            (self.types.kind(allocation.ty), &allocation.count)
        {
            allocation.ty = element;
            allocation.count = Some(Expr::constant(length.into(), Type::LONG, span));
        }
        let Allocation { ty, count, placement, initializer, is_global } = allocation;
        if !self.require_complete(ty, span) {
            return Expr::error(span);
        }
        let size_type = self.types.size_type();
        let size = self.size_expression(ty, span);
        let class = (!is_global).then_some(self.types.innermost(ty));
        let counts = [1 + placement.len()];
        let is_placed = !placement.is_empty();
        let Some(count) = count else {
            let functions = self.allocators("operator new", class, &counts, span);
            let block = self.take_memory(functions, size, placement, span);
            return self.fill_block(block, ty, 0, |this, pointer| {
                let object = this.deref(pointer.clone(), span);
                let steps = this.initialization(object, ty, initializer).1;
                if is_placed || !steps.iter().any(calls) {
                    return steps;
                }
                let function =
                    this.allocators("operator delete", class, &[1, 2], span).first().copied();
                let free = this.give_back(function, ty, pointer);
                this.or_undo(steps, free)
            });
        };
        let header = self.header_size(ty);
        let count = self.convert(count, size_type, Purpose::Store);
        self.with_value(count, |this, count| {
            let size = this.raw(Binary::Mul, count.clone(), size, size_type);
            let total = this.raw(
                Binary::Add,
                size.clone(),
                Expr::constant(header, size_type, span),
                size_type,
            );
            let total = this.unless_too_long(&count, ty, total);
            let functions = this.array_allocators("operator new", class, &counts, span);
            let block = this.take_memory(functions, total, placement, span);
            this.fill_block(block, ty, header, |this, pointer| {
                let each = this.object_count(ty, span);
                let count = this.raw(Binary::Mul, count, each, size_type);
                let mut steps = Vec::new();
                let first = this.moved(pointer.clone(), 0, this.types.innermost(ty));
                if header > 0 {
                    let place = this.count_before(first.clone(), header);
                    steps.push(this.initialize_scalar(place, count.clone()));
                }
                let is_zeroed = !matches!(initializer, Initializer::Default);
                let mut first = first;
                let mut count = count;
                if let Initializer::List(items, _) = &initializer
                    && !items.is_empty()
                {
                    let length = items.len() as u64;
                    let listed = this.sized_array(ty, length, span);
                    let pointer = this.moved(first.clone(), 0, listed);
                    let array = this.deref(pointer, span);
                    steps.extend(this.initialization(array, listed, initializer).1);
                    let bytes = this.types.size(listed).unwrap_or(0);
                    first = this.moved(first, bytes.into(), this.types.innermost(ty));
                    let given = this.object_count(listed, span);
                    count = this.raw(Binary::Sub, count, given, size_type);
                }
                if this.has_constructor(ty) || is_zeroed {
                    steps.push(this.build_each(first, count, |this, object| {
                        let mut steps = Vec::from_iter(is_zeroed.then(|| clear(object.clone())));
                        steps.extend(this.default_construct(object));
                        Expr::steps(steps, span)
                    }));
                }
                if is_placed || !steps.iter().any(calls) {
                    return steps;
                }
                let function =
                    this.array_allocators("operator delete", class, &[1], span).first().copied();
                let block = this.moved(pointer, -header, ty);
                let free = this.give_back(function, ty, block);
                this.or_undo(steps, free)
            })
        })
    }

    /// The `size` of an array, or the largest size if `count` is negative or would overflow it.
    fn unless_too_long(&mut self, count: &Expr, element: Type, size: Expr) -> Expr {
        if self.model.is_16_bit() {
            return size;
        }
        let Expr { ty, span, .. } = size;
        let unused_bits = 64 - 8 * self.model.pointer_size();
        let each = self.types.size(element).unwrap_or(1).max(1);
        let limit = Expr::constant((i64::MAX >> unused_bits) / i64::from(each), ty, span);
        let largest = Expr::constant((u64::MAX >> unused_bits) as i64, ty, span);
        let test = Node::Compare(Comparison::Gt, count.clone().into(), limit.into());
        let test = Expr::new(test, Type::BOOL, span);
        Expr::new(Node::Conditional(test.into(), largest.into(), size.into()), ty, span)
    }

    fn take_memory(
        &mut self,
        functions: Vec<FunctionId>,
        size: Expr,
        mut placement: Vec<Expr>,
        span: Span,
    ) -> Expr {
        if let [only] = &mut placement[..]
            && functions.is_empty()
        {
            let class = self.types.record(only.ty).map(|class| self.tables.classes[class].name);
            if class.is_some_and(|name| self.name(name) == "nothrow_t") {
                return self.call_library("__new_or_null", vec![size], span);
            }
            let given = self.value_type(only);
            if self.types.pointee(given).is_some() {
                self.modern(span, "a `new` that is given its place");
                return self.value(only.take());
            }
        }
        let arguments: Vec<Expr> = std::iter::once(size).chain(placement).collect();
        match (functions.is_empty(), arguments.len()) {
            (true, 1) => self.call_library("__new", arguments, span),
            (true, _) => self.error(span, "there is no `operator new` that takes these arguments"),
            (false, _) => {
                let callee = self.overloads(functions, None, NameForm::Plain, span);
                self.call(callee, arguments, span)
            }
        }
    }

    /// An expression that runs `steps` on a new block and gives the address after its `header`
    /// bytes. If the block is null it gives null, and runs nothing.
    fn fill_block(
        &mut self,
        block: Expr,
        ty: Type,
        header: i64,
        steps: impl FnOnce(&mut Self, Expr) -> Vec<Expr>,
    ) -> Expr {
        let span = block.span;
        let pointer = self.types.pointer_to(ty);
        let block = self.converted(block, pointer);
        self.with_value(block, |this, block| {
            let start = this.moved(block.clone(), header, ty);
            let mut steps = steps(this, start.clone());
            steps.push(start);
            let [then, otherwise] = [Expr::sequence(steps, span), block.clone()].map(Box::new);
            Expr::new(Node::Conditional(block.into(), then, otherwise), pointer, span)
        })
    }

    pub(in crate::front) fn deallocate(
        &mut self,
        pointer: Expr,
        is_array: bool,
        is_global: bool,
        span: Span,
    ) -> Expr {
        let pointer = self.scalar_value(pointer, None);
        let Some(ty) = self.types.pointee(pointer.ty).map(|ty| self.types.innermost(ty)) else {
            let message =
                format!("`delete` needs a pointer, but this is `{}`", self.describe(pointer.ty));
            return if pointer.ty.is_error() { pointer } else { self.error(pointer.span, message) };
        };
        let destructor =
            self.types.record(ty).and_then(|class| self.tables.classes[class].destructor);
        let class = (!is_global).then_some(ty);
        let functions = if is_array {
            self.array_allocators("operator delete", class, &[1], span)
        } else {
            self.allocators("operator delete", class, &[1, 2], span)
        };
        let function = functions.first().copied();
        if let Some(destructor) = destructor {
            self.check_function_access(None, destructor, span);
        }
        let pointer = self.moved(pointer, 0, ty);
        self.with_value(Expr { span, ..pointer }, |this, pointer| {
            let work = match destructor {
                Some(_) if is_array => {
                    let header = this.header_size(ty);
                    let count = this.count_before(pointer.clone(), header);
                    let destroy = this.repeat(
                        pointer.clone(),
                        count,
                        Direction::Backwards,
                        |this, object| this.call_destructor(object, Extent::Whole),
                    );
                    let block = this.moved(pointer.clone(), -header, ty);
                    Expr::sequence(vec![destroy, this.give_back(function, ty, block)], span)
                }
                Some(destructor) if this.tables.declarations[destructor].is_virtual => this
                    .with_override(destructor, pointer.clone(), |this, callee, whole| {
                        this.with_value(whole, |this, whole| {
                            let destroy = this.call_node(
                                callee,
                                vec![whole.clone(), Expr::constant(1, Type::INT, span)],
                                Type::VOID,
                                span,
                            );
                            Expr::sequence(vec![destroy, this.give_back(function, ty, whole)], span)
                        })
                    }),
                _ => {
                    let object = this.deref(pointer.clone(), span);
                    let destroy = this.call_destructor(object, Extent::Whole);
                    Expr::sequence(
                        vec![destroy, this.give_back(function, ty, pointer.clone())],
                        span,
                    )
                }
            };
            when(pointer, work)
        })
    }

    /// Frees the block of an object of type `ty`, with the program's `function` if it has one.
    fn give_back(&mut self, function: Option<FunctionId>, ty: Type, block: Expr) -> Expr {
        let span = block.span;
        let untyped = self.types.pointer_to(Type::VOID);
        let size = self.types.size(ty).unwrap_or(0);
        let mut arguments = vec![self.converted(block, untyped)];
        let Some(function) = function else {
            return self.call_library("__delete", arguments, span);
        };
        arguments.extend(
            (!self.takes_count(function, 1))
                .then(|| Expr::constant(size.into(), self.types.size_type(), span)),
        );
        self.call_function(function, None, arguments, NameForm::Plain, span)
    }
}
