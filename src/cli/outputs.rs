//! The files that a run writes. All are opened before it starts.

use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use super::args::RunOptions;
use super::output_names::{check_extension, refuse_overlap};
use super::report::{Exit, failed, refused, warn};
use crate::apps::lab_record;
use crate::apps::shell::Runnable;
use crate::disk::WholeFile;
use crate::dos::console::{Input, InputKind, Note, Observer, ReadKind, Wait};
use crate::dos::screen::Screen;
use crate::games::Game;
use crate::host::export::frames::Frames;
use crate::host::export::gif::Gif;
use crate::host::export::{Format, Style, dump};
use crate::host::recording::Recorder;
use crate::host::sound::Wav;
use crate::turbo_c::run::{Printed, Sources, Transcript};
use crate::{Error, Stop};

/// An export that is quicker than this shows no progress.
const LONG_EXPORT: Duration = Duration::from_millis(400);

#[derive(Default)]
pub(super) struct Outputs {
    style: Style,
    screenshots: Vec<(Format, WholeFile)>,
    frames: Option<Frames>,
    gif: Option<Gif>,
    wav: Option<Wav>,
    recorder: Option<Recorder>,
    transcript: Option<Transcript>,
    report: Option<Report>,
    /// In seconds of the run's clock. It is erased when it is dropped.
    progress: Option<ProgressBar>,
}

struct Report {
    file: WholeFile,
    sources: Sources,
    printed: Printed,
}

impl Report {
    fn finish(mut self, screen: &Screen) -> Result<(), Error> {
        self.printed.see(screen);
        let page = lab_record::page(&self.sources, &self.printed.text(), self.printed.picture());
        self.file.finish_with(page.as_bytes())
    }
}

impl Outputs {
    /// `program` is `None` for a screen of turbosnake's own.
    pub(super) fn open(
        options: &RunOptions,
        program: Option<&Runnable>,
        seed: u32,
        inputs: &[PathBuf],
    ) -> Result<Self, Exit> {
        let formats = screenshot_formats(options, program).map_err(refused)?;
        check(options, program, inputs)?;
        let header = program.map(Runnable::fields).unwrap_or_default();
        let mut outputs = Self::create(options, formats, &header, seed).map_err(failed)?;
        if let (Some(path), Some(Runnable::C(program))) = (&options.report, program) {
            let file = WholeFile::create(path).map_err(failed)?;
            let sources = program.sources.clone();
            outputs.report = Some(Report { file, sources, printed: Printed::default() });
        }
        Ok(outputs)
    }

    fn create(
        options: &RunOptions,
        formats: Vec<Format>,
        header: &[(&'static str, String)],
        seed: u32,
    ) -> Result<Self, Error> {
        let scale = options.view.scale.unwrap_or(1);
        let style =
            Style { look: options.view.look.unwrap_or_default(), scale, crop: options.crop };
        let from = options.from.unwrap_or(0);
        let mut outputs = Self { style, ..Self::default() };
        // First, since the other files may be meant to go into this folder.
        if let Some(folder) = &options.frames {
            outputs.frames = Some(Frames::create(folder, style, from)?);
        }
        if let Some(path) = &options.record {
            outputs.recorder = Some(Recorder::new(WholeFile::create(path)?, header, seed)?);
        }
        for (format, path) in formats.into_iter().zip(&options.screenshot) {
            outputs.screenshots.push((format, WholeFile::create(path)?));
        }
        if let Some(path) = &options.gif {
            outputs.gif = Some(Gif::new(WholeFile::create(path)?, style).starting_at(from));
        }
        if let Some(path) = &options.wav {
            outputs.wav = Some(Wav::new(WholeFile::create(path)?, from));
        }
        if let Some(path) = &options.transcript {
            outputs.transcript = Some(Transcript::create(path, scale)?);
        }
        let is_slow = outputs.frames.is_some() || outputs.gif.is_some() || outputs.wav.is_some();
        if options.headless && is_slow && io::stderr().is_terminal() {
            let style =
                progress_style("Exporting: {pos} s of the run so far. Ctrl+C ends it here.");
            outputs.progress = Some(ProgressBar::hidden().with_style(style));
        }
        if let Some(until) = options.until {
            outputs.expect_end(until);
        }
        Ok(outputs)
    }

    /// Makes the progress a bar, now that the run is known to end by this time.
    pub(super) fn expect_end(&self, end: u64) {
        if let Some(bar) = &self.progress {
            bar.set_length(bar.length().unwrap_or(u64::MAX).min(end.div_ceil(1000)));
            bar.set_style(progress_style(
                "Exporting {wide_bar} {pos} of {len} s. Ctrl+C ends it here.",
            ));
        }
    }

    /// Whether any output needs to see more of a run than its end.
    pub(super) fn watches(&self) -> bool {
        self.frames.is_some()
            || self.gif.is_some()
            || self.recorder.is_some()
            || self.transcript.is_some()
            || self.report.is_some()
            || self.wav.is_some()
    }

    pub(super) fn is_empty(&self) -> bool {
        !self.watches() && self.screenshots.is_empty()
    }

    /// Completes every file that can be, and returns the errors of the others.
    pub(super) fn finish(self, screen: &Screen, now: u64) -> Vec<Error> {
        let mut results = Vec::new();
        results.extend(self.transcript.map(Transcript::finish));
        results.extend(self.report.map(|report| report.finish(screen)));
        results.extend(self.recorder.map(|recorder| recorder.finish(now)));
        results
            .extend(self.gif.map(|mut gif| gif.frame(screen, now).and_then(|()| gif.finish(now))));
        if let Some(wav) = self.wav {
            if let Some(bar) = &self.progress {
                bar.set_length(now.div_ceil(1000));
                bar.set_style(progress_style("Saving the sound {wide_bar} {pos} of {len} s"));
            }
            results.push(wav.finish(now, |at| show_progress(self.progress.as_ref(), at)));
        }
        // A warning may follow.
        drop(self.progress);
        results.extend(self.frames.map(|frames| finish_frames(frames, screen, now)));
        for (format, file) in self.screenshots {
            results.push(format.save(screen, self.style, file));
        }
        results.into_iter().filter_map(Result::err).collect()
    }
}

fn screenshot_formats(
    options: &RunOptions,
    program: Option<&Runnable>,
) -> Result<Vec<Format>, Error> {
    // What a `.bin` dump cannot hold, if that is known before the program starts.
    let undumpable = match program {
        Some(Runnable::Game(Game::Oled)) => Some("a bitmap"),
        Some(Runnable::Game(Game::Linked { .. })) => Some("wide characters"),
        _ => None,
    };
    let format_of = |path: &PathBuf| match (Format::of(path)?, undumpable) {
        (Format::Dump, Some(what)) => Err(dump::cannot_hold(what).in_file(path)),
        (format, _) => Ok(format),
    };
    options.screenshot.iter().map(format_of).collect()
}

/// Refuses outputs that would replace other files, or be empty.
fn check(options: &RunOptions, program: Option<&Runnable>, inputs: &[PathBuf]) -> Result<(), Exit> {
    let RunOptions { screenshot, frames, gif, wav, record, transcript, report, .. } = options;
    if let Some(path) = transcript {
        Transcript::is_picture(path).map_err(refused)?;
    }
    let mut inputs = Vec::from_iter(inputs.iter().map(PathBuf::as_path));
    if let Some(Runnable::C(program)) = program {
        inputs.extend(program.sources.paths());
    }
    let others = [gif, wav, record, frames, transcript, report].into_iter().flatten();
    refuse_overlap(&inputs, &Vec::from_iter(screenshot.iter().chain(others)))?;
    check_extensions(options)?;
    if options.until.is_some_and(|until| until < options.from.unwrap_or(0)) {
        return Err(refused("--from is later than --until, so nothing would be left"));
    }
    Ok(())
}

fn check_extensions(options: &RunOptions) -> Result<(), Exit> {
    let outputs: [(_, &[PathBuf], &[_]); 6] = [
        ("--report", options.report.as_slice(), &["html", "htm"]),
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
    if let Some(open) = output
        && let Err(error) = write(open)
    {
        *output = None;
        return Err(error.into());
    }
    Ok(())
}

impl Observer for Outputs {
    fn frame(&mut self, screen: &Screen, now: u64, why: Wait) -> Result<(), Stop> {
        show_progress(self.progress.as_ref(), now);
        if let Some(report) = &mut self.report {
            report.printed.see(screen);
        }
        write(&mut self.wav, |wav| wav.check_length(now))?;
        write(&mut self.frames, |frames| frames.frame(screen, now))?;
        self.gif.frame(screen, now, why)
    }

    fn input(&mut self, input: Input, now: u64) -> Result<(), Stop> {
        self.recorder.input(input, now)
    }

    fn wrote(&mut self, ch: char, from: (usize, usize), to: (usize, usize), is_echo: bool) {
        if let Some(transcript) = &mut self.transcript {
            transcript.wrote(ch, from, to, is_echo);
        }
        if let Some(report) = &mut self.report {
            report.printed.wrote(ch, from, to, is_echo);
        }
    }

    fn reading(&mut self, what: ReadKind, screen: &Screen) {
        if let Some(report) = &mut self.report {
            report.printed.reading(what, screen);
        }
    }

    fn cleared(&mut self) {
        if let Some(transcript) = &mut self.transcript {
            transcript.cleared();
        }
        if let Some(report) = &mut self.report {
            report.printed.cleared();
        }
    }

    fn sound(&mut self, notes: &[Note], now: u64) {
        if let Some(wav) = &mut self.wav {
            wav.play(notes, now);
        }
    }

    fn interested_in(&mut self, kind: InputKind) {
        self.recorder.interested_in(kind);
    }
}

fn progress_style(template: &str) -> ProgressStyle {
    ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar())
}

fn show_progress(bar: Option<&ProgressBar>, now: u64) {
    let Some(bar) = bar.filter(|bar| bar.elapsed() >= LONG_EXPORT) else { return };
    if bar.is_hidden() {
        bar.set_draw_target(ProgressDrawTarget::stderr());
    }
    bar.set_position(now / 1000);
}
