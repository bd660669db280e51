//! The files that a run writes. All are opened before it starts.

use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use super::args::RunOptions;
use super::output_names::{check_extension, refuse_overlap};
use super::report::{Exit, failed, refused, say, warn};
use super::runnable::Runnable;
use crate::disk::WholeFile;
use crate::dos::console::{Input, Note, Observer, Sense, Wait};
use crate::dos::screen::Screen;
use crate::host::export::frames::Frames;
use crate::host::export::gif::Gif;
use crate::host::export::{Format, Style, dump};
use crate::host::recording::Recorder;
use crate::host::sound::Wav;
use crate::turbo_c::run::Transcript;
use crate::{Error, Stop};

#[derive(Default)]
pub(super) struct Outputs {
    style: Style,
    screenshots: Vec<(Format, WholeFile)>,
    frames: Option<Frames>,
    gif: Option<Gif>,
    wav: Option<Wav>,
    recorder: Option<Recorder>,
    transcript: Option<Transcript>,
    progress: Option<Progress>,
}

impl Outputs {
    /// `program` is `None` for a screen of turbosnake's own.
    pub(super) fn open(
        options: &RunOptions,
        program: Option<&Runnable>,
        seed: u32,
        inputs: &[PathBuf],
    ) -> Result<Self, Exit> {
        let RunOptions { screenshot, frames, gif, wav, record, transcript, .. } = options;
        let formats = screenshot.iter().map(|path| {
            match (Format::of(path)?, program.and_then(Runnable::undumpable)) {
                (Format::Dump, Some(what)) => Err(dump::cannot_hold(what).in_file(path)),
                (format, _) => Ok(format),
            }
        });
        let formats = formats.collect::<Result<Vec<_>, _>>().map_err(refused)?;
        transcript.as_deref().map(Transcript::is_picture).transpose().map_err(refused)?;
        let paths: Vec<_> = screenshot
            .iter()
            .chain(gif)
            .chain(wav)
            .chain(record)
            .chain(frames)
            .chain(transcript)
            .collect();
        let mut inputs = Vec::from_iter(inputs.iter().map(PathBuf::as_path));
        if let Some(Runnable::C(program)) = program {
            inputs.extend(program.sources.paths());
        }
        refuse_overlap(&inputs, &paths)?;
        check_extensions(options)?;

        let (look, scale) =
            (options.view.look.unwrap_or_default(), options.view.scale.unwrap_or(1));
        let (style, from) = (Style { look, scale, crop: options.crop }, options.from.unwrap_or(0));
        if options.until.is_some_and(|until| until < from) {
            return Err(refused(Error::new(
                "--from is later than --until, so nothing would be left",
            )));
        }
        let open = || -> Result<Self, Error> {
            let create =
                |path: &Option<PathBuf>| path.as_deref().map(WholeFile::create).transpose();
            // First, since the other files may be meant to go into this folder.
            let frames =
                frames.as_deref().map(|dir| Frames::create(dir, style, from)).transpose()?;
            let files = screenshot.iter().map(|path| WholeFile::create(path));
            let fields = program.map(Runnable::fields).unwrap_or_default();
            let recorder = create(record)?.map(|file| Recorder::new(file, &fields, seed));
            let slow = options.headless && (frames.is_some() || gif.is_some());
            Ok(Self {
                style,
                screenshots: formats
                    .into_iter()
                    .zip(files.collect::<Result<Vec<_>, _>>()?)
                    .collect(),
                frames,
                gif: create(gif)?.map(|file| Gif::new(file, style).starting_at(from)),
                wav: create(wav)?.map(|file| Wav::new(file, from)),
                recorder: recorder.transpose()?,
                transcript: transcript
                    .as_deref()
                    .map(|path| Transcript::create(path, scale))
                    .transpose()?,
                progress: (slow && io::stderr().is_terminal()).then(Progress::new),
            })
        };
        open().map_err(failed)
    }

    /// Whether any output needs to see more of a run than its end.
    pub(super) fn watches(&self) -> bool {
        self.frames.is_some()
            || self.gif.is_some()
            || self.recorder.is_some()
            || self.transcript.is_some()
            || self.wav.is_some()
    }

    pub(super) fn is_empty(&self) -> bool {
        !self.watches() && self.screenshots.is_empty()
    }

    /// Completes every file that can be, and returns the errors of the others.
    pub(super) fn finish(self, screen: &Screen, now: u64) -> Vec<Error> {
        let mut results = Vec::new();
        results.extend(self.transcript.map(Transcript::finish));
        results.extend(self.recorder.map(|recorder| recorder.finish(now)));
        results
            .extend(self.gif.map(|mut gif| gif.frame(screen, now).and_then(|()| gif.finish(now))));
        results.extend(self.frames.map(|frames| finish_frames(frames, screen, now)));
        results.extend(self.wav.map(|wav| wav.finish(now)));
        for (format, file) in self.screenshots {
            results.push(format.save(screen, self.style, file));
        }
        results.into_iter().filter_map(Result::err).collect()
    }
}

fn check_extensions(options: &RunOptions) -> Result<(), Exit> {
    let outputs: [(_, &[PathBuf], &[_]); 5] = [
        ("--screenshot", &options.screenshot, &["png", "txt", "bin"]),
        ("--transcript", options.transcript.as_slice(), &["txt", "png"]),
        ("--gif", options.gif.as_slice(), &["gif"]),
        ("--wav", options.wav.as_slice(), &["wav"]),
        ("--record", options.record.as_slice(), &["rec", "keys", "txt", "log"]),
    ];
    for (option, paths, extensions) in outputs {
        for path in paths {
            check_extension(option, path, extensions)?;
        }
    }
    Ok(())
}

fn finish_frames(mut frames: Frames, screen: &Screen, now: u64) -> Result<(), Error> {
    frames.frame(screen, now)?;
    if let Some(path) = frames.finish()? {
        let cause = "this stays, as it is not marked as turbosnake's, but it is not of this run";
        warn(Error::new(cause).in_file(&path));
    }
    Ok(())
}

/// Writes to an output, and abandons it if that fails.
fn write<T>(
    output: &mut Option<T>,
    write: impl FnOnce(&mut T) -> Result<(), Error>,
) -> Result<(), Stop> {
    let written = output.as_mut().map_or(Ok(()), write);
    Ok(written.inspect_err(|_| *output = None)?)
}

impl Observer for Outputs {
    fn frame(&mut self, screen: &Screen, now: u64, why: Wait) -> Result<(), Stop> {
        if let Some(progress) = &mut self.progress {
            progress.show(now);
        }
        write(&mut self.wav, |wav| wav.check_length(now))?;
        write(&mut self.frames, |frames| frames.frame(screen, now))?;
        self.gif.frame(screen, now, why)
    }

    fn input(&mut self, input: Input, now: u64) -> Result<(), Stop> {
        self.recorder.input(input, now)
    }

    fn wrote(&mut self, ch: char, from: (usize, usize), to: (usize, usize), is_echo: bool) {
        self.transcript.iter_mut().for_each(|transcript| transcript.wrote(ch, from, to, is_echo));
    }

    fn cleared(&mut self) {
        self.transcript.iter_mut().for_each(Transcript::cleared);
    }

    fn sound(&mut self, notes: &[Note], now: u64) {
        self.wav.iter_mut().for_each(|wav| wav.play(notes, now));
    }

    fn senses(&mut self, sense: Sense) {
        self.recorder.senses(sense);
    }
}

/// A line on the terminal while a long export runs.
struct Progress {
    due: Instant,
    width: usize,
}

impl Progress {
    const INTERVAL: Duration = Duration::from_millis(400);

    fn new() -> Self {
        Self { due: Instant::now() + Self::INTERVAL, width: 0 }
    }

    fn show(&mut self, now: u64) {
        if Instant::now() >= self.due {
            let line =
                format!("Exporting: {} s of the run so far. Ctrl+C ends it here.", now / 1000);
            say(format_args!("\r{line}"));
            (self.due, self.width) = (Instant::now() + Self::INTERVAL, line.len());
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if self.width > 0 {
            say(format_args!("\r{:1$}\r", "", self.width + "^C".len()));
        }
    }
}
