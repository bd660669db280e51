//! Recordings: a key script under a header of `#: name value` lines, which a script's reader takes
//! for comments.

use std::fs::File;
use std::io::{self, BufWriter, Seek, Write};
use std::str::FromStr;

use super::{KeyScript, parse_time};
use crate::Error;
use crate::console::Key;
use crate::error::quoted;
use crate::files::WholeFile;

const FORMAT: &str = "turbosnake-recording";
const VERSION: u32 = 1;

/// A header line's number, lower-case name and value.
pub(crate) type Field = (usize, String, String);

pub(crate) struct Recording {
    pub(crate) seed: u32,
    pub(crate) end: u64,
    pub(crate) keys: KeyScript,
    /// The rest of the header, which says what program ran.
    pub(crate) header: Header,
}

pub(crate) struct Header(Vec<Field>);

impl Header {
    /// Removes the field called `name`, if there is one, and parses its value.
    pub(crate) fn take<T>(
        &mut self,
        name: &str,
        parse: impl FnOnce(&str) -> Result<T, String>,
    ) -> Result<Option<T>, Error> {
        let mut found = self.0.extract_if(.., |(_, field, _)| field == name);
        match (found.next(), found.next()) {
            (_, Some((line, ..))) => Err(Error::at_line(line, format!("a second {name} line"))),
            (Some((line, _, value)), None) => {
                parse(&value).map(Some).map_err(|cause| Error::at_line(line, cause))
            }
            (None, None) => Ok(None),
        }
    }

    pub(crate) fn require<T>(
        &mut self,
        name: &str,
        parse: impl FnOnce(&str) -> Result<T, String>,
    ) -> Result<T, Error> {
        let missing = || Error::at_line(1, format!("the header has no \"#: {name}\" line"));
        self.take(name, parse)?.ok_or_else(missing)
    }

    /// The fields that nobody has taken.
    pub(crate) fn take_rest(&mut self) -> Vec<Field> {
        std::mem::take(&mut self.0)
    }

    pub(crate) fn refuse_rest(&self) -> Result<(), Error> {
        self.0.first().map_or(Ok(()), |(line, name, _)| {
            Err(Error::at_line(*line, format!("unknown header line {}", quoted(name))))
        })
    }
}

/// Refuses a version of `what` that this release does not have.
pub(crate) fn check_version(what: &str, found: &str, known: u32) -> Result<(), String> {
    match found.parse::<u32>() {
        Ok(version) if (1..=known).contains(&version) => Ok(()),
        Ok(version) if version > known => Err(format!(
            "it needs version {version} of {what}, and this turbosnake has {known}; use a newer one"
        )),
        _ => Err(format!("bad version {} of {what}", quoted(found))),
    }
}

impl FromStr for Recording {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let fields = text.lines().zip(1..).filter_map(|(line, number)| {
            let field = line.trim_start_matches('\u{FEFF}').trim().strip_prefix("#:")?.trim_start();
            let (name, value) = field.split_once(char::is_whitespace).unwrap_or((field, ""));
            Some((number, name.to_ascii_lowercase(), value.trim_start().to_owned()))
        });
        let mut header = Header(fields.collect());
        if header.take(FORMAT, |found| check_version("the format", found, VERSION))?.is_none() {
            let cause = format!(
                "not a recording: it has no \"#: {FORMAT}\" line. A plain key script goes with \
                 `turbosnake play GAME --keys FILE`"
            );
            return Err(Error::at_line(1, cause));
        }
        let seed = header.require("seed", |seed| {
            seed.parse()
                .map_err(|_| format!("bad seed {}: expected 0 to {}", quoted(seed), u32::MAX))
        })?;
        let end = header.require("end", parse_time)?;
        Ok(Self { seed, end, keys: text.parse()?, header })
    }
}

/// Writes a recording. The header needs the time of the end, so until then the keys wait on disk.
pub(crate) struct Recorder {
    file: WholeFile,
    keys: BufWriter<File>,
}

impl Recorder {
    pub(crate) fn new(
        mut file: WholeFile,
        program: &[(&str, String)],
        seed: u32,
    ) -> Result<Self, Error> {
        let mut start = || {
            writeln!(file, "#: {FORMAT} {VERSION}")?;
            program.iter().try_for_each(|(name, value)| writeln!(file, "#: {name} {value}"))?;
            writeln!(file, "#: seed {seed}")?;
            tempfile::tempfile().or_else(|_| tempfile::tempfile_in("."))
        };
        let keys = start().map_err(|cause| Error::cannot_write(file.path(), cause))?;
        Ok(Self { file, keys: BufWriter::new(keys) })
    }

    pub(crate) fn key(&mut self, key: Key, now: u64) -> Result<(), Error> {
        writeln!(self.keys, "{now} {key}")
            .map_err(|cause| Error::cannot_write(self.file.path(), cause))
    }

    pub(crate) fn finish(self, end: u64) -> Result<(), Error> {
        let Self { mut file, keys } = self;
        let copy = || {
            writeln!(file, "#: end {end}")?;
            let mut keys = keys.into_inner()?;
            keys.rewind()?;
            io::copy(&mut keys, &mut file)
        };
        copy().map_err(|cause| Error::cannot_write(file.path(), cause))?;
        file.commit()
    }
}
