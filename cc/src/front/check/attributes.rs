//! Obeying the attributes of variables and functions, and refusing those that nothing obeys.

use crate::front::Front;
use crate::front::items::Attributes;
use crate::front::scope::Entity;
use crate::front::tables::Tables;
use crate::limits;
use crate::names::Symbol;
use crate::tree::{FunctionId, NameForm, Node, Stmt};

impl Front<'_, '_> {
    /// `left` are those that the declaration has not obeyed.
    pub(in crate::front) fn refuse_attributes(&mut self, left: Attributes) {
        let name = match left {
            Attributes { alignment: Some(_), .. } => "aligned",
            Attributes { at_startup: Some(_), .. } => "constructor",
            Attributes { at_exit: Some(_), .. } => "destructor",
            Attributes { cleanup: Some(_), .. } => "cleanup",
            Attributes { is_packed: true, .. } | Attributes { bit_field_rules: Some(_), .. } => {
                self.report
                    .warning(left.span, "this attribute has no effect here, as in gcc")
                    .help("put it straight after the `}` of the struct");
                return;
            }
            _ => return,
        };
        self.report.lacks(left.span, &format!("the attribute `{name}` in this place"));
    }

    pub(in crate::front) fn apply_to_function(&mut self, function: FunctionId, all: Attributes) {
        let Tables { at_startup, at_exit, .. } = &mut self.tables;
        let mut is_hooked = false;
        for (priority, hooks) in [(all.at_startup, at_startup), (all.at_exit, at_exit)] {
            if let Some(priority) = priority
                && hooks.iter().all(|&(_, known)| known != function)
            {
                // Those of one priority keep the order of the source.
                let order = hooks.len().min(u16::MAX.into()) as u32;
                hooks.push((u32::from(priority) << 16 | order, function));
                self.tokens_parsed += hooks.len();
                is_hooked = true;
            }
        }
        if is_hooked {
            self.mark_used(function, all.span);
        }
        // A function's pointer is a number and no address, so it has no alignment.
        self.refuse_attributes(Attributes {
            at_startup: None,
            at_exit: None,
            alignment: None,
            ..all
        });
    }

    /// For the variable that has just been declared.
    pub(in crate::front) fn apply_to_variable(
        &mut self,
        name: Symbol,
        mut left: Attributes,
        out: &mut Vec<Stmt>,
    ) {
        let Some(Entity::Variable { place, is_reference: false, .. }) =
            self.lookup(name).map(|entry| entry.entity.clone())
        else {
            return self.refuse_attributes(left);
        };
        let alignment = left.alignment.take().unwrap_or(1).max(self.types.alignment(place.ty));
        match place.node {
            Node::Global(global) => {
                self.tables.globals[global].alignment =
                    self.tables.globals[global].alignment.max(alignment);
            }
            Node::Local(local) => {
                let max = if self.model.is_16_bit() { 2 } else { limits::STACK_ALIGNMENT };
                if alignment > max {
                    let message = format!("a local variable can be aligned to {max} bytes at most");
                    self.report.error(place.span, message).help("make it `static`");
                }
                self.context.locals[local].alignment = alignment;
                if let Some(cleanup) = left.cleanup.take() {
                    let address = self.address_of(place);
                    let call = self.call_function(
                        cleanup,
                        None,
                        vec![address],
                        NameForm::Plain,
                        left.span,
                    );
                    out.push(Stmt::Defer(self.discarded(call)));
                }
            }
            _ => {}
        }
        self.refuse_attributes(left);
    }
}
