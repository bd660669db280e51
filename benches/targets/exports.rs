//! Animations in each look, beside those of an earlier build if `TURBOSNAKE_BASELINE` names one.

use std::env;
use std::ffi::OsStr;
use std::time::Duration;

use crate::Amount::Time;
use crate::Target::{AtMost, FasterBy};
use crate::headless::AUTOPILOT;
use crate::process::{TURBOSNAKE, command, run};
use crate::{Outcome, best_of, compare};

const PLAY: Duration = Duration::from_secs(30);

pub fn measure() -> Outcome {
    let baseline = env::var_os("TURBOSNAKE_BASELINE");
    for (option, path) in [("--gif", "out.gif"), ("--frames", "out")] {
        for look in ["sharp", "crt", "green", "amber", "paper"] {
            let until = PLAY.as_millis();
            let arguments =
                format!("{AUTOPILOT} --headless --until {until} --look {look} {option} {path}");
            let export = |program: &OsStr| {
                Ok(run(&mut command(program, &arguments, tempfile::tempdir()?.path()))?.0)
            };
            let mut ours = || export(TURBOSNAKE.as_ref());
            let what = format!("`{option}` for 30 seconds in `{look}`");
            if let Some(baseline) = &baseline {
                let [ours, earlier] = best_of(3, [&mut ours, &mut || export(baseline)])?;
                compare(&what, Time(ours), ("the baseline", Time(earlier)), AtMost(0.5));
            } else {
                let [ours] = best_of(3, [&mut ours])?;
                compare(&what, Time(ours), ("its clock", Time(PLAY)), FasterBy(50.0));
            }
        }
    }
    Ok(())
}
