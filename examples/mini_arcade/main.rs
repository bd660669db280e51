//! A whole snake game on the library: a menu for keys and mouse, a steady beat, tunes and a score.
//!
//! ```sh
//! cargo run --example mini_arcade                        # in a window
//! cargo run --example mini_arcade -- terminal
//! cargo run --example mini_arcade -- record my.rec       # play, and keep it
//! cargo run --example mini_arcade -- replay my.rec       # watch it again
//! cargo run --example mini_arcade -- film my.rec my.gif  # make a GIF of it, with no window
//! ```

mod game;

use std::process::ExitCode;

use turbosnake::{Console, Recording, Stop};

const USAGE: &str = "usage: mini_arcade [terminal | record REC | replay REC | film REC GIF]";

fn run(arguments: &[&str]) -> Result<ExitCode, Stop> {
    let builder = Console::builder().title("Mini arcade");
    match *arguments {
        [] => game::play(&mut builder.windowed())?,
        ["terminal"] => game::play(&mut builder.terminal())?,
        ["record", path] => builder.windowed().record(path, game::play)?,
        ["replay", path] => game::play(&mut builder.replay(Recording::load(path)?).windowed())?,
        ["film", path, gif] => {
            builder.replay(Recording::load(path)?).headless().record_gif(gif, 1, game::play)?;
        }
        _ => {
            eprintln!("{USAGE}");
            return Ok(ExitCode::FAILURE);
        }
    }
    Ok(ExitCode::SUCCESS)
}

fn main() -> ExitCode {
    let arguments = Vec::from_iter(std::env::args().skip(1));
    match run(&Vec::from_iter(arguments.iter().map(String::as_str))) {
        Ok(code) => code,
        // The player has left, or the recording has ended.
        Err(Stop::Closed | Stop::Interrupted | Stop::Until) => ExitCode::SUCCESS,
        Err(problem) => {
            eprintln!("{problem}");
            ExitCode::FAILURE
        }
    }
}
