//! The two forms of a Windows function that takes text.

use crate::front::Front;
use crate::tree::{Expr, FunctionId};

impl Front<'_, '_> {
    /// A project's settings chose between `DeleteFileA` and `DeleteFileW`, and its sources do not
    /// show them. So a call of the library that passes wide text goes to the `W` form.
    pub(super) fn prefer_wide_form(&self, functions: &mut Vec<FunctionId>, arguments: &[Expr]) {
        let [only] = functions[..] else { return };
        let function = &self.tables.functions[only];
        let is_wide = |argument: &Expr| {
            let unit = self.types.pointee(argument.ty).or(self.types.element(argument.ty));
            unit.is_some_and(|unit| unit.plain() == self.types.wide_char(self.unit.is_cplusplus))
        };
        if !function.is_library || self.model.is_16_bit() || !arguments.iter().any(is_wide) {
            return;
        }
        let name = self.workspace.names.find(&format!("{}W", function.full_name));
        let forms = name.map(|name| self.tables.functions_in(self.unit.library_scope, name));
        if let Some(forms) = forms.filter(|forms| !forms.is_empty()) {
            *functions = forms;
        }
    }
}
