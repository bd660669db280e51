//! Declarations that read the bytes of another unit's definition as something else.

use super::Linked;
use crate::names::Names;
use crate::report::Report;
use crate::tree::{FunctionId, GlobalId, Module, Storage};
use crate::types::{Type, Types};

fn is_float(ty: Type, types: &Types) -> bool {
    types.scalar(ty).is_some_and(|scalar| scalar.is_float())
}

/// Only what surely gives wrong values counts. Programs got by with `int` for `unsigned` or `long`.
fn differ(declared: Type, defined: Type, types: &Types) -> bool {
    match (types.element(declared), types.element(defined)) {
        (Some(a), Some(b)) => differ(a, b, types),
        (Some(_), None) => types.pointee(defined).is_some(),
        (None, Some(_)) => types.pointee(declared).is_some(),
        (None, None) => {
            (is_float(declared, types) || is_float(defined, types))
                && types.scalar(declared) != types.scalar(defined)
        }
    }
}

pub(super) fn warn(module: &Module, linked: &Linked, names: &Names, report: &mut Report) {
    let types = &module.types;
    let describe = |ty| types.describe(ty, names);
    for (id, global) in (0..).map(GlobalId).zip(&module.globals) {
        let home = &module.globals[linked.global(id)];
        let is_used = global.storage == Storage::Elsewhere && global.used_at.is_some();
        if is_used && differ(global.ty, home.ty, types) {
            let (name, here, there) = (&global.full_name, describe(global.ty), describe(home.ty));
            let message = format!("`{name}` is declared here as `{here}`, but it is `{there}`");
            report.warning(global.span, message).note(home.span, "this defines it");
        }
    }
    for (id, function) in (0..).map(FunctionId).zip(&module.functions) {
        let home = &module.functions[linked.function(id)];
        if function.used_at.is_some()
            && let Some((here, there)) = types.signature(function.ty).zip(types.signature(home.ty))
            && is_float(there.result, types)
            && !here.result.is_void()
            && !is_float(here.result, types)
        {
            let (here, there) = (describe(here.result), describe(there.result));
            let name = &function.full_name;
            let message =
                format!("`{name}` returns `{there}`, but another file takes that for `{here}`");
            // The call often has a warning of its own, which would hide this one.
            report.warning(home.span, message).note(function.span, "put a prototype to match here");
        }
    }
}
