//! Headless play beside the game's own clock, and long exports beside short ones.

use std::fs;
use std::time::Duration;

use crate::Amount::{Kibibytes, Time};
use crate::Target::{AtMost, FasterBy};
use crate::process::{TURBOSNAKE, command, run};
use crate::{Outcome, best_of, compare};

pub const AUTOPILOT: &str = "play arcade --autopilot --steady --level 5";
const SHORT_MS: u64 = 60_000;

pub fn measure() -> Outcome {
    const GAME: Duration = Duration::from_secs(30 * 60);
    // So that they last, the snakes that can be steered go round a square.
    let folder = tempfile::tempdir()?;
    let circling = |game: &str, start: &str, turns: [&str; 4]| -> Outcome<String> {
        let times = (100..GAME.as_millis()).step_by(600);
        let keys = times.zip(turns.iter().cycle()).map(|(at, key)| format!("{at} {key}\n"));
        let path = folder.path().join(game);
        fs::write(&path, start.to_owned() + &keys.collect::<String>())?;
        Ok(format!("play {game} --keys {}", path.display()))
    };
    const ARROWS: [&str; 4] = ["Down", "Left", "Up", "Right"];
    for (name, game) in [
        ("arcade, by its autopilot", AUTOPILOT),
        ("ring", &circling("ring", "0 Enter\n", ARROWS)?),
        ("linked", &circling("linked", "0 Enter\n0 Enter\n", ARROWS)?),
        ("canvas", "play canvas"),
        ("stamp", &circling("stamp", "", ["s", "d", "w", "a"])?),
        ("oled", "play oled"),
    ] {
        let mut play = || Ok(play(game, GAME.as_millis() as u64)?.0);
        let [taken] = best_of(10, [&mut play])?;
        let what = format!("30 minutes of {name}, headless");
        compare(&what, Time(taken), ("its clock", Time(GAME)), FasterBy(20_000.0));
    }
    for (option, path) in [("--gif", "out.gif"), ("--frames", "out"), ("--record", "out.rec")] {
        let game = format!("{AUTOPILOT} {option} {path}");
        let (mut short_peaks, mut long_peaks) = (Vec::new(), Vec::new());
        let trial = |until, peaks: &mut Vec<_>| {
            let (taken, peak) = play(&game, until)?;
            peaks.push(peak);
            Ok(taken)
        };
        let [short, long] = best_of(
            3,
            [&mut || trial(SHORT_MS, &mut short_peaks), &mut || {
                trial(10 * SHORT_MS, &mut long_peaks)
            }],
        )?;
        let [short_peak, long_peak] = [short_peaks, long_peaks].map(|mut peaks| {
            peaks.sort_unstable();
            Kibibytes(peaks[peaks.len() / 2])
        });
        let what = format!("`{option}` for 10 minutes");
        compare(&format!("{what}: peak memory"), long_peak, ("1 minute", short_peak), AtMost(1.1));
        compare(&format!("{what}: time"), Time(long), ("1 minute", Time(short)), AtMost(16.0));
    }
    Ok(())
}

/// The time that a whole process takes to play until `ms`, and its peak memory in KiB.
fn play(game: &str, ms: u64) -> Outcome<(Duration, u64)> {
    let folder = tempfile::tempdir()?;
    let mut timed = command("time", "--format %M --output peak", folder.path());
    timed.arg(TURBOSNAKE).args(format!("{game} --headless --until {ms}").split(' '));
    let (taken, status) = run(&mut timed)?;
    if !status.starts_with(&format!("until at {ms} ms")) {
        return Err(format!("{game} did not last: {status}").into());
    }
    Ok((taken, fs::read_to_string(folder.path().join("peak"))?.trim().parse()?))
}
