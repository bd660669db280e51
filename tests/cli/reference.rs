//! The cases in `tests/reference`, which say what the real thing showed. A new one needs no code.

use std::fs;
use std::ops::Range;
use std::path::{Path, PathBuf};

use crate::support::{Outcome, Sandbox, repository};

/// The only pixel rows that oled's listing determines.
const OLED_FIELD: Range<usize> = 16..56;

type Verdict = Result<(), String>;

/// Checks every entry of a reference folder that `wanted` names, and reports all that fail.
#[track_caller]
fn check_all(folder: &str, wanted: impl Fn(&str) -> bool, check: impl Fn(&Path) -> Verdict) {
    let entries = fs::read_dir(repository("tests/reference").join(folder)).unwrap();
    let mut cases: Vec<PathBuf> = entries.map(|entry| entry.unwrap().path()).collect();
    cases.retain(|case| wanted(name_of(case)));
    cases.sort();
    assert!(!cases.is_empty(), "no case in {folder}");
    let failure = |case: &PathBuf| Some(format!("{}: {}", name_of(case), check(case).err()?));
    let failures: Vec<_> = cases.iter().filter_map(failure).collect();
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

fn name_of(case: &Path) -> &str {
    case.file_name().unwrap().to_str().unwrap()
}

/// A sandbox that holds a case's files.
fn sandbox_with(case: &Path) -> Sandbox {
    let sandbox = Sandbox::new();
    for entry in fs::read_dir(case).unwrap() {
        sandbox.copy(entry.unwrap().path().to_str().unwrap());
    }
    sandbox
}

fn succeed(sandbox: &Sandbox, arguments: &str) -> Verdict {
    match sandbox.run(arguments) {
        Outcome { code: Some(0), .. } => Ok(()),
        Outcome { code, stderr, .. } => Err(format!("{arguments}: exit {code:?}: {stderr}")),
    }
}

fn check_dump(dump: &Path) -> Verdict {
    let sandbox = Sandbox::new();
    sandbox.copy(dump.to_str().unwrap());
    succeed(&sandbox, &format!("render {} -o out.png", name_of(dump)))?;
    let actual = sandbox.picture("out.png");
    let expected = image::open(dump.with_extension("png")).unwrap().into_rgb8();
    assert_eq!(actual.dimensions(), expected.dimensions());
    match actual.enumerate_pixels().find(|&(x, y, pixel)| pixel != expected.get_pixel(x, y)) {
        Some((x, y, _)) => Err(format!("the first wrong pixel is ({x}, {y})")),
        None => Ok(()),
    }
}

/// Splits `expected.txt` into its seed and, for each `@ MS` line, the time and the rows below.
fn checkpoints(expected: &str) -> (&str, Vec<(u64, Vec<&str>)>) {
    let mut lines = expected.lines();
    let seed = lines.next().and_then(|line| line.strip_prefix("seed ")).unwrap();
    let mut checkpoints = Vec::new();
    for line in lines {
        match line.strip_prefix("@ ").and_then(|ms| ms.parse().ok()) {
            Some(ms) => checkpoints.push((ms, Vec::new())),
            None => checkpoints.last_mut().unwrap().1.push(line),
        }
    }
    assert!(!checkpoints.is_empty());
    (seed, checkpoints)
}

/// Runs `program` up to each checkpoint of the case in `sandbox`.
fn check_screens(sandbox: &Sandbox, program: &str) -> Verdict {
    let expected = sandbox.text("expected.txt");
    let (seed, checkpoints) = checkpoints(&expected);
    for (ms, expected) in checkpoints {
        let options = format!("--seed {seed} --keys input.keys --until {ms}");
        succeed(sandbox, &format!("{program} --headless {options} --screenshot {ms}.txt"))?;
        let text = sandbox.text(&format!("{ms}.txt"));
        let rows: Vec<_> = text.lines().collect();
        let actual = if program == "play oled" { &rows[OLED_FIELD] } else { &rows };
        if actual != expected {
            let (actual, expected) = (actual.join("\n"), expected.join("\n"));
            return Err(format!("at {ms} ms it shows\n{actual}\nand should show\n{expected}"));
        }
    }
    Ok(())
}

#[test]
fn dumps_render_as_on_a_vga_card() {
    check_all("vga", |name| name.ends_with(".bin"), check_dump);
}

#[test]
fn ports_show_what_their_originals_showed() {
    let check_port = |case: &Path| {
        let (game, _) = name_of(case).split_once('-').unwrap();
        check_screens(&sandbox_with(case), &format!("play {game}"))
    };
    check_all("games", |name| name.contains('-'), check_port);
}

#[cfg(unix)]
mod c_programs {
    use super::*;

    const COLUMNS: usize = 80;

    fn check_conio(case: &Path) -> Verdict {
        let sandbox = sandbox_with(case);
        let keys = if case.join("input.keys").exists() { "--keys input.keys" } else { "" };
        succeed(&sandbox, &format!("run main.c --headless {keys} --screenshot out.bin"))?;
        let [actual, expected] =
            ["out.bin", "screen.bin"].map(|name| fs::read(sandbox.path(name)).unwrap());
        assert_eq!(actual.len(), expected.len(), "{}", name_of(case));
        let mut cells = actual.chunks(2).zip(expected.chunks(2)).enumerate();
        match cells.find(|(_, (actual, expected))| actual != expected) {
            Some((cell, (actual, expected))) => {
                let (column, row) = (cell % COLUMNS + 1, cell / COLUMNS + 1);
                Err(format!("column {column}, row {row} is {actual:02X?}, not {expected:02X?}"))
            }
            None => Ok(()),
        }
    }

    fn check_edition(game: &str) {
        let check_case = |case: &Path| {
            let sandbox = sandbox_with(case);
            sandbox.copy(&format!("src/games/editions/{game}.c"));
            check_screens(&sandbox, &format!("run {game}.c"))
        };
        check_all("games", |name| name.starts_with(game), check_case);
    }

    #[test]
    fn conio_cases_leave_the_screen_that_turbo_c_left() {
        check_all("conio", |name| !name.starts_with('.'), check_conio);
    }

    #[test]
    fn the_edition_of_ring_shows_what_the_original_showed() {
        check_edition("ring");
    }

    #[test]
    fn the_edition_of_linked_shows_what_the_original_showed() {
        check_edition("linked");
    }
}
