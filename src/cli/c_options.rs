//! The options of a C program on the command line.

use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::builder::{PathBufValueParser, PossibleValue, TypedValueParser};
use clap::{Args, ValueEnum};
use turbosnake_cc::{Define, Model};

use crate::Error;
use crate::apps::shell::Launch;
use crate::apps::shell::recorded::{parse_rows, parse_timeout};
use crate::disk::text;
use crate::dos::console::{Key, Speed};
use crate::turbo_c::run::{Conditions, Encoding, Permissions, Target, keys_of, split_arguments};
use crate::turbo_c::sources::{Reading, plain_text};

/// In MiB.
const MAX_WRITE_LIMIT: u64 = 1 << 20;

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
    /// The sources or the project, for a recording of `run`
    #[arg(long = "c", value_name = "FILE", num_args = 1..)]
    pub(super) sources: Vec<PathBuf>,
    /// Look for headers in this folder too; repeatable
    #[arg(short = 'I', value_name = "DIR", value_parser = PathBufValueParser::new().try_map(existing_folder))]
    pub(super) include_folders: Vec<PathBuf>,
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
    /// Look for headers in this folder too; repeatable
    #[arg(short = 'I', value_name = "DIR", value_parser = PathBufValueParser::new().try_map(existing_folder))]
    include_folders: Vec<PathBuf>,
    /// Define a macro; repeatable
    #[arg(short = 'D', value_name = "NAME[=VALUE]")]
    defines: Vec<Define>,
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
            reading: Reading {
                encoding,
                sandbox,
                include_folders: self.include_folders.clone(),
                defines: self.defines.clone(),
            },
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

fn read_input(path: &Path) -> Result<Vec<Key>, Error> {
    let is_stdin = path == Path::new("-");
    let path = if is_stdin { Path::new("standard input") } else { path };
    let bytes =
        if is_stdin { text::read_limited(io::stdin(), path)? } else { text::read_bytes(path)? };
    let text = plain_text(&bytes).map_err(|error| error.in_file(path))?;
    Ok(keys_of(&text))
}

fn parse_write_limit(text: &str) -> Result<u64, String> {
    let limit = text.parse().ok().filter(|&limit| limit <= MAX_WRITE_LIMIT);
    limit.ok_or_else(|| format!("expected a number of MiB, from 0 to {MAX_WRITE_LIMIT}"))
}

fn existing_folder(path: PathBuf) -> Result<PathBuf, &'static str> {
    if path.is_dir() { Ok(path) } else { Err("there is no such folder") }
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
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.name()).aliases(self.alias()))
    }
}
