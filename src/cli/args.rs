//! The command line's grammar and help.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use clap::builder::PossibleValue;
use clap::{Args, Parser, Subcommand, ValueEnum};

use super::c_options::{COptions, LaunchOptions, ReplayOptions};
use super::game::{GameOptions, up_to};
use super::mark::{self, MarkOptions};
use super::report::{Exit, refused, warn};
use crate::KeyScript;
use crate::disk::Disk;
use crate::dos::render::Look;
use crate::games::GameName;
use crate::host::export::MAX_SCALE;
use crate::host::parse_time;
use crate::turbo_c::project::is_project;
use crate::turbo_c::sources::{is_header, is_source};

const EXAMPLES: &str = "\
Examples:
  turbosnake                                 open the menu
  turbosnake play arcade --field mazes       play the campaign
  turbosnake edit LAB1.C                     write, run and debug a program
  turbosnake run SNAKE.C                     run a Turbo C program as it is
  turbosnake run downloaded-folder           run a project of several files
  turbosnake mark class --cases cases        mark a class's programs
  turbosnake compare ring                    step through the C beside the Rust
  turbosnake play ring --record game.rec     record a game...
  turbosnake replay game.rec --headless --gif game.gif    ...and make a GIF of it";

const PLAY_EXAMPLES: &str = "\
Examples:
  turbosnake play ring --level 5
  turbosnake play arcade --players 2 --field wrap
  turbosnake play arcade --autopilot --headless --until 20000 --gif demo.gif
  turbosnake play linked --english --keys moves.keys --headless --screenshot end.png

In a window, Pause freezes the game, F12 saves a PNG, and Shift+F12 starts and stops a GIF.";

const RUN_EXAMPLES: &str = "\
Examples:
  turbosnake run SNAKE.C
  turbosnake run main.c snake.c --encoding gbk
  turbosnake run GAME.PRJ
  turbosnake run downloaded-folder -D LIVES=9
  turbosnake run CALC.CPP --watch
  turbosnake run CALC.CPP --headless --input answers.txt --transcript report.png
  turbosnake run SNAKE.C --headless --keys moves.keys --screenshot end.png

The program can use the files in the working directory and in the folder of its sources or
project, and no others. In a personal folder, such as Downloads, what it writes goes to
turbosnake-files.";

const EDIT_EXAMPLES: &str = "\
Examples:
  turbosnake edit
  turbosnake edit LAB1.C
  turbosnake edit main.c list.c --terminal

The keys are Turbo C++'s: Ctrl+F9 runs, F2 saves, F10 opens the menu, and F1 lists the others.";

const DEBUG_EXAMPLES: &str = "\
Examples:
  turbosnake debug SORT.C
  turbosnake debug main.c list.c --input answers.txt
  turbosnake debug SORT.C --headless --keys steps.keys --gif steps.gif

F7 and F8 step, F6 and F5 step back, F9 runs, and F1 lists all the keys. --keys presses them.";

const REPLAY_EXAMPLES: &str = "\
Examples:
  turbosnake replay game.rec
  turbosnake replay game.rec --headless --gif game.gif
  turbosnake replay session.rec --c SNAKE.C";

const COMPARE_EXAMPLES: &str = "\
Examples:
  turbosnake compare ring
  turbosnake compare ring --html lesson.html
  turbosnake compare ring --print-c > mine.c
  turbosnake compare ring --c mine.c --check
  turbosnake compare ring --headless --keys steps.keys --gif steps.gif

--keys steers the game, except with --headless, where it presses the stepper's keys.";

/// A DOS screen with the classic snake games, and a compiler, editor and debugger for C and C++.
///
/// With no command, it opens the menu.
#[derive(Parser)]
#[command(name = "turbosnake", version, after_help = EXAMPLES, override_usage = "turbosnake [OPTIONS]\n       turbosnake FILE.C [OPTIONS]\n       turbosnake <COMMAND>")]
#[command(mut_arg("record", |record| record.hide(true)))]
pub(super) struct Cli {
    #[command(subcommand)]
    pub(super) command: Option<Command>,
    #[command(flatten)]
    pub(super) input: Input,
    #[command(flatten)]
    pub(super) options: RunOptions,
}

#[derive(Subcommand)]
pub(super) enum Command {
    /// Print the games
    List,
    /// Play a game
    #[command(after_help = PLAY_EXAMPLES)]
    Play {
        /// Which game; `turbosnake list` describes them
        #[arg(ignore_case = true)]
        game: GameName,
        #[command(flatten)]
        input: Input,
        #[command(flatten)]
        options: RunOptions,
        #[command(flatten)]
        rules: GameOptions,
    },
    /// Build a C or C++ program and run it
    #[command(after_help = RUN_EXAMPLES)]
    Run {
        /// The C or C++ files of one program, or its .PRJ file, or its folder
        #[arg(required = true, value_name = "FILE")]
        files: Vec<PathBuf>,
        #[command(flatten)]
        input: Input,
        #[command(flatten)]
        options: RunOptions,
        #[command(flatten)]
        c: LaunchOptions,
        /// Save all that was printed and typed, as .txt or .png
        #[arg(long, value_name = "PATH", help_heading = "Outputs")]
        transcript: Option<PathBuf>,
        /// Save a lab record: one page to print, with the source, the output and the last picture
        #[arg(long, value_name = "OUT.html", help_heading = "Outputs")]
        report: Option<PathBuf>,
        /// Run again whenever a source or a header is saved
        #[arg(long, help_heading = "C programs")]
        watch: bool,
    },
    /// Write, run and debug a program in one window
    #[command(after_help = EDIT_EXAMPLES, mut_arg("record", |record| record.hide(true)))]
    Edit {
        /// The files to open, which need not exist yet, or a .PRJ file, or a folder
        #[arg(value_name = "FILE")]
        files: Vec<PathBuf>,
        #[command(flatten)]
        input: Input,
        #[command(flatten)]
        options: RunOptions,
        #[command(flatten)]
        c: LaunchOptions,
    },
    /// Step through a program, forwards and back
    #[command(after_help = DEBUG_EXAMPLES, mut_arg("record", |record| record.hide(true)))]
    Debug {
        /// The C or C++ files of one program, or its .PRJ file, or its folder
        #[arg(required = true, value_name = "FILE")]
        files: Vec<PathBuf>,
        #[command(flatten)]
        input: Input,
        #[command(flatten)]
        options: RunOptions,
        #[command(flatten)]
        c: LaunchOptions,
    },
    /// Mark a class's programs against cases of input and expected output
    #[command(after_help = mark::EXAMPLES)]
    Mark(MarkOptions),
    /// Play a recording
    #[command(after_help = REPLAY_EXAMPLES)]
    Replay {
        /// A file that --record saved
        #[arg(value_name = "FILE")]
        recording: PathBuf,
        #[command(flatten)]
        options: RunOptions,
        #[command(flatten)]
        c: ReplayOptions,
    },
    /// Show a game's C beside its Rust, running in step
    #[command(after_help = COMPARE_EXAMPLES)]
    Compare(CompareOptions),
    /// Draw an 80x25 screen dump as a picture
    Render {
        /// 4000 bytes: a character and an attribute for each cell
        dump: PathBuf,
        /// Where to save it: .png or .txt
        #[arg(short, long, value_name = "OUT.png")]
        output: PathBuf,
        /// Whole-number zoom
        #[arg(long, value_name = "N", default_value_t = 1, value_parser = up_to(MAX_SCALE))]
        scale: usize,
    },
    /// Print the licences of the program and its fonts
    #[command(alias = "licences")]
    Licenses,
}

#[derive(Args, Clone, Copy, Default)]
pub(super) struct View {
    /// No window; draw in the terminal
    #[arg(long)]
    pub(super) terminal: bool,
    /// Whole-number zoom [default: 1 for pictures; a window fits the screen]
    #[arg(long, value_name = "N", value_parser = up_to(MAX_SCALE))]
    pub(super) scale: Option<usize>,
    /// sharp, crt, green, amber or paper, for the window and for pictures; F11 changes it
    #[arg(long, value_name = "NAME")]
    pub(super) look: Option<Look>,
    /// Play no sound
    #[arg(long)]
    pub(super) mute: bool,
}

#[derive(Args, Default)]
pub(super) struct Input {
    /// What time() returns at the start [default: the real time; 1 when headless or comparing]
    #[arg(long, value_name = "N")]
    pub(super) seed: Option<u32>,
    /// Take keys from a script, which has lines such as "500 Up"
    #[arg(long, value_name = "FILE")]
    pub(super) keys: Option<PathBuf>,
}

impl Input {
    /// Reads `--keys`, and warns of what is odd in it.
    pub(super) fn script(&self) -> Result<Option<KeyScript>, Exit> {
        self.keys.as_deref().map(read_script).transpose()
    }
}

pub(super) fn read_script(path: &Path) -> Result<KeyScript, Exit> {
    let keys = KeyScript::load(path).map_err(refused)?;
    keys.warnings().iter().for_each(|warning| warn(warning.clone().in_file(path)));
    Ok(keys)
}

#[derive(Args, Default)]
pub(super) struct RunOptions {
    /// No window; a virtual clock, as fast as it goes
    #[arg(long, conflicts_with = "terminal")]
    pub(super) headless: bool,
    #[command(flatten)]
    pub(super) view: View,
    /// Stop with the screen as it stands at this time
    #[arg(long, value_name = "MS", value_parser = parse_time)]
    pub(super) until: Option<u64>,
    /// Save the last screen as .png, .txt or .bin; repeatable
    #[arg(long, value_name = "PATH", help_heading = "Outputs")]
    pub(super) screenshot: Vec<PathBuf>,
    /// Save each changed frame as a numbered PNG
    #[arg(long, value_name = "DIR", help_heading = "Outputs")]
    pub(super) frames: Option<PathBuf>,
    /// Save the run as an animation with its real timing
    #[arg(long, value_name = "PATH", help_heading = "Outputs")]
    pub(super) gif: Option<PathBuf>,
    /// Start animations and sound at this time
    #[arg(long, value_name = "MS", value_parser = parse_time, help_heading = "Outputs")]
    pub(super) from: Option<u64>,
    /// Cut pictures to what the run drew, with a margin
    #[arg(long, help_heading = "Outputs")]
    pub(super) crop: bool,
    /// Save the run's sound
    #[arg(long, value_name = "PATH", help_heading = "Outputs")]
    pub(super) wav: Option<PathBuf>,
    /// Save a recording, which `replay` repeats exactly
    #[arg(long, value_name = "PATH", help_heading = "Outputs")]
    pub(super) record: Option<PathBuf>,
    /// Only `run` offers these two.
    #[arg(skip)]
    pub(super) transcript: Option<PathBuf>,
    #[arg(skip)]
    pub(super) report: Option<PathBuf>,
}

impl RunOptions {
    /// The first option that asks for a file, or says what goes into one.
    pub(super) fn first_output(&self) -> Option<&'static str> {
        let options = [
            ("--screenshot", !self.screenshot.is_empty()),
            ("--frames", self.frames.is_some()),
            ("--gif", self.gif.is_some()),
            ("--wav", self.wav.is_some()),
            ("--record", self.record.is_some()),
            ("--until", self.until.is_some()),
            ("--from", self.from.is_some()),
            ("--crop", self.crop),
        ];
        options.into_iter().find_map(|(name, is_given)| is_given.then_some(name))
    }
}

#[derive(Args)]
#[command(mut_arg("record", |record| record.hide(true)))]
pub(super) struct CompareOptions {
    /// ring, linked, canvas, stamp or oled
    #[arg(default_value = "ring", ignore_case = true, hide_possible_values = true)]
    pub(super) game: GameName,
    /// Your own C, in place of this project's edition
    #[arg(long = "c", value_name = "FILE", num_args = 1..)]
    pub(super) files: Vec<PathBuf>,
    /// No window; say whether both sides show the same screens at the same times
    #[arg(long, conflicts_with_all = ["terminal", "scale", "headless"])]
    pub(super) check: bool,
    /// With --check: the C must also keep its snake in a linked list
    #[arg(long, requires = "check")]
    pub(super) list: bool,
    /// No window; write the comparison as one page that works offline
    #[arg(long, value_name = "OUT", conflicts_with_all = ["terminal", "scale", "headless"])]
    pub(super) html: Option<PathBuf>,
    /// Print this project's C edition, to copy and edit
    #[arg(long, conflicts_with_all = [
        "files", "check", "html", "seed", "keys", "terminal", "scale", "encoding", "timeout",
        "headless", "game_keys", "allow", "write_limit",
    ])]
    pub(super) print_c: bool,
    /// The keys that both programs get [default: a built-in game]
    #[arg(long, value_name = "FILE")]
    pub(super) game_keys: Option<PathBuf>,
    #[command(flatten)]
    pub(super) input: Input,
    #[command(flatten)]
    pub(super) options: RunOptions,
    #[command(flatten)]
    pub(super) c: COptions,
}

impl ValueEnum for GameName {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.about().name))
    }
}

/// The command line, with `run` put before a source or a project, so that one can be dropped on the program.
pub(super) fn arguments() -> Vec<OsString> {
    let mut words: Vec<_> = std::env::args_os().collect();
    if words.get(1).is_some_and(|first| is_program(Path::new(first))) {
        words.insert(1, "run".into());
    }
    words
}

/// Notepad saves a source as `.txt` unless it is told otherwise.
pub(super) fn is_program(path: &Path) -> bool {
    let is_text = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("txt"));
    let is_command =
        path.to_str().is_some_and(|word| word == "help" || Command::has_subcommand(word));
    let is_project = !is_command && is_project(&Disk::default(), path);
    !is_option(path) && (is_source(path) || is_header(path) || is_text || is_project)
}

pub(super) fn is_option(word: &Path) -> bool {
    word.to_string_lossy().starts_with('-')
}
