//! Giving the sources to the compiler, which reads no files itself.

use std::sync::Arc;
use std::{io, thread};

use turbosnake_cc::{Build, COMPILER_STACK, Diagnostic, Files, Model, Options, Severity, Source};

use super::executable::Executable;
use super::failure::{Failure, unplaced};
use crate::dos::console::CodePage;
use crate::turbo_c::libc;
use crate::turbo_c::sources::{Include, Sources};

/// What to build a program for.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Target {
    /// `None` chooses one by looking at the program.
    pub(crate) model: Option<Model>,
    /// For a debugger.
    pub(crate) for_stepping: bool,
}

pub(crate) struct Built {
    pub(crate) executable: Executable,
    pub(crate) warnings: Vec<Diagnostic>,
}

/// Builds the program. A header whose name is known only after preprocessing is added to `sources`
/// on the way.
pub(crate) fn build(sources: &mut Sources, target: Target) -> Result<Built, Failure> {
    if sources.units().is_empty() {
        return Err(Failure::build("these are only headers: name the .c or .cpp files too"));
    }
    let code_page = sources.code_page();
    let mut build = compile_what_builds(sources, code_page, target).map_err(|cause| {
        let message = format!("cannot start the compiler: {cause}");
        Failure::Unable(vec![unplaced(Severity::Error, message)])
    })?;
    let has_failed = build.program.is_none();
    if let Some(project) = sources.project() {
        let severity = if has_failed { Severity::Error } else { Severity::Warning };
        let passed_over = project.passed_over.iter().map(|error| {
            unplaced(Severity::Warning, format!("{error}, so the folder is built without it"))
        });
        let modules = project.modules.iter().map(|module| {
            let cause = "turbosnake builds only C and C++, and no .ASM, .OBJ or .LIB module";
            unplaced(severity, format!("{module} is left out: {cause}"))
        });
        build.diagnostics.splice(..0, passed_over.chain(modules));
    }
    let Some(program) = build.program else {
        let failure = if build.lacks_feature { Failure::Unable } else { Failure::Build };
        return Err(failure(build.diagnostics));
    };
    let executable = Executable::new(Arc::new(program), sources.clone(), code_page);
    Ok(Built { executable, warnings: build.diagnostics })
}

/// The model that a program gets, whether it has errors or not. It takes a whole build.
pub(crate) fn model_of(sources: &mut Sources, target: Target) -> Option<Model> {
    let target = Target { for_stepping: false, ..target };
    compile_what_builds(sources, sources.code_page(), target).ok().map(|build| build.model)
}

/// A folder often holds notes and experiments beside its program, which must not stop it.
fn compile_what_builds(
    sources: &mut Sources,
    code_page: CodePage,
    target: Target,
) -> io::Result<Build> {
    let units = sources.units();
    let whole = compile(sources, &units, code_page, target)?;
    let (spare, needed): (Vec<_>, Vec<_>) = units.iter().partition(|&&unit| sources.is_spare(unit));
    if whole.program.is_some() || spare.is_empty() {
        return Ok(whole);
    }
    let mut build = compile(sources, &needed, code_page, target)?;
    if build.program.is_none() {
        return Ok(whole);
    }
    let names = Vec::from_iter(spare.iter().map(|&unit| &*sources.files()[unit].name)).join(", ");
    let message = format!("the program does not need {names}, and builds only without that");
    build.diagnostics.insert(0, unplaced(Severity::Warning, message));
    Ok(build)
}

fn compile(
    sources: &mut Sources,
    units: &[usize],
    code_page: CodePage,
    target: Target,
) -> io::Result<Build> {
    let Target { model, for_stepping } = target;
    let units: Vec<_> = units.iter().map(|&index| sources.source(index)).collect();
    let options =
        Options { model, library: libc::HEADERS, for_stepping, settings: sources.settings() };
    let mut files = OwnFiles { sources, code_page };
    let mut compile = || turbosnake_cc::compile(&units, &mut files, &options);
    // A web page has no threads, so there the compiler accepts less nesting.
    if cfg!(target_family = "wasm") {
        return Ok(compile());
    }
    thread::scope(|scope| {
        let compiler =
            thread::Builder::new().stack_size(COMPILER_STACK).spawn_scoped(scope, compile)?;
        Ok(compiler.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
    })
}

struct OwnFiles<'a> {
    sources: &'a mut Sources,
    code_page: CodePage,
}

impl Files for OwnFiles<'_> {
    fn include(&mut self, name: &str, quoted: bool, from: &str) -> Result<Option<Source>, String> {
        // The library's headers include only one another.
        let Some(from) = self.sources.index_of(from) else { return Ok(None) };
        let found = self.sources.header(from, &Include::new(name, quoted));
        Ok(found.map_err(|error| error.to_string())?.map(|index| self.sources.source(index)))
    }

    fn encode(&self, ch: char, bytes: &mut Vec<u8>) {
        // A program that draws Chinese from a font file has DOS's code page, and needs GBK's bytes.
        let encoded = self.code_page.encode(ch).or_else(|| CodePage::Gbk.encode(ch));
        bytes.extend(encoded.unwrap_or_else(|| vec![b'?']));
    }

    fn discard(&self, tree: Box<dyn Send>) {
        if !cfg!(target_family = "wasm") {
            // If there is no thread to be had, it is dropped here.
            let _ = thread::Builder::new().stack_size(COMPILER_STACK).spawn(move || drop(tree));
        }
    }
}
