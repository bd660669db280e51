//! Building and testing a fresh clone, beside one of an earlier commit.

use std::process::Command;
use std::time::Duration;

use crate::Amount::Time;
use crate::Target::AtMost;
use crate::process::run;
use crate::{Outcome, compare};

/// The release before this one.
const BASELINE: &str = "cd89ca3";

pub fn measure() -> Outcome {
    let jobs = [("a clean release build", "build --release"), ("`cargo test`", "test")];
    for (what, arguments) in jobs {
        let (ours, earlier) = (in_clone("HEAD", arguments)?, in_clone(BASELINE, arguments)?);
        let what = format!("{what}, in a fresh clone");
        compare(&what, Time(ours), (BASELINE, Time(earlier)), AtMost(1.5));
    }
    Ok(())
}

/// The time of a cargo command, without that of downloading the crates.
fn in_clone(commit: &str, arguments: &str) -> Outcome<Duration> {
    let clone = tempfile::tempdir()?;
    let command = |program: &str, arguments: &str| {
        let mut command = Command::new(program);
        command.args(arguments.split_whitespace()).current_dir(&clone);
        command.env("CARGO_TARGET_DIR", clone.path().join("target")).env_remove("DISPLAY");
        command
    };
    run(command("git", "clone --quiet").args([env!("CARGO_MANIFEST_DIR"), "."]))?;
    run(command("git", "checkout --quiet").arg(commit))?;
    run(&mut command("cargo", "fetch --locked"))?;
    Ok(run(&mut command("cargo", arguments))?.0)
}
