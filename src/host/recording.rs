//! Recordings: a key script under a header of `#: name value` lines, which a script's reader takes
//! for comments.

use std::cell::RefCell;
use std::fs::File;
use std::io::{self, BufRead, BufReader, BufWriter, Read, Seek, Write};
use std::path::Path;
use std::rc::Rc;
use std::str::FromStr;

use super::{KeyScript, parse_time};
use crate::disk::{WholeFile, text};
use crate::dos::console::{Input, InputKind, MAX_RUN_MS, Observer};
use crate::error::quoted;
use crate::{Console, Error, Stop};

const FORMAT: &str = "turbosnake-recording";
/// Version 2 added the mouse and held keys, and version 3 the last line.
const VERSION: u32 = 3;
/// The name on the last line, by which a recording is known to be whole.
const COMPLETE: &str = "complete";
/// What a header calls a program that was written with the library.
pub(crate) const RUST_PROGRAM: &str = "rust";

/// A header line's number, lower-case name and value.
pub(crate) type Field = (usize, String, String);

/// A run that [`Console::record`] saved: its seed, its keys and clicks, and when it ended.
/// [`ConsoleBuilder::replay`](crate::ConsoleBuilder::replay) plays it again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recording {
    pub(crate) seed: u32,
    pub(crate) end: u64,
    pub(crate) keys: KeyScript,
    /// The rest of the header, which says what program ran.
    pub(crate) header: Header,
}

impl Recording {
    /// Reads a recording from a file.
    ///
    /// # Errors
    ///
    /// If the file cannot be read, is not a recording, or comes from a newer release.
    pub fn load(path: impl AsRef<Path>) -> Result<Self, Error> {
        text::load(path.as_ref(), str::parse)
    }

    /// How long the run lasted, in milliseconds.
    pub fn duration_ms(&self) -> u64 {
        self.end
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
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
        let version = |found: &str| {
            check_version("the format", found, VERSION)?;
            Ok(found.parse().unwrap_or(VERSION))
        };
        let Some(version) = header.take(FORMAT, version)? else {
            let cause = format!(
                "not a recording: it has no \"#: {FORMAT}\" line. A plain key script goes with \
                 `turbosnake play GAME --keys FILE`"
            );
            return Err(Error::at_line(1, cause));
        };
        if header.take(COMPLETE, |_| Ok(()))?.is_none() && version >= 3 {
            let cause = format!("the recording is cut short: it has no \"#: {COMPLETE}\" line");
            return Err(Error::at_line(text.lines().count(), cause));
        }
        let seed = header.require("seed", |seed| {
            seed.parse()
                .map_err(|_| format!("bad seed {}: expected 0 to {}", quoted(seed), u32::MAX))
        })?;
        let end = header.require("end", parse_time)?;
        Ok(Self { seed, end, keys: text.parse()?, header })
    }
}

/// The lines before the keys, but for the time of the end.
fn start_of_header(program: &[(&str, String)], seed: u32) -> String {
    let fields: String =
        program.iter().map(|(name, value)| format!("#: {name} {value}\n")).collect();
    format!("#: {FORMAT} {VERSION}\n{fields}#: seed {seed}\n")
}

/// The recording of a run whose keys are known already.
pub(crate) fn of_script(program: &[(&str, String)], seed: u32, end: u64, script: &str) -> String {
    format!("{}#: end {end}\n{script}#: {COMPLETE}\n", start_of_header(program, seed))
}

/// Writes a recording to a file.
pub(crate) struct Recorder {
    file: WholeFile,
    log: InputLog<File>,
}

/// A recording under way. Its header, and which kinds of input the program looked at, are known
/// only at the end. Until then all input goes to the spool.
pub(crate) struct InputLog<S: Write> {
    header: String,
    /// A line for each input: the letter of its kind, then its line in a script.
    spool: BufWriter<S>,
    interests: Vec<InputKind>,
}

const TAP: char = 't';
/// The letter for holding a key that types something. If the program never asks what is held, it is
/// recorded as a tap.
const TYPING_HOLD: char = 'h';
/// Any other hold or release.
const SWITCH: char = 's';
const BUTTON: char = 'b';
const MOVE: char = 'm';

impl Recorder {
    pub(crate) fn new(
        file: WholeFile,
        program: &[(&str, String)],
        seed: u32,
    ) -> Result<Self, Error> {
        let spool = tempfile::tempfile().or_else(|_| tempfile::tempfile_in("."));
        let spool = spool.map_err(|cause| Error::cannot_write(file.path(), cause))?;
        Ok(Self { file, log: InputLog::new(spool, program, seed) })
    }

    pub(crate) fn input(&mut self, input: Input, now: u64) -> Result<(), Error> {
        self.log.input(input, now).map_err(|cause| Error::cannot_write(self.file.path(), cause))
    }

    pub(crate) fn finish(mut self, end: u64) -> Result<(), Error> {
        let written = self.log.write(&mut self.file, end);
        written.map_err(|cause| Error::cannot_write(self.file.path(), cause))?;
        self.file.commit()
    }
}

impl<S: Read + Write + Seek> InputLog<S> {
    pub(crate) fn new(spool: S, program: &[(&str, String)], seed: u32) -> Self {
        let header = start_of_header(program, seed);
        Self { header, spool: BufWriter::new(spool), interests: Vec::new() }
    }

    pub(crate) fn interested_in(&mut self, kind: InputKind) {
        if !self.interests.contains(&kind) {
            self.interests.push(kind);
        }
    }

    pub(crate) fn input(&mut self, input: Input, now: u64) -> io::Result<()> {
        let kind = match input {
            Input::Tap(_) => TAP,
            Input::Hold(key) if !key.is_modifier() => TYPING_HOLD,
            Input::Hold(_) | Input::Release(_) => SWITCH,
            Input::Button(..) => BUTTON,
            Input::Move(_) => MOVE,
        };
        writeln!(self.spool, "{kind}{now} {input}")
    }

    /// Writes the recording as far as it has come. More input may follow.
    pub(crate) fn write(&mut self, file: &mut impl Write, end: u64) -> io::Result<()> {
        let [holds, clicks, motion] = [InputKind::Holds, InputKind::Clicks, InputKind::Motion]
            .map(|kind| self.interests.contains(&kind));
        let keeps = |kind| match kind {
            TAP => true,
            BUTTON => clicks || motion,
            MOVE => motion,
            _ => holds,
        };
        writeln!(file, "{}#: end {end}", self.header)?;

        self.spool.rewind()?;
        let mut last_move = None;
        for line in BufReader::new(self.spool.get_mut()).lines() {
            let mut line = line?;
            match line.remove(0) {
                BUTTON if keeps(BUTTON) => {
                    last_move
                        .take()
                        .iter()
                        .chain([&line])
                        .try_for_each(|line| writeln!(file, "{line}"))?;
                }
                kind if keeps(kind) => writeln!(file, "{line}")?,
                TYPING_HOLD => writeln!(file, "{}", line.replacen("Hold ", "", 1))?,
                MOVE => last_move = Some(line),
                _ => {}
            }
        }
        writeln!(file, "#: {COMPLETE}")
    }
}

/// A recording that cannot be written is abandoned.
impl Observer for Option<Recorder> {
    fn input(&mut self, input: Input, now: u64) -> Result<(), Stop> {
        let written = self.as_mut().map_or(Ok(()), |recorder| recorder.input(input, now));
        Ok(written.inspect_err(|_| *self = None)?)
    }

    fn interested_in(&mut self, kind: InputKind) {
        if let Some(recorder) = self {
            recorder.log.interested_in(kind);
        }
    }

    fn follows_printing(&self) -> bool {
        false
    }
}

impl Console {
    /// Runs `program` and saves a [`Recording`] of it, which is a short text file. It replays to the
    /// same pixels if the program takes its input, time and random numbers from the console alone.
    ///
    /// The recording is saved however the program ends, whole or not at all.
    ///
    /// # Errors
    ///
    /// [`Stop::Failed`] if the file cannot be written, if the run is longer than a week, or if the
    /// console has waited already, since a replay starts from the beginning. Otherwise the result
    /// is the program's.
    ///
    /// ```
    /// use turbosnake::{Console, Recording, Stop};
    ///
    /// fn game(con: &mut Console) -> Result<(), Stop> {
    ///     let key = con.read_key()?;
    ///     con.printf(format!("{key} with seed {}", con.seed()));
    ///     Ok(())
    /// }
    ///
    /// # let folder = tempfile::tempdir().unwrap();
    /// # let path = folder.path().join("game.rec");
    /// let mut played = Console::headless("300 Up".parse()?, 7);
    /// played.record(&path, game)?;
    ///
    /// let mut replayed = Console::builder().replay(Recording::load(&path)?).headless();
    /// game(&mut replayed)?;
    /// assert_eq!(replayed.screen(), played.screen());
    /// # Ok::<(), Stop>(())
    /// ```
    pub fn record<T>(
        &mut self,
        path: impl AsRef<Path>,
        program: impl FnOnce(&mut Self) -> Result<T, Stop>,
    ) -> Result<T, Stop> {
        let path = path.as_ref();
        let refuse = |cause| Err(Error::new(cause).in_file(path).into());
        if self.elapsed_ms() > 0 {
            return refuse("a recording must begin before the console's first wait");
        }
        let header = [("program", RUST_PROGRAM.to_owned())];
        let recorder = Recorder::new(WholeFile::create(path)?, &header, self.seed())?;
        let recorder = Rc::new(RefCell::new(Some(recorder)));
        let ending = self.observed_by(recorder.clone(), program);
        let end = self.elapsed_ms();
        let saved =
            recorder.take().filter(|_| end <= MAX_RUN_MS).map(|recorder| recorder.finish(end));
        let ending = ending.unwrap_or_else(|panic| std::panic::resume_unwind(panic));
        match saved {
            Some(saved) => saved.map_err(Stop::from).and(ending),
            None if end > MAX_RUN_MS => refuse("a recording can last a week"),
            None => ending.and(Err(Error::cannot_write(path, "an earlier key failed").into())),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const DONE: &str = "1 Move 1 1\n2 Hold Shift\n3 Hold A\n4 A\n5 Release A\n6 Move 2 2\n\
                    7 Hold LeftButton\n8 Move 3 3\n";

    /// The lines of a recording of `done`, by a program that has `interests`.
    fn recorded(done: &str, interests: &[InputKind]) -> String {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("a.rec");
        let mut recorder = Recorder::new(WholeFile::create(&path).unwrap(), &[], 1).unwrap();
        let mut script: KeyScript = done.parse().unwrap();
        while let Some(at) = script.next_time() {
            recorder.input(script.take_due(at).unwrap(), at).unwrap();
        }
        for &kind in interests.iter() {
            recorder.log.interested_in(kind);
        }
        recorder.finish(9).unwrap();
        let text = std::fs::read_to_string(path).unwrap();
        assert_eq!(text.parse::<Recording>().unwrap().end, 9);
        let (_, lines) = text.split_once("#: end 9\n").unwrap();
        lines.strip_suffix("#: complete\n").unwrap().into()
    }

    #[test]
    fn a_recording_keeps_only_what_its_program_asked_about() {
        assert_eq!(recorded(DONE, &[]), "3 A\n4 A\n");
        let clicks = "3 A\n4 A\n6 Move 2 2\n7 Hold LeftButton\n";
        assert_eq!(recorded(DONE, &[InputKind::Clicks]), clicks);
        assert_eq!(recorded(DONE, &[InputKind::Holds, InputKind::Motion]), DONE);
    }

    #[test]
    fn a_recording_that_is_cut_anywhere_is_refused() {
        let text = of_script(&[("program", "ring".into())], 1, 9000, DONE);
        assert!(text.trim_end().parse::<Recording>().is_ok());
        for length in text.find('\n').unwrap()..text.trim_end().len() {
            let error = text[..length].parse::<Recording>().unwrap_err();
            assert!(error.to_string().contains("cut short"), "{error}");
        }
    }
}
