//! Giving the sources to the built-in compiler, which reads no files itself.

use std::thread;

use turbosnake_cc::{Build, COMPILER_STACK, Files, Model, Options, Source};

use crate::dos::console::CodePage;
use crate::turbo_c::libc;
use crate::turbo_c::sources::{Include, Sources};

/// Compiles `sources`. A header whose name is known only after preprocessing is added to them on
/// the way.
pub(super) fn compile(
    sources: &mut Sources,
    code_page: CodePage,
    model: Option<Model>,
    for_stepping: bool,
) -> std::io::Result<Build> {
    let units: Vec<_> = sources.units().into_iter().map(|index| sources.source(index)).collect();
    let options = Options { model, library: libc::HEADERS, for_stepping };
    let mut files = OwnFiles { sources, code_page };
    thread::scope(|scope| {
        let compile = || turbosnake_cc::compile(&units, &mut files, &options);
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
        bytes.extend(self.code_page.encode(ch).unwrap_or_else(|| vec![b'?']));
    }
}
