//! The `turbosnake` program: commands, messages and exit codes.

mod args;
mod c_options;
mod choice;
mod compare;
mod debug;
mod display;
mod edit;
#[cfg(windows)]
mod explorer;
mod export;
mod game;
mod mark;
mod menu;
mod output_names;
mod outputs;
mod recorded;
mod report;
mod run;
mod signals;
mod watch;

use std::path::Path;
use std::process::ExitCode;

use clap::{Parser, ValueEnum};

use crate::Error;
use crate::apps::shell::CProgram;
use crate::disk::{WholeFile, text};
use crate::games::GameName;
use crate::host::export::{Format, Style, dump};
use args::{Cli, Command, RunOptions, View, arguments, is_option, is_program};
use report::{Exit, failed, print, refused, warn};
use run::Runner;

/// The `turbosnake` program. It is not part of the library's interface.
pub fn main() -> ExitCode {
    let outcome = || parse().and_then(dispatch);
    #[cfg(windows)]
    let outcome = || match explorer::take_over() {
        Some(command) => command.and_then(dispatch).inspect_err(explorer::show),
        None => outcome(),
    };
    let (message, code) = match outcome() {
        Ok(()) => return ExitCode::SUCCESS,
        Err(Exit::Reported) => return ExitCode::FAILURE,
        Err(Exit::Failed(message)) => (message, 1),
        Err(Exit::Refused(message)) => (message, 2),
    };
    warn(message);
    ExitCode::from(code)
}

/// clap prints its own errors and exits. These mistakes need more than it would say.
fn parse() -> Result<Cli, Exit> {
    let first = std::env::args_os().nth(1).unwrap_or_default();
    if let Ok(game) = GameName::from_str(&first.to_string_lossy(), true) {
        let name = game.about().name;
        return Err(refused(format_args!("{name} is a game; try: turbosnake play {name}")));
    }
    let path = Path::new(&first);
    let is_path = path.extension().is_some() || path.components().count() > 1;
    if is_path && !is_option(path) && !is_program(path) {
        let cause = match path.metadata() {
            Err(cause) => Error::cannot_read(path, cause),
            Ok(_) => Error::new(
                "this is not a .C, .CPP or .PRJ file; put a command before it, such as run or replay",
            ),
        };
        return Err(refused(cause.in_file(path)));
    }
    let cli = Cli::parse_from(arguments());
    let Cli { input, options, .. } = &cli;
    let has_input = input.seed.is_some() || input.keys.is_some();
    let View { terminal, scale, look, .. } = options.view;
    let has_view = options.headless || terminal || scale.is_some() || look.is_some();
    if cli.command.is_some() && (has_input || has_view || options.first_output().is_some()) {
        return Err(refused(
            "options go after the command, as in: turbosnake play ring --terminal",
        ));
    }
    Ok(cli)
}

fn dispatch(Cli { mut command, input, options }: Cli) -> Result<(), Exit> {
    if let Some(
        Command::Run { files, input, options, watch: true, .. }
        | Command::Edit { files, input, options, .. }
        | Command::Debug { files, input, options, .. },
    ) = &mut command
        && choice::offer(files, input, options)?.is_break()
    {
        return Ok(());
    }
    match command {
        None => menu::run(&input, &options),
        Some(Command::List) => print(GameName::ALL.map(list_line).concat()),
        Some(Command::Play { game, input, options, rules }) => {
            Runner::game(game, &rules, &input, &options)?.start()
        }
        Some(Command::Run { mut files, input, options, c, transcript, report, watch }) => {
            let options = RunOptions { transcript, report, ..options };
            if watch {
                return watch::run(files, &c, &input, &options);
            }
            let launch = c.launch().map_err(refused)?;
            // Looking for a choice first would go through a project's folder twice.
            let mut program = CProgram::read(&files, launch.clone());
            if program.is_err() && files.first().is_some_and(|first| first.is_dir()) {
                if choice::offer(&mut files, &input, &options)?.is_break() {
                    return Ok(());
                }
                program = CProgram::read(&files, launch);
            }
            Runner::c(program.map_err(refused)?, &c, &input, &options)?.start()
        }
        Some(Command::Edit { files, input, options, c }) => edit::run(files, &c, &input, &options),
        Some(Command::Debug { files, input, options, c }) => {
            debug::run(files, &c, &input, &options)
        }
        Some(Command::Mark(options)) => mark::run(&options),
        Some(Command::Replay { recording, options, c }) => {
            Runner::replay(recording, &c, &options)?.start()
        }
        Some(Command::Compare(options)) => compare::run(&options),
        Some(Command::Render { dump, output, scale }) => render(&dump, &output, scale),
        Some(Command::Licenses) => print(LICENSES.join("\n\n")),
    }
}

const LICENSES: [&str; 3] = [
    include_str!("../../LICENSE"),
    include_str!("../../font/NOTICE.txt"),
    include_str!("../../font/OFL.txt"),
];

fn list_line(game: GameName) -> String {
    let about = game.about();
    format!("{:8}{}\n", about.name, about.summary)
}

fn render(dump: &Path, output: &Path, scale: usize) -> Result<(), Exit> {
    let format = Format::of(output).map_err(refused)?;
    output_names::refuse_overlap(&[dump], &[output])?;
    output_names::check_extension("--output", output, &["png", "txt", "bin"])?;
    let bytes = text::read_bytes(dump).map_err(refused)?;
    let screen = dump::decode(&bytes).map_err(|error| refused(error.in_file(dump)))?;
    let style = Style { scale, ..Style::default() };
    WholeFile::create(output).and_then(|file| format.save(&screen, style, file)).map_err(failed)
}
