//! Measures each speed and size target, and prints the table in `docs/performance.md`.
//!
//! Arguments name the groups to run. With none, all run but `builds`, which is slow.

#[cfg(feature = "unstable-internals")]
mod arcade;
#[cfg(target_os = "linux")]
mod builds;
#[cfg(feature = "unstable-internals")]
mod debugger;
#[cfg(feature = "unstable-internals")]
mod editor;
#[cfg(target_os = "linux")]
mod exports;
#[cfg(feature = "unstable-internals")]
mod graphics;
#[cfg(target_os = "linux")]
mod headless;
#[cfg(target_os = "linux")]
mod page;
#[cfg(target_os = "linux")]
mod process;
#[cfg(target_os = "linux")]
mod programs;
#[cfg(target_os = "linux")]
mod project;
mod render;
#[cfg(target_os = "linux")]
mod survey;
#[cfg(target_os = "linux")]
mod window;

use std::env;
use std::error::Error;
use std::process::ExitCode;
use std::time::{Duration, Instant};

type Outcome<T = ()> = Result<T, Box<dyn Error + Send + Sync>>;
type Group = (&'static str, fn() -> Outcome);

const GROUPS: &[Group] = &[
    ("render", render::measure),
    #[cfg(feature = "unstable-internals")]
    ("arcade", arcade::measure),
    #[cfg(not(feature = "unstable-internals"))]
    ("arcade", || Err("it needs --features unstable-internals".into())),
    #[cfg(feature = "unstable-internals")]
    ("graphics", graphics::measure),
    #[cfg(not(feature = "unstable-internals"))]
    ("graphics", || Err("it needs --features unstable-internals".into())),
    #[cfg(feature = "unstable-internals")]
    ("debugger", debugger::measure),
    #[cfg(not(feature = "unstable-internals"))]
    ("debugger", || Err("it needs --features unstable-internals".into())),
    #[cfg(feature = "unstable-internals")]
    ("editor", editor::measure),
    #[cfg(not(feature = "unstable-internals"))]
    ("editor", || Err("it needs --features unstable-internals".into())),
    #[cfg(target_os = "linux")]
    ("headless", headless::measure),
    #[cfg(target_os = "linux")]
    ("exports", exports::measure),
    #[cfg(target_os = "linux")]
    ("programs", programs::measure),
    #[cfg(target_os = "linux")]
    ("compute", survey::compute),
    #[cfg(target_os = "linux")]
    ("library", survey::library),
    #[cfg(target_os = "linux")]
    ("standard", survey::standard),
    #[cfg(target_os = "linux")]
    ("drawing", survey::drawing),
    #[cfg(target_os = "linux")]
    ("window", window::measure),
    #[cfg(target_os = "linux")]
    ("page", page::measure),
    #[cfg(target_os = "linux")]
    ("builds", builds::measure),
];

fn main() -> ExitCode {
    // `cargo test --all-targets` starts this too, and only `cargo bench` passes the flag.
    if !env::args().any(|word| word == "--bench") {
        return ExitCode::SUCCESS;
    }
    let wanted: Vec<_> = env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let names: Vec<_> = GROUPS.iter().map(|&(name, _)| name).collect();
    if let Some(unknown) = wanted.iter().find(|name| !names.contains(&name.as_str())) {
        eprintln!("there is no group {unknown:?}; choose from {}", names.join(", "));
        return ExitCode::FAILURE;
    }
    println!("| What | Measured | Beside | Result | Target | Met |\n|---|---|---|---|---|---|");
    let mut code = ExitCode::SUCCESS;
    for &(name, measure) in GROUPS {
        let is_named = wanted.iter().any(|wanted| wanted == name);
        if (is_named || (wanted.is_empty() && name != "builds"))
            && let Err(cause) = measure()
        {
            eprintln!("the {name} group was not measured: {cause}");
            code = ExitCode::FAILURE;
        }
    }
    code
}

#[derive(Clone, Copy)]
enum Target {
    /// Ours over the other.
    AtMost(f64),
    /// The other over ours.
    FasterBy(f64),
    /// The other over ours.
    #[cfg_attr(not(target_os = "linux"), expect(dead_code))]
    AtMostOneIn(f64),
}

#[derive(Clone, Copy)]
enum Amount {
    Time(Duration),
    #[cfg(target_os = "linux")]
    Kibibytes(u64),
    #[cfg(target_os = "linux")]
    ShareOfCore(f64),
}

impl Amount {
    fn value_and_text(self) -> (f64, String) {
        match self {
            Self::Time(time) => (time.as_secs_f64(), format!("{time:.2?}")),
            #[cfg(target_os = "linux")]
            Self::Kibibytes(size) => (size as f64, format!("{:.1} MiB", size as f64 / 1024.0)),
            #[cfg(target_os = "linux")]
            Self::ShareOfCore(share) => (share, format!("{:.2}% of a core", 100.0 * share)),
        }
    }
}

/// Prints a row that compares an amount with a named other one.
fn compare(what: &str, ours: Amount, (name, other): (&str, Amount), target: Target) {
    let ((ours, measured), (other, beside)) = (ours.value_and_text(), other.value_and_text());
    let (ratio, inverse) = (ours / other, other / ours);
    let (result, target, met) = match target {
        Target::AtMost(most) => (format!("{ratio:.2}×"), format!("at most {most}×"), ratio <= most),
        Target::FasterBy(least) => {
            let decimals = if inverse < 100.0 { 2 } else { 0 };
            (
                format!("{inverse:.decimals$}× faster"),
                format!("at least {least}×"),
                inverse >= least,
            )
        }
        Target::AtMostOneIn(parts) => {
            (format!("1/{inverse:.1}"), format!("at most 1/{parts}"), inverse >= parts)
        }
    };
    print_row([what, &measured, &format!("{name}: {beside}"), &result, &target], met);
}

fn print_row(cells: [&str; 5], met: bool) {
    println!("| {} | {} |", cells.join(" | "), if met { "yes" } else { "**no**" });
}

fn time(work: impl FnOnce()) -> Duration {
    let start = Instant::now();
    work();
    start.elapsed()
}

/// The best time of each trial. They take turns, so that other load falls on all of them alike.
fn best_of<const N: usize>(
    rounds: usize,
    mut trials: [&mut dyn FnMut() -> Outcome<Duration>; N],
) -> Outcome<[Duration; N]> {
    let mut best = [Duration::MAX; N];
    for _ in 0..rounds {
        for (best, trial) in best.iter_mut().zip(&mut trials) {
            *best = trial()?.min(*best);
        }
    }
    Ok(best)
}
