//! Reading a program's own headers, as the compiler follows its `#include`s.

use std::sync::Arc;

use turbosnake_cc::{Files, Source, library_includes};

use super::{Include, Sources};
use crate::Error;
use crate::turbo_c::libc;

impl Sources {
    /// Reads the headers that the files so far may include, and notes whether they are for Windows.
    pub(super) fn read_headers(&mut self) -> Result<(), Error> {
        let named: Vec<Source> = (0..self.files.len()).map(|index| self.source(index)).collect();
        let mut reader = HeaderReader { sources: self, error: None };
        let library = library_includes(&named, &mut reader);
        if let Some(error) = reader.error {
            return Err(error);
        }
        self.includes_windows = library.iter().any(|header| libc::HEADERS.is_for_windows(header));
        Ok(())
    }

    /// A file, as the compiler takes it.
    pub(crate) fn source(&self, index: usize) -> Source {
        let file = &self.files[index];
        Source { name: file.name.clone(), text: Arc::clone(&file.text) }
    }
}

struct HeaderReader<'a> {
    sources: &'a mut Sources,
    /// Why the first header that could not be read was not.
    error: Option<Error>,
}

impl Files for HeaderReader<'_> {
    fn include(&mut self, name: &str, quoted: bool, from: &str) -> Result<Option<Source>, String> {
        let include = Include::new(name, quoted);
        let sources = &mut *self.sources;
        // A header that may not be read is passed over here. The compiler reports it, unless an
        // `#if` skips it.
        if self.error.is_none()
            && let Some(from) = sources.index_of(from)
            && let Some(path) = sources.find(from, &include)
            && sources.may_read(&path)
        {
            match sources.attach(from, &include, &path) {
                Ok(index) => return Ok(Some(sources.source(index))),
                Err(error) => self.error = Some(error),
            }
        }
        Ok(None)
    }

    /// No literal is compiled.
    fn encode(&self, _: char, _: &mut Vec<u8>) {}
}
