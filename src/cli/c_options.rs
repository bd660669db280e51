//! The options of a C program, on the command line and in a recording's header.

use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::builder::{PathBufValueParser, PossibleValue, TypedValueParser};
use clap::{Args, ValueEnum};
use turbosnake_cc::Model;

use crate::Error;
use crate::apps::shell::Launch;
use crate::disk::text;
use crate::dos::console::{Key, Speed, Zone};
use crate::dos::screen::{MAX_SIZE, Screen};
use crate::error::quoted;
use crate::host::recording::Header;
use crate::turbo_c::run::{Conditions, Encoding, Permissions, Target, keys_of};
use crate::turbo_c::sources::{Reading, plain_text};

/// In MiB.
const MAX_WRITE_LIMIT: u64 = 1 << 20;

/// The version of what a recording of `run` means.
pub(super) const RULES: u32 = 2;

/// The options that give a program more of the user's files.
#[derive(Args)]
#[command(next_help_heading = "C programs")]
pub(super) struct FileOptions {
    /// Let the program read and change all that is in this folder too; repeatable
    #[arg(long, value_name = "DIR", value_parser = PathBufValueParser::new().try_map(existing_folder))]
    allow: Vec<PathBuf>,
    /// How much the program may write before its disk is full [default: 256]
    #[arg(long, value_name = "MIB", value_parser = parse_write_limit)]
    write_limit: Option<u64>,
}

impl FileOptions {
    pub(super) fn permissions(&self) -> Permissions {
        Permissions { folders: self.allow.clone(), write_limit: self.write_limit }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.allow.is_empty() && self.write_limit.is_none()
    }
}

/// Options of earlier releases. Each is refused with the reason.
#[derive(Args)]
struct GoneOptions {
    #[arg(long, hide = true, value_parser = refuse_compiler)]
    compiler: Option<String>,
}

fn refuse_compiler(_: &str) -> Result<String, &'static str> {
    Err("leave this option out: turbosnake's own compiler builds every program")
}

/// What a recording of a C program cannot say for itself, since it may be a stranger's.
#[derive(Args)]
#[command(next_help_heading = "C programs")]
pub(super) struct ReplayOptions {
    /// The sources, for a recording of `run`
    #[arg(long = "c", value_name = "FILE", num_args = 1..)]
    pub(super) sources: Vec<PathBuf>,
    #[command(flatten)]
    _gone: GoneOptions,
    #[command(flatten)]
    pub(super) files: FileOptions,
}

/// The options that `compare` shares with `run`.
#[derive(Args)]
#[command(next_help_heading = "C programs")]
pub(super) struct COptions {
    /// How the sources are encoded [default: detected]
    #[arg(long, ignore_case = true)]
    pub(super) encoding: Option<Encoding>,
    /// Stop a program whose clock stands still for this long [default: 10 with no display]
    #[arg(long, value_name = "SECONDS", value_parser = parse_timeout)]
    pub(super) timeout: Option<Duration>,
    #[command(flatten)]
    pub(super) files: FileOptions,
}

#[derive(Args)]
#[command(next_help_heading = "C programs")]
pub(super) struct LaunchOptions {
    /// Type this text as the program asks for it; - is standard input
    #[arg(long, value_name = "FILE")]
    pub(super) input: Option<PathBuf>,
    /// The program's arguments; double quotes keep blanks within one
    #[arg(long, value_name = "\"A B\"", allow_hyphen_values = true)]
    args: Option<String>,
    /// Keep the program to the working directory, and its headers to the sources' folders
    #[arg(long)]
    sandbox: bool,
    /// The sizes of int, long and pointers [default: chosen by what the program uses]
    #[arg(long, ignore_case = true)]
    model: Option<ModelName>,
    #[command(flatten)]
    _gone: GoneOptions,
    /// How fast delay loops and screen erases are: a percentage, or max [default: 100]
    #[arg(long, value_name = "PERCENT")]
    speed: Option<Speed>,
    /// Start with this many rows, for a program that expects 43 or 50 without asking [default: 25]
    #[arg(long, value_name = "N", value_parser = parse_rows)]
    rows: Option<usize>,
    #[command(flatten)]
    shared: COptions,
}

impl LaunchOptions {
    pub(super) fn launch(&self) -> Result<Launch, Error> {
        let Self { sandbox, rows, shared: COptions { encoding, timeout, .. }, .. } = *self;
        let model = self.model.map(|name| name.0);
        Ok(Launch {
            reading: Reading { encoding, sandbox },
            target: Target { model, for_stepping: false },
            conditions: Conditions {
                arguments: split_arguments(self.args.as_deref().unwrap_or_default()),
                speed: self.speed.unwrap_or_default(),
                rows,
                timeout,
                permissions: self.shared.files.permissions(),
                ..Conditions::default()
            },
            text: self.input.as_deref().map(read_input).transpose()?,
        })
    }
}

impl Launch {
    /// The lines of a recording's header, once the program has been built.
    pub(super) fn fields(&self, hash: String) -> Vec<(&'static str, String)> {
        let Conditions { arguments, rows, speed, zone, timeout, .. } = &self.conditions;
        let yes = |is_so: bool| is_so.then(|| "yes".to_owned());
        let fields = [
            ("program", Some("run".to_owned())),
            ("rules", Some(RULES.to_string())),
            ("sources", Some(hash)),
            ("encoding", self.reading.encoding.map(name_of)),
            ("rows", rows.map(|rows| rows.to_string())),
            ("timeout", timeout.map(|time| time.as_secs_f64().to_string())),
            ("model", self.target.model.map(|model| name_of(ModelName(model)))),
            ("speed", Some(speed.to_string())),
            ("zone", zone.as_ref().map(Zone::to_string)),
            ("args", Some(join_arguments(arguments)).filter(|text| !text.is_empty())),
            ("sandbox", yes(self.reading.sandbox)),
            ("input", yes(self.text.is_some())),
        ];
        fields.into_iter().filter_map(|(name, value)| Some((name, value?))).collect()
    }

    pub(super) fn recorded(header: &mut Header, rules: u32) -> Result<Self, Error> {
        let mut launch = Self::default();
        let Self { reading, target, conditions, text } = &mut launch;
        reading.encoding = header.take("encoding", |name| choice("encoding", name))?;
        conditions.timeout = header.take("timeout", parse_timeout)?;
        conditions.rows = header.take("rows", parse_rows)?;
        if rules == 1 {
            // Its header has none of the other lines.
            target.model = Some(Model::Unix);
            conditions.speed = Speed::Max;
            conditions.zone = Some(Zone::from_environment().unwrap_or_else(Zone::local));
            return Ok(launch);
        }
        // Release 0.2 had two compilers. What it recorded with the system's has the model `unix`.
        header.take("compiler", |_| Ok(()))?;
        target.model = Some(header.require("model", |name| choice::<ModelName>("model", name))?.0);
        conditions.speed = header.require("speed", str::parse)?;
        conditions.zone = Some(header.require("zone", str::parse)?);
        conditions.arguments =
            header.take("args", |text| Ok(split_arguments(text)))?.unwrap_or_default();
        reading.sandbox = header.take("sandbox", parse_yes)?.is_some();
        *text = header.take("input", parse_yes)?.map(|()| Vec::new());
        Ok(launch)
    }
}

fn read_input(path: &Path) -> Result<Vec<Key>, Error> {
    let is_stdin = path == Path::new("-");
    let path = if is_stdin { Path::new("standard input") } else { path };
    let bytes =
        if is_stdin { text::read_limited(io::stdin(), path)? } else { text::read_bytes(path)? };
    let text = plain_text(&bytes).map_err(|error| error.in_file(path))?;
    Ok(keys_of(&text))
}

/// As a DOS program's start-up code split its command line.
fn split_arguments(text: &str) -> Vec<String> {
    let mut arguments = Vec::new();
    let mut word: Option<String> = None;
    let mut is_quoted = false;
    for ch in text.chars().map(|ch| if ch.is_control() { ' ' } else { ch }) {
        match ch {
            ' ' if !is_quoted => arguments.extend(word.take()),
            '"' => {
                is_quoted = !is_quoted;
                word.get_or_insert_default();
            }
            _ => word.get_or_insert_default().push(ch),
        }
    }
    arguments.into_iter().chain(word).collect()
}

fn join_arguments(arguments: &[String]) -> String {
    Vec::from_iter(arguments.iter().map(|word| format!("\"{word}\""))).join(" ")
}

fn parse_write_limit(text: &str) -> Result<u64, String> {
    let limit = text.parse().ok().filter(|&limit| limit <= MAX_WRITE_LIMIT);
    limit.ok_or_else(|| format!("expected a number of MiB, from 0 to {MAX_WRITE_LIMIT}"))
}

fn existing_folder(path: PathBuf) -> Result<PathBuf, &'static str> {
    if path.is_dir() { Ok(path) } else { Err("there is no such folder") }
}

fn parse_yes(text: &str) -> Result<(), String> {
    if text.eq_ignore_ascii_case("yes") {
        Ok(())
    } else {
        Err(format!("expected yes, not {}", quoted(text)))
    }
}

fn parse_rows(text: &str) -> Result<usize, String> {
    let min = Screen::DOS_SIZE.1;
    let max = MAX_SIZE.1;
    let rows = text.parse().ok().filter(|rows| (min..=max).contains(rows));
    rows.ok_or_else(|| format!("bad number of rows {}: expected {min} to {max}", quoted(text)))
}

fn parse_timeout(text: &str) -> Result<Duration, String> {
    const DAY: f64 = 86_400.0;
    let seconds = text.parse().ok().filter(|seconds| (0.001..=DAY).contains(seconds));
    let bad = || format!("bad timeout {}: expected seconds, from 0.001 to {DAY}", quoted(text));
    seconds.map(Duration::from_secs_f64).ok_or_else(bad)
}

pub(super) fn choice<T: ValueEnum>(what: &str, name: &str) -> Result<T, String> {
    T::from_str(name, true).map_err(|_| format!("unknown {what} {}", quoted(name)))
}

fn name_of(value: impl ValueEnum) -> String {
    value.to_possible_value().map(|value| value.get_name().to_owned()).unwrap_or_default()
}

#[derive(Clone, Copy)]
pub(super) struct ModelName(pub(super) Model);

impl ValueEnum for ModelName {
    fn value_variants<'a>() -> &'a [Self] {
        &[Self(Model::Small), Self(Model::Large), Self(Model::Flat), Self(Model::Unix)]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.0.name()))
    }
}

impl ValueEnum for Encoding {
    fn value_variants<'a>() -> &'a [Self] {
        &[Self::Utf8, Self::Gbk, Self::Cp437, Self::Cp850, Self::Cp866, Self::Cp1251, Self::Cp1252]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(match self {
            Self::Utf8 => PossibleValue::new("utf-8").alias("utf8"),
            Self::Gbk => PossibleValue::new("gbk").alias("gb2312"),
            Self::Cp437 => PossibleValue::new("cp437"),
            Self::Cp850 => PossibleValue::new("cp850"),
            Self::Cp866 => PossibleValue::new("cp866"),
            Self::Cp1251 => PossibleValue::new("cp1251").alias("windows-1251"),
            Self::Cp1252 => PossibleValue::new("cp1252").alias("windows-1252"),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn arguments_split_at_blanks_outside_quotes_and_survive_a_header() {
        let arguments = split_arguments(" -n\t3 \"two words\"! \"\"");
        assert_eq!(arguments, ["-n", "3", "two words!", ""]);
        assert_eq!(split_arguments(&join_arguments(&arguments)), arguments);
    }
}
