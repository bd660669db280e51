//! C's `system`. No real shell is started: the commands on files are here, within the program's
//! usual limits, and the rest are the Console's.

mod listing;
mod parse;

use listing::Listing;
use parse::{Command, Output, When, first_word};
use turbosnake_cc::Model;

use super::call::{Call, Native};
use super::end::End;
use super::error::{self, Errno};
use super::files::{Access, Mode, STDERR, STDOUT};
use super::wide;
use crate::dos::console::{Platform, ReadKind, Text, Until};

/// The longest command line of Windows.
const MAX_LINE: usize = 8191;
/// Options that only stop a command from asking, which none here does.
const QUIET_OPTIONS: [&str; 4] = ["/q", "/f", "/y", "-f"];

pub(super) fn find(name: &str) -> Option<Native> {
    (name == "system").then_some(system)
}

fn system(c: &mut Call<'_>) -> Result<u64, End> {
    let at = c.pointer();
    if at.is_null() {
        return Ok(1);
    }
    let line = c.text_at(at, MAX_LINE)?;
    let line = wide::decode(c, c.view(&line));
    let is_threaded = c.can_switch() || c.own_thread().has_prompted;
    if is_threaded && let Some(is_silent) = lone_pause(&line) {
        return pause_beside_threads(is_silent, c);
    }
    let mut has_succeeded = true;
    for command in parse::commands(&line, is_unix(c)) {
        match (command.when, has_succeeded) {
            (When::AfterSuccess, false) | (When::AfterFailure, true) => {}
            _ => has_succeeded = run(&command, c)?,
        }
    }
    Ok((!has_succeeded).into())
}

/// If the line is only a `pause`, whether it has no prompt.
fn lone_pause(line: &str) -> Option<bool> {
    let line = line.replace(' ', "").to_ascii_lowercase();
    ["pause", "pause>nul"].iter().position(|&known| known == line).map(|index| index == 1)
}

fn pause_beside_threads(is_silent: bool, c: &mut Call<'_>) -> Result<u64, End> {
    if !std::mem::replace(&mut c.own_thread().has_prompted, true) && !is_silent {
        c.con.show_pause_prompt();
    }
    if !c.waits_for_input(Until::Key, ReadKind::Pause, None)? {
        c.own_thread().has_prompted = false;
        c.con.system("pause>nul")?;
        c.say(if is_silent { b"" } else { b"\n" })?;
    }
    Ok(0)
}

fn is_unix(c: &Call<'_>) -> bool {
    c.model == Model::Unix && c.con.platform() == Platform::Dos
}

/// Why a command did not succeed.
enum CommandError {
    /// It is not one of these, or has an option that is missing here.
    Unknown,
    File(Errno),
    End(End),
}

impl From<Errno> for CommandError {
    fn from(error: Errno) -> Self {
        Self::File(error)
    }
}

impl From<End> for CommandError {
    fn from(end: End) -> Self {
        Self::End(end)
    }
}

fn run(command: &Command, c: &mut Call<'_>) -> Result<bool, End> {
    let text = command.text.trim().trim_start_matches('@');
    match run_on_files(text, &command.output, c) {
        Ok(()) => Ok(true),
        Err(CommandError::Unknown) => {
            let is_silent = command.output != Output::Screen || command.hides_errors;
            let text = format!("{text}{}", if is_silent { ">nul" } else { "" });
            Ok(c.con.system(&c.con.string_of(Text::Wide(&text)))?)
        }
        Err(CommandError::File(_)) if command.hides_errors => Ok(false),
        Err(CommandError::File(error)) => {
            let cause = error::describe(error.number(c.model), c.model);
            c.put(STDERR, format!("{cause}\n").as_bytes()).map(|_| false)
        }
        Err(CommandError::End(end)) => Err(end),
    }
}

fn run_on_files(text: &str, output: &Output, c: &mut Call<'_>) -> Result<(), CommandError> {
    let (name, rest) = name_and_rest(text);
    let name = name.to_ascii_lowercase();
    if name == "echo" || name == "echo." {
        return echo(rest, output, c);
    }
    let words = arguments(rest);
    let is_option =
        |word: &&str| word.starts_with('-') || (word.starts_with('/') && word.len() == 2);
    let has_pattern = |word: &&str| word.contains(['*', '?']);
    match (name.as_str(), &words[..]) {
        _ if rest.contains(['|', '<', '+']) => Err(CommandError::Unknown),
        ("dir", words) => list(Listing::of(words).ok_or(CommandError::Unknown)?, output, c),
        _ if words.iter().any(is_option) => Err(CommandError::Unknown),
        ("ls", [] | [_]) => {
            let path = words.first().copied();
            list(Listing { path, is_bare: true, wants_folders: None }, output, c)
        }
        ("cd" | "chdir", []) if !is_unix(c) => {
            let folder = c.state.files.on_disk(|disk| Ok(disk.current_folder(true)))?;
            print(&format!("{folder}\n"), output, c)
        }
        // Only DOS has one current folder for the shell and the program.
        ("cd" | "chdir", [path]) if c.model.is_16_bit() => {
            Ok(c.state.files.on_disk(|disk| disk.change_folder(path))?)
        }
        // A program has to name the files that it changes.
        _ if words.iter().any(has_pattern) => Err(CommandError::Unknown),
        ("type" | "cat", [_, ..]) => with_output(output, c, |to, c| {
            words.iter().try_for_each(|path| write(to, &read(path, c)?, c))
        }),
        ("copy" | "cp", [from, to]) => {
            let to = destination(from, to, c);
            // It is read first, or a copy onto itself would empty it.
            let content = read(from, c)?;
            with_output(&Output::Replace(to), c, |to, c| write(to, &content, c))
        }
        ("ren" | "rename", [from, to]) => {
            let to = format!("{}{}", split_path(from).0, split_path(to).1);
            Ok(c.state.files.on_disk(|disk| disk.rename(from, &to, false))?)
        }
        ("move" | "mv", [from, to]) => {
            let to = destination(from, to, c);
            Ok(c.state.files.on_disk(|disk| disk.rename(from, &to, true))?)
        }
        ("del" | "erase" | "rm", [_, ..]) => {
            Ok(c.state.files.on_disk(|disk| words.iter().try_for_each(|path| disk.remove(path)))?)
        }
        ("md" | "mkdir", [path]) => Ok(c.state.files.on_disk(|disk| disk.make_folder(path))?),
        ("rd" | "rmdir", [path]) => Ok(c.state.files.on_disk(|disk| disk.remove_folder(path))?),
        _ => Err(CommandError::Unknown),
    }
}

/// DOS needs no blank in `cd..`, `cd\` and `dir/b`.
fn name_and_rest(text: &str) -> (&str, &str) {
    let (name, rest) = text.split_at(text.find(['.', '\\', '/']).unwrap_or(text.len()));
    if ["cd", "dir"].iter().any(|known| name.eq_ignore_ascii_case(known)) {
        return (name, rest);
    }
    text.split_once([' ', '\t']).unwrap_or((text, ""))
}

fn arguments(mut text: &str) -> Vec<&str> {
    let mut words = Vec::new();
    while let (word, rest) = first_word(text)
        && !word.is_empty()
    {
        if !QUIET_OPTIONS.iter().any(|option| word.eq_ignore_ascii_case(option)) {
            words.push(word);
        }
        text = rest;
    }
    words
}

fn echo(text: &str, output: &Output, c: &mut Call<'_>) -> Result<(), CommandError> {
    let is_switch = ["on", "off"].iter().any(|word| text.eq_ignore_ascii_case(word));
    // Variables, options and pipes are missing.
    if text.contains(['$', '%', '|']) || text.starts_with('-') {
        return Err(CommandError::Unknown);
    }
    let line = if is_unix(c) {
        arguments(text).join(" ") + "\n"
    } else if is_switch {
        return Ok(());
    } else {
        format!("{text}\n")
    };
    print(&line, output, c)
}

fn list(listing: Listing<'_>, output: &Output, c: &mut Call<'_>) -> Result<(), CommandError> {
    let pattern = match listing.path {
        None => "*.*".into(),
        Some(path) if is_folder(path, c) => format!("{path}/*.*"),
        Some(pattern) => pattern.into(),
    };
    let mut text = String::new();
    let found = c.state.files.on_disk(|disk| disk.find(&pattern))?;
    // DOSBox lists the folders first, and programs count on that.
    let (first, rest): (Vec<_>, Vec<_>) =
        found.into_iter().partition(|(_, file)| c.model.is_16_bit() && file.is_folder());
    for (name, file) in first.into_iter().chain(rest) {
        if listing.wants_folders.is_some_and(|wanted| wanted != file.is_folder()) {
            continue;
        }
        let size = if file.is_folder() { "<DIR>".into() } else { file.length.to_string() };
        text +=
            &if listing.is_bare { format!("{name}\n") } else { format!("{name:12} {size:>10}\n") };
    }
    print(&text, output, c)
}

fn is_folder(path: &str, c: &mut Call<'_>) -> bool {
    c.state.files.on_disk(|disk| disk.metadata(path)).is_ok_and(|found| found.is_folder())
}

/// The folder with its last separator, and the name.
fn split_path(path: &str) -> (&str, &str) {
    path.split_at(path.rfind(['\\', '/', ':']).map_or(0, |at| at + 1))
}

/// A file that is copied or moved to a folder keeps its name.
fn destination(from: &str, to: &str, c: &mut Call<'_>) -> String {
    if is_folder(to, c) { format!("{to}/{}", split_path(from).1) } else { to.into() }
}

fn print(text: &str, output: &Output, c: &mut Call<'_>) -> Result<(), CommandError> {
    let is_dos_file = *output != Output::Screen && !is_unix(c);
    let bytes = wide::encode(c, &text.replace('\n', if is_dos_file { "\r\n" } else { "\n" }));
    with_output(output, c, |to, c| write(to, &bytes, c))
}

/// Gives `act` the handle that a command's output goes to.
fn with_output(
    output: &Output,
    c: &mut Call<'_>,
    act: impl FnOnce(usize, &mut Call<'_>) -> Result<(), CommandError>,
) -> Result<(), CommandError> {
    let (path, append) = match output {
        Output::Screen => return act(STDOUT, c),
        Output::Replace(path) => (path, false),
        Output::Append(path) => (path, true),
    };
    let access =
        Access { write: true, create: true, append, truncate: !append, ..Access::default() };
    let handle = c.state.files.open(path, access, Mode::Binary)?;
    let result = act(handle, c);
    c.state.files.close(handle)?;
    result
}

fn write(handle: usize, bytes: &[u8], c: &mut Call<'_>) -> Result<(), CommandError> {
    Ok(c.state.files.write(handle, bytes, c.con).map_err(End::from)??)
}

fn read(path: &str, c: &mut Call<'_>) -> Result<Vec<u8>, CommandError> {
    /// More than a run may write by default.
    const MAX_BYTES: usize = 1 << 28;
    let access = Access { read: true, ..Access::default() };
    let handle = c.state.files.open(path, access, Mode::Binary)?;
    let mut content = Vec::new();
    let result = c.get_many(handle, MAX_BYTES + 1, None, &mut content);
    c.state.files.close(handle)?;
    result?;
    if content.len() > MAX_BYTES { Err(Errno::NoMemory.into()) } else { Ok(content) }
}
