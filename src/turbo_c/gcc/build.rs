//! From sources to a program that can run.

use std::path::{Path, PathBuf};
use std::{fs, io};

use tempfile::TempDir;

use super::cache::Cache;
use super::compiler::{self, Compiler};
use super::diagnostics::Report;
use super::repair::repair;
use super::translation::{Language, Translation, copy_name};
use super::{Failure, Refusal, embedded, process};
use crate::Console;
use crate::host::Shutdown;
use crate::turbo_c::run::Conditions;
use crate::turbo_c::sources::{Sources, digest};

/// A repair can bring the next error to light, so a build may take several rounds.
const MOST_ROUNDS: usize = 12;

pub(crate) struct NativeBinary {
    executable: PathBuf,
    file_names: Vec<String>,
    is_cplusplus: bool,
    /// Holds the executable, if the cache could not.
    _workshop: Option<TempDir>,
}

impl NativeBinary {
    pub(crate) fn is_cplusplus(&self) -> bool {
        self.is_cplusplus
    }

    pub(crate) fn run(&self, con: &mut Console, conditions: &Conditions) -> Result<(), Failure> {
        process::run(&self.executable, &self.file_names, con, conditions)
    }
}

/// Builds a program, or finds it in the cache.
pub(crate) fn build(sources: &Sources, shutdown: &Shutdown) -> Result<NativeBinary, Refusal> {
    let mut translation = Translation::new(sources);
    let compiler = Compiler::find(translation.has_cpp(), shutdown).map_err(Refusal::NoCompiler)?;
    let (cache, key) = (Cache::of_user(), program_key(&translation, &compiler));
    let (executable, workshop) = match cache.get(&key) {
        Some(executable) => (executable, None),
        None => {
            let workshop = cache.workshop().map_err(cannot_build)?;
            let built = Workshop::new(workshop.path(), &compiler, &cache)
                .and_then(|workshop| workshop.build(&mut translation));
            // A signal ends the compiler too, which is no fault of the program's.
            shutdown.check().map_err(Failure::Stopped)?;
            let built = built?;
            cache.keep(&built, &key).map_or((built, Some(workshop)), |kept| (kept, None))
        }
    };
    Ok(NativeBinary {
        executable,
        file_names: sources.files().iter().map(|file| file.name.clone()).collect(),
        is_cplusplus: translation.has_cpp(),
        _workshop: workshop,
    })
}

fn cannot_build(cause: io::Error) -> Failure {
    Failure::build(format!("cannot write the files of the build: {cause}"))
}

fn runtime_key(compiler: &Compiler) -> String {
    let flags = compiler::flags(Language::C);
    let tools = [env!("CARGO_PKG_VERSION"), &compiler.identity, &flags];
    let files = embedded::FILES.into_iter().chain(embedded::SHARED);
    digest(tools.into_iter().chain(files.map(|(_, text)| text)))
}

fn program_key(translation: &Translation<'_>, compiler: &Compiler) -> String {
    let mut parts = vec![runtime_key(compiler), translation.preamble()];
    let units = translation.units.iter();
    parts.extend(units.map(|&(index, language)| format!("{index} {}", compiler::flags(language))));
    parts.extend(translation.copies());
    digest(parts)
}

/// A folder with the headers and the built runtime. Only names of ours reach the compiler.
struct Workshop<'a> {
    folder: &'a Path,
    compiler: &'a Compiler,
    optional_flags: String,
}

impl<'a> Workshop<'a> {
    fn new(folder: &'a Path, compiler: &'a Compiler, cache: &Cache) -> Result<Self, Failure> {
        embedded::write_into(folder).map_err(cannot_build)?;
        let (key, object) = (runtime_key(compiler), folder.join("runtime.o"));
        if cache.get(&key).is_none_or(|kept| fs::copy(kept, &object).is_err()) {
            let flags = compiler::flags(Language::C);
            compiler.run(folder, &format!("{flags} -c runtime/runtime.c -o runtime.o")).map_err(
                |output| {
                    Failure::build(format!(
                        "the compiler cannot build turbosnake's own C code. Are the C library's \
                         headers installed (on Debian and Ubuntu: libc6-dev)?\n{output}"
                    ))
                },
            )?;
            let spare = folder.join("spare.o");
            if fs::copy(&object, &spare).is_ok() {
                cache.keep(&spare, &key);
            }
        }
        Ok(Self { folder, compiler, optional_flags: compiler.optional_flags(folder) })
    }

    fn build(&self, translation: &mut Translation<'_>) -> Result<PathBuf, Failure> {
        // A repair may make things worse, so the user hears of the attempt that came closest.
        let mut closest = (usize::MAX, Vec::new());
        for _ in 0..MOST_ROUNDS {
            self.write(translation).map_err(cannot_build)?;
            let Err(output) = self.compile_and_link(translation) else {
                return Ok(self.folder.join("program"));
            };
            let report = Report::new(output, translation.sources);
            let errors = report.errors().count();
            if closest.1.is_empty() || (1..closest.0).contains(&errors) {
                closest = (errors, report.messages(translation.sources));
            }
            if !repair(translation, &report) {
                break;
            }
        }
        Err(Failure::Build(closest.1))
    }

    fn write(&self, translation: &Translation<'_>) -> io::Result<()> {
        fs::write(self.folder.join("preamble.h"), translation.preamble())?;
        let mut copies = translation.copies().into_iter().enumerate();
        copies.try_for_each(|(index, text)| fs::write(self.folder.join(copy_name(index)), text))
    }

    fn compile_and_link(&self, translation: &Translation<'_>) -> Result<(), String> {
        let (mut objects, mut failures) = (String::new(), Vec::new());
        for &(index, language) in &translation.units {
            let (flags, optional) = (compiler::flags(language), &self.optional_flags);
            let source = copy_name(index);
            let arguments =
                format!("{flags} {optional} -include preamble.h -c {source} -o {index}.o");
            failures.extend(self.compiler.run(self.folder, &arguments).err());
            objects += &format!("{index}.o ");
        }
        if !failures.is_empty() {
            return Err(failures.concat());
        }
        let arguments = format!("{objects} runtime.o -pthread -lm -o program");
        self.compiler.run(self.folder, &arguments)
    }
}
