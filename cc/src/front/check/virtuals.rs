//! Virtual functions. Each entry of a table is a function's pointer, and then the distance from the
//! object that has the table to the one that the function expects.

use crate::fold::Binary;
use crate::front::Front;
use crate::front::items::{Base, Role};
use crate::source::Span;
use crate::tree::{Expr, FunctionId, GlobalId, Node, Storage};
use crate::types::{Kind, RecordId, Type};

/// A pointer to a virtual member function holds this plus the function's index in the table.
const VIRTUAL: i64 = 0x8000;

type TableEntry = (FunctionId, i64);

/// A class, or one of its bases, within a whole object.
pub(super) struct Subobject {
    pub(super) record: RecordId,
    pub(super) offset: u32,
    pub(super) path: Vec<Base>,
}

impl Front<'_, '_> {
    fn is_same_method(&self, a: FunctionId, b: FunctionId) -> bool {
        let signatures = self
            .types
            .signature(self.tables.functions[a].ty)
            .zip(self.types.signature(self.tables.functions[b].ty));
        self.tables.declarations[a].name == self.tables.declarations[b].name
            && signatures.is_some_and(|(a, b)| a.takes_the_same(&b))
    }

    /// The virtual functions of its class's bases that this member replaces.
    pub(in crate::front) fn overridden(
        &self,
        class: RecordId,
        function: FunctionId,
    ) -> Vec<FunctionId> {
        let mut found = Vec::new();
        if self.tables.declarations[function].role != Role::Plain {
            for base in &self.tables.classes[class].bases {
                let slots = self.tables.classes[base.record].slots.iter();
                found.extend(slots.filter(|&&slot| self.is_same_method(slot, function)));
                found.extend(self.overridden(base.record, function));
            }
        }
        found
    }

    /// `delete` chooses its operator by the type of the pointer, and not by that of the object.
    pub(in crate::front) fn warn_of_unreached_delete(&mut self, class: RecordId) {
        let is_inherited = self.tables.classes[class].bases.iter().any(|base| {
            self.tables.classes[base.record]
                .destructor
                .is_some_and(|destructor| self.tables.declarations[destructor].is_virtual)
        });
        let is_delete = |&&method: &&FunctionId| {
            self.name(self.tables.declarations[method].name) == "operator delete"
        };
        if is_inherited
            && let Some(&own) = self.tables.classes[class].methods.iter().find(is_delete)
        {
            self.report.warning(
                self.tables.functions[own].span,
                "here, a `delete` through a pointer to a base does not call this operator",
            );
        }
    }

    /// A caller takes the result of an override as that of the function that it replaces.
    pub(in crate::front) fn check_overriding_results(&mut self, class: RecordId) {
        for method in self.tables.classes[class].methods.clone() {
            let span = self.tables.functions[method].span;
            for replaced in self.overridden(class, method) {
                let [own, expected] = [method, replaced].map(|function| {
                    self.types
                        .signature(self.tables.functions[function].ty)
                        .map_or(Type::ERROR, |signature| signature.result)
                });
                if self.are_alike(own, expected) {
                    continue;
                }
                let [derived, base] = [own, expected].map(|ty| {
                    self.types.record(self.types.pointee(ty).or(self.types.referent(ty))?)
                });
                match derived
                    .zip(base)
                    .filter(|&(derived, base)| self.tables.derives_from(derived, base))
                {
                    Some((derived, base)) => {
                        let path = self.base_path(derived, base, span);
                        if path.iter().any(|step| step.is_virtual || step.offset > 0) {
                            self.report.lacks(
                                span,
                                "overrides that narrow a result from a virtual or second base",
                            );
                        }
                    }
                    None => {
                        let message = format!(
                            "this must return `{}`, as the virtual function that it overrides does",
                            self.describe(expected)
                        );
                        self.report
                            .error(span, message)
                            .note(self.tables.functions[replaced].span, "this is that function");
                    }
                }
            }
        }
    }

    /// Gives each of a class's virtual functions an index in its table, which extends that of its
    /// first base.
    pub(in crate::front) fn assign_slots(&mut self, class: RecordId) {
        let first = self.tables.classes[class].bases.first().filter(|first| !first.is_virtual);
        let mut slots =
            first.map_or(Vec::new(), |first| self.tables.classes[first.record].slots.clone());
        for &method in self.tables.classes[class]
            .methods
            .iter()
            .filter(|&&method| self.tables.declarations[method].is_virtual)
        {
            match slots.iter().position(|&slot| self.is_same_method(slot, method)) {
                Some(index) => slots[index] = method,
                None => slots.push(method),
            }
        }
        self.tokens_parsed += slots.len() * (1 + slots.len() / 16);
        self.tables.classes[class].slots = slots;
    }

    /// `part` and all its bases within a `whole`, each before its own bases.
    fn subobjects_of(&self, part: Subobject, whole: RecordId, found: &mut Vec<Subobject>) {
        if found.iter().any(|known| (known.record, known.offset) == (part.record, part.offset)) {
            return;
        }
        let record = part.record;
        let offset = part.offset;
        let path = part.path.clone();
        found.push(part);
        for &base in &self.tables.classes[record].bases {
            let offset = self.offset_of_base(whole, offset, &base);
            let path = path.iter().copied().chain([base]).collect();
            self.subobjects_of(Subobject { record: base.record, offset, path }, whole, found);
        }
    }

    /// Where in a `whole` object a base lies, whose heir lies at `offset`.
    pub(super) fn offset_of_base(&self, whole: RecordId, offset: u32, base: &Base) -> u32 {
        if base.is_virtual {
            self.virtual_base_offset(whole, base.record)
        } else {
            offset + base.offset
        }
    }

    pub(in crate::front) fn virtual_base_offset(&self, whole: RecordId, base: RecordId) -> u32 {
        self.tables.classes[whole]
            .virtual_bases
            .iter()
            .find(|&&(record, _)| record == base)
            .map_or(0, |&(_, offset)| offset)
    }

    pub(super) fn subobjects(&self, whole: RecordId) -> Vec<Subobject> {
        let mut found = Vec::new();
        self.subobjects_of(
            Subobject { record: whole, offset: 0, path: Vec::new() },
            whole,
            &mut found,
        );
        found
    }

    /// The virtual tables of a complete object. For each: the path to the base that it serves, and
    /// its entries.
    fn entries(&self, whole: RecordId) -> Vec<(Vec<Base>, Vec<TableEntry>)> {
        let all = self.subobjects(whole);
        let mut tables = Vec::new();
        let mut pointers = Vec::new();
        for part in all.iter().filter(|part| !self.tables.classes[part.record].slots.is_empty()) {
            let pointer = part.offset + self.tables.classes[part.record].table_pointer.unwrap_or(0);
            if pointers.contains(&pointer) {
                continue;
            }
            pointers.push(pointer);
            let holds_part = |outer: &&Subobject| {
                let mut inner = Vec::new();
                self.subobjects_of(Subobject { path: Vec::new(), ..**outer }, whole, &mut inner);
                inner
                    .iter()
                    .skip(1)
                    .any(|other| (other.record, other.offset) == (part.record, part.offset))
            };
            let mut heirs: Vec<&Subobject> = all
                .iter()
                .filter(|outer| self.tables.derives_from(outer.record, part.record))
                .filter(holds_part)
                .collect();
            heirs
                .sort_by_key(|heir| std::cmp::Reverse(self.tables.classes[heir.record].base_paths));
            let entry = |&slot: &FunctionId| {
                let replacement = |heir: &&Subobject| {
                    let method = self.tables.classes[heir.record]
                        .methods
                        .iter()
                        .find(|&&method| self.is_same_method(method, slot))?;
                    Some((*method, i64::from(heir.offset) - i64::from(part.offset)))
                };
                heirs.iter().find_map(replacement).unwrap_or((slot, 0))
            };
            tables.push((
                part.path.clone(),
                self.tables.classes[part.record].slots.iter().map(entry).collect(),
            ));
        }
        tables
    }

    pub(in crate::front) fn missing_override(&self, class: RecordId) -> Option<FunctionId> {
        if self.tables.classes[class].copies_plainly {
            return None;
        }
        let mut functions = self.entries(class).into_iter().flat_map(|(_, entries)| entries);
        functions
            .find(|&(function, _)| self.tables.declarations[function].is_pure)
            .map(|(function, _)| function)
    }

    fn tables(&mut self, class: RecordId, span: Span) -> Vec<(Vec<Base>, GlobalId)> {
        if let Some(tables) = &self.tables.classes[class].tables {
            return tables.clone();
        }
        let word = self.types.pointer_to(Type::VOID);
        let size = self.model.pointer_size() as u32;
        let name = self.symbol("__pure_virtual");
        let pure = self.tables.functions_in(self.unit.library_scope, name).first().copied();
        let mut tables = Vec::new();
        for (path, entries) in self.entries(class) {
            let ty = self.sized_array(word, 2 * entries.len() as u64, span);
            let (global, table) =
                self.hidden_global("a table of virtual functions", ty, span, Storage::Initialized);
            for (index, (function, distance)) in (0..).zip(entries) {
                let function =
                    pure.filter(|_| self.tables.declarations[function].is_pure).unwrap_or(function);
                let pointer = self.function_pointer(function, self.tables.functions[function].span);
                let distance = self.converted(Expr::constant(distance, Type::LONG, span), word);
                for (offset, value) in
                    [(2 * index * size, pointer), ((2 * index + 1) * size, distance)]
                {
                    let step =
                        self.initialize_scalar(self.part_of(table.clone(), offset, word), value);
                    self.tables.globals[global].setup.push(step);
                }
            }
            tables.push((path, global));
        }
        self.tables.classes[class].tables = Some(tables.clone());
        tables
    }

    pub(super) fn table_pointer(&mut self, object: Expr) -> Expr {
        let offset =
            self.types.record(object.ty).and_then(|class| self.tables.classes[class].table_pointer);
        let ty = self.types.pointer_to(Type::VOID);
        self.part_of(object, offset.unwrap_or(0), ty)
    }

    /// The steps that point an object's table pointers at the tables of `class`.
    pub(in crate::front) fn set_tables(&mut self, class: RecordId, object: &Expr) -> Vec<Expr> {
        let tables = self.tables(class, object.span);
        let set = |(path, table): (Vec<Base>, GlobalId)| {
            let part = self.follow(object.clone(), &path);
            let address = self.address_of(Expr::new(
                Node::Global(table),
                self.tables.globals[table].ty,
                object.span,
            ));
            let pointer = self.table_pointer(part);
            self.initialize_scalar(pointer, address)
        };
        tables.into_iter().map(set).collect()
    }

    /// Gives `body` the function that a table has at `slot` for an object, and the pointer that the
    /// function expects.
    fn with_entry(
        &mut self,
        object: Expr,
        slot: Expr,
        body: impl FnOnce(&mut Self, Expr, Expr) -> Expr,
    ) -> Expr {
        let span = object.span;
        let word = self.types.pointer_to(Type::VOID);
        let size = self.model.pointer_size() as i64;
        self.with_value(object, |this, object| {
            let whole = this.deref(object.clone(), span);
            let table = this.table_pointer(whole);
            let offset = this.raw(
                Binary::Mul,
                slot,
                Expr::constant(2 * size, Type::UNSIGNED, span),
                Type::UNSIGNED,
            );
            let entry = this.raw(Binary::Add, table, offset, word);
            this.with_value(entry, |this, entry| {
                let [function, distance] = [0, size].map(|offset| {
                    let address = this.moved(entry.clone(), offset, word);
                    this.deref(address, span)
                });
                let ty = object.ty;
                let adjusted = this.raw(Binary::Add, object, distance, ty);
                body(this, function, adjusted)
            })
        })
    }

    fn slot_of(&self, function: FunctionId) -> i64 {
        let slots = self.tables.declarations[function]
            .class
            .map_or(&[][..], |class| &self.tables.classes[class].slots);
        slots.iter().position(|&slot| slot == function).unwrap_or(0) as i64
    }

    /// Like [`with_entry`](Self::with_entry), for a pointer to an object of `function`'s class.
    pub(in crate::front) fn with_override(
        &mut self,
        function: FunctionId,
        object: Expr,
        body: impl FnOnce(&mut Self, Expr, Expr) -> Expr,
    ) -> Expr {
        let slot = Expr::constant(self.slot_of(function), Type::UNSIGNED, object.span);
        self.with_entry(object, slot, body)
    }

    pub(in crate::front) fn call_virtual(
        &mut self,
        function: FunctionId,
        object: Expr,
        mut arguments: Vec<Expr>,
        result: Type,
        span: Span,
    ) -> Expr {
        // An overriding destructor may belong to a class with virtual bases, and so expect the
        // hidden "complete object" flag.
        if self.tables.declarations[function].role == Role::Destructor && arguments.is_empty() {
            arguments.push(Expr::constant(1, Type::INT, span));
        }
        self.with_override(function, object, |this, callee, object| {
            arguments.insert(0, object);
            this.call_node(callee, arguments, result, span)
        })
    }

    pub(in crate::front) fn member_function_pointer(
        &mut self,
        function: FunctionId,
        span: Span,
    ) -> Expr {
        let Some(class) = self.tables.declarations[function].class else {
            return Expr::error(span);
        };
        let ty = self.types.intern(Kind::MemberPointer(class, self.tables.functions[function].ty));
        if self.tables.declarations[function].is_virtual {
            return Expr::constant(VIRTUAL + self.slot_of(function), ty, span);
        }
        let pointer = self.function_pointer(function, span);
        let offset = self.converted(pointer, Type::WORD);
        self.converted(offset, ty)
    }

    /// Calls through a pointer to a member function. Its high half is an offset to add to the
    /// object's address first.
    pub(in crate::front) fn call_member_pointer(
        &mut self,
        object: Expr,
        pointer: Expr,
        ty: Type,
        arguments: Vec<Expr>,
        span: Span,
    ) -> Expr {
        let Some(signature) = self.types.signature(ty) else { return Expr::error(span) };
        let mut arguments = self.passed(None, &signature, arguments, span);
        let word = self.types.pointer_to(Type::VOID);
        let object_type = object.ty;
        let number = |value| Expr::constant(value, Type::ULONG, span);
        let call = self.with_value(pointer, |this, pointer| {
            let distance = this.raw(Binary::Shr, pointer.clone(), number(16), Type::ULONG);
            let object = this.raw(Binary::Add, object, distance, object_type);
            let is_virtual = this.raw(Binary::And, pointer.clone(), number(VIRTUAL), Type::ULONG);
            let low = this.raw(Binary::And, pointer, number(VIRTUAL - 1), Type::UNSIGNED);
            this.with_value(object, |this, object| {
                let callee = this.with_entry(object.clone(), low.clone(), |_, callee, _| callee);
                let adjusted =
                    this.with_entry(object.clone(), low.clone(), |_, _, adjusted| adjusted);
                let either = |a: Expr, b: Expr, ty| {
                    Expr::new(
                        Node::Conditional(is_virtual.clone().into(), a.into(), b.into()),
                        ty,
                        span,
                    )
                };
                arguments.insert(0, either(adjusted, object, object_type));
                this.call_node(either(callee, low, word), arguments, signature.result, span)
            })
        });
        self.result_of(call, signature.result)
    }
}
