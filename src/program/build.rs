//! Chooses the compiler: the built-in one, or the system's for a program that the built-in one
//! refuses.

use std::sync::Arc;

use turbosnake_cc::{Diagnostic, Model, Note};

use super::executable::{Code, Executable};
use super::failure::Failure;
use super::{Sources, builtin};
use crate::host::Shutdown;
use crate::system_compiler::{self, Refusal};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Compiler {
    Builtin,
    System,
}

/// The compiler and the model that the user asked for. `None` chooses by looking at the program.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Target {
    pub(crate) compiler: Option<Compiler>,
    pub(crate) model: Option<Model>,
    /// For a debugger, which only the built-in compiler can serve.
    pub(crate) for_stepping: bool,
}

pub(crate) struct Built {
    pub(crate) executable: Executable,
    pub(crate) warnings: Vec<Diagnostic>,
    /// If the system's compiler built it, why the built-in one did not.
    pub(crate) passed_on: Option<String>,
}

/// Builds the program. A header whose name is known only after preprocessing is added to `sources`
/// on the way.
pub(crate) fn build(
    sources: &mut Sources,
    target: Target,
    shutdown: &Shutdown,
) -> Result<Built, Failure> {
    if sources.units().is_empty() {
        return Err(Failure::build("these are only headers: name the .c or .cpp files too"));
    }
    let code_page = sources.code_page();
    let (code, warnings, passed_on) = if target.compiler == Some(Compiler::System) {
        let program =
            system_compiler::build(sources, shutdown).map_err(|refusal| match refusal {
                Refusal::NoCompiler(advice) => Failure::build(advice),
                Refusal::Failed(failure) => failure,
            })?;
        (Code::Native(program), Vec::new(), None)
    } else {
        let build = builtin::compile(sources, code_page, target.model, target.for_stepping)
            .map_err(|cause| Failure::build(format!("cannot start the compiler: {cause}")))?;
        match build.program {
            Some(program) => (Code::Bytecode(Arc::new(program)), build.diagnostics, None),
            // The system's compiler has the sizes of one model only, and no sandbox.
            None if target.compiler.is_some()
                || target.for_stepping
                || target.model.is_some_and(|model| model != Model::Unix)
                || sources.is_sandboxed() =>
            {
                return Err(Failure::Build(build.diagnostics));
            }
            None => {
                let refusal = Failure::Build(build.diagnostics);
                let reason = refusal.summary();
                let program = system_compiler::build(sources, shutdown)
                    .map_err(|second| more_telling(refusal, build.lacks_feature, second))?;
                (Code::Native(program), Vec::new(), Some(reason))
            }
        }
    };
    Ok(Built { executable: Executable::new(code, sources.clone(), code_page), warnings, passed_on })
}

/// What to say when both compilers have refused.
fn more_telling(first: Failure, lacks_feature: bool, second: Refusal) -> Failure {
    match (first, second) {
        (_, Refusal::Failed(stopped @ Failure::Stopped(_))) => stopped,
        (_, Refusal::Failed(failure)) if lacks_feature => failure,
        (Failure::Build(mut messages), Refusal::NoCompiler(advice)) if lacks_feature => {
            if let Some(last) = messages.last_mut() {
                let notes = advice.lines().map(|line| Note { message: line.into(), place: None });
                last.notes.extend(notes);
            }
            Failure::Build(messages)
        }
        (first, _) => first,
    }
}
