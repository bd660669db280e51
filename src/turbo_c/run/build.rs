//! Builds a program with the built-in compiler, or with the system's if the user asks for it.

use std::sync::Arc;

use turbosnake_cc::{Diagnostic, Model, Note, Severity};

use super::executable::{Code, Executable};
use super::failure::{Failure, unplaced};
use super::{Sources, builtin};
use crate::host::Shutdown;
use crate::turbo_c::gcc::{self, Refusal};

const SYSTEM_ADVICE: &str = "if you trust the program, `turbosnake run --compiler system` builds it \
    with gcc or clang; it can then change any of your files";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Compiler {
    #[default]
    Builtin,
    System,
}

/// What to build a program with, and for.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Target {
    pub(crate) compiler: Compiler,
    /// `None` chooses one by looking at the program.
    pub(crate) model: Option<Model>,
    /// For a debugger, which only the built-in compiler can serve.
    pub(crate) for_stepping: bool,
}

pub(crate) struct Built {
    pub(crate) executable: Executable,
    pub(crate) warnings: Vec<Diagnostic>,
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
    let (code, warnings) = if target.compiler == Compiler::System {
        let program = gcc::build(sources, shutdown).map_err(|refusal| match refusal {
            Refusal::NoCompiler(advice) => Failure::build(advice),
            Refusal::Failed(failure) => failure,
        })?;
        (Code::Native(program), Vec::new())
    } else {
        let build = builtin::compile(sources, code_page, target.model, target.for_stepping)
            .map_err(|cause| {
                Failure::Unable(vec![unplaced(
                    Severity::Error,
                    format!("cannot start the compiler: {cause}"),
                )])
            })?;
        let Some(program) = build.program else {
            let mut messages = build.diagnostics;
            let system_may_help = cfg!(unix)
                && build.lacks_feature
                && !target.for_stepping
                && !sources.is_sandboxed();
            if let Some(last) = messages.last_mut().filter(|_| system_may_help) {
                last.notes.push(Note { message: SYSTEM_ADVICE.into(), place: None });
            }
            let failure = if build.lacks_feature { Failure::Unable } else { Failure::Build };
            return Err(failure(messages));
        };
        (Code::Bytecode(Arc::new(program)), build.diagnostics)
    };
    Ok(Built { executable: Executable::new(code, sources.clone(), code_page), warnings })
}

/// The model that a program gets, whether it has errors or not. It takes a whole build.
pub(crate) fn model_of(sources: &mut Sources, target: Target) -> Option<Model> {
    let code_page = sources.code_page();
    builtin::compile(sources, code_page, target.model, false).ok().map(|build| build.model)
}
