//! Each case in this folder is a test, and a new one needs no code. README.md says where they
//! come from.

use std::ffi::OsStr;
use std::fs;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode, Stdio};

use libtest_mimic::{Arguments, Failed, Trial};
use tempfile::TempDir;

const COLUMNS: usize = 80;
/// The only pixel rows that oled's listing determines.
const OLED_FIELD: Range<usize> = 16..56;

type Verdict = Result<(), Failed>;

fn main() -> ExitCode {
    let mut trials = Vec::new();
    let mut add =
        |group: &str, cases: Vec<PathBuf>, check: fn(&Path) -> Verdict| {
            assert!(!cases.is_empty(), "no case of {group}");
            trials.extend(cases.into_iter().map(|case| {
                Trial::test(format!("{group}::{}", name_of(&case)), move || check(&case))
            }));
        };
    add("vga", cases("vga", |case| case.extension() == Some("bin".as_ref())), check_dump);
    add("ports", cases("games", Path::is_dir), check_port);
    add("editions", cases("games", |case| edition_of(case).exists()), check_edition);
    for group in ["conio", "language", "cpp", "hardware", "speed", "bgi"] {
        add(group, cases(group, Path::is_dir), check_program);
    }
    add(
        "standard",
        cases("standard", |case| case.extension() == Some("cpp".as_ref())),
        check_printed,
    );
    add("projects", cases("projects", Path::is_dir), check_project);
    // libtest-mimic takes one filter, where `cargo test -- A B` may give several.
    let (filters, options) = filters_and_options();
    let arguments = Arguments::from_iter(options);
    let matches =
        |name: &str, it: &str| if arguments.exact { name == it } else { name.contains(it) };
    trials.retain(|trial| filters.is_empty() || filters.iter().any(|it| matches(trial.name(), it)));
    libtest_mimic::run(&arguments, trials).exit_code()
}

fn filters_and_options() -> (Vec<String>, Vec<String>) {
    const TAKE_A_VALUE: [&str; 6] =
        ["--skip", "--test-threads", "--logfile", "--color", "--format", "-Z"];
    // The first word is the program's name.
    let mut is_value = true;
    std::env::args().partition(|word| {
        let is_filter = !is_value && !word.starts_with('-');
        is_value = TAKE_A_VALUE.contains(&word.as_str());
        is_filter
    })
}

fn repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

fn cases(folder: &str, wanted: fn(&Path) -> bool) -> Vec<PathBuf> {
    let entries = fs::read_dir(repository("tests/reference").join(folder)).unwrap();
    let mut cases: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
    cases.retain(|case| wanted(case));
    cases.sort();
    cases
}

fn name_of(case: &Path) -> &str {
    case.file_name().unwrap().to_str().unwrap()
}

fn game_of(case: &Path) -> &str {
    name_of(case).split('-').next().unwrap()
}

fn edition_of(case: &Path) -> PathBuf {
    repository(&format!("src/games/c/{}.c", game_of(case)))
}

/// Runs turbosnake in an empty folder, and returns the file `output` that it leaves there. A
/// program may end in a fault of DOS's, on purpose.
fn turbosnake(arguments: &[&OsStr], output: &str) -> Result<Vec<u8>, Failed> {
    let folder = TempDir::new()?;
    // `.ci/wine/run` names a Windows build to test in place of this one.
    let exe = std::env::var_os("TURBOSNAKE_EXE");
    let mut command =
        Command::new(exe.as_ref().map_or(env!("CARGO_BIN_EXE_turbosnake"), |_| "wine"));
    command.args(exe).args(arguments).arg(output).current_dir(&folder).stdin(Stdio::null());
    command.env_remove("TZ").env("XDG_CACHE_HOME", env!("CARGO_TARGET_TMPDIR"));
    if !arguments.contains(&OsStr::new("system")) {
        command.envs(["CC", "CXX"].map(|name| (name, "no-system-compiler")));
    }
    let done = command.output()?;
    let said = String::from_utf8_lossy(&done.stderr);
    let has_crashed = said.lines().last().is_some_and(|status| status.starts_with("crash at "));
    if !done.status.success() && !has_crashed {
        return Err(format!("{}: {said}", done.status).into());
    }
    Ok(fs::read(folder.path().join(output))?)
}

fn check_dump(dump: &Path) -> Verdict {
    let png = turbosnake(&["render".as_ref(), dump.as_ref(), "-o".as_ref()], "out.png")?;
    compare_pictures(&png, &dump.with_extension("png"))
}

fn compare_pictures(png: &[u8], expected: &Path) -> Verdict {
    let actual = image::load_from_memory(png)?.into_rgb8();
    let expected = image::open(expected)?.into_rgb8();
    assert_eq!(actual.dimensions(), expected.dimensions());
    match actual.enumerate_pixels().find(|&(x, y, pixel)| pixel != expected.get_pixel(x, y)) {
        Some((x, y, _)) => Err(format!("the first wrong pixel is ({x}, {y})").into()),
        None => Ok(()),
    }
}

/// The last screen of a headless run, with the case's keys if it has any.
fn screenshot(case: &Path, command: &[&OsStr], output: &str) -> Result<Vec<u8>, Failed> {
    let keys = case.join("input.keys");
    let script: &[&OsStr] = if keys.exists() { &["--keys".as_ref(), keys.as_ref()] } else { &[] };
    let last = ["--headless", "--screenshot"].map(OsStr::new);
    turbosnake(&[command, script, &last].concat(), output)
}

fn check_program(case: &Path) -> Verdict {
    let source = ["main.c", "main.cpp"].map(|name| case.join(name));
    let source = source.iter().find(|path| path.exists()).ok_or("it has no source")?;
    let command = ["run".as_ref(), source.as_ref()];
    let picture = case.join("screen.png");
    if picture.exists() {
        return compare_pictures(&screenshot(case, &command, "out.png")?, &picture);
    }
    compare_cells(case, &command)
}

fn check_printed(source: &Path) -> Verdict {
    let command = ["run".as_ref(), source.as_ref(), "--headless".as_ref(), "--transcript".as_ref()];
    let printed = String::from_utf8(turbosnake(&command, "out.txt")?)?;
    let expected = fs::read_to_string(source.with_extension("out"))?;
    let [printed, expected] =
        [&printed, &expected].map(|text| Vec::from_iter(text.lines().map(str::trim_end)));
    assert_eq!(printed, expected);
    Ok(())
}

/// Runs the case's folder, and each project file in it.
fn check_project(case: &Path) -> Verdict {
    let is_project_file = |path: &Path| path.extension() == Some("PRJ".as_ref());
    let mut named = cases(&format!("projects/{}", name_of(case)), is_project_file);
    named.push(case.to_owned());
    named.iter().try_for_each(|path| compare_cells(case, &["run".as_ref(), path.as_ref()]))
}

fn compare_cells(case: &Path, command: &[&OsStr]) -> Verdict {
    let actual = screenshot(case, command, "out.bin")?;
    let expected = fs::read(case.join("screen.bin"))?;
    assert_eq!(actual.len(), expected.len());
    let mut cells = actual.chunks(2).zip(expected.chunks(2)).enumerate();
    match cells.find(|(_, (actual, expected))| actual != expected) {
        Some((cell, (actual, expected))) => {
            let (column, row) = (cell % COLUMNS + 1, cell / COLUMNS + 1);
            Err(format!("column {column}, row {row} is {actual:02X?}, not {expected:02X?}").into())
        }
        None => Ok(()),
    }
}

fn check_port(case: &Path) -> Verdict {
    check_game(case, ["play", game_of(case)].map(OsStr::new))
}

fn check_edition(case: &Path) -> Verdict {
    check_game(case, ["run".as_ref(), edition_of(case).as_ref()])
}

/// Splits `expected.txt` into its seed and, for each `@ MS` line, the time and the rows below.
fn checkpoints(expected: &str) -> (&str, Vec<(&str, Vec<&str>)>) {
    let mut lines = expected.lines();
    let seed = lines.next().and_then(|line| line.strip_prefix("seed ")).unwrap();
    let mut checkpoints = Vec::new();
    for line in lines {
        match line.strip_prefix("@ ").filter(|ms| ms.parse::<u64>().is_ok()) {
            Some(ms) => checkpoints.push((ms, Vec::new())),
            None => checkpoints.last_mut().unwrap().1.push(line),
        }
    }
    assert!(!checkpoints.is_empty());
    (seed, checkpoints)
}

/// Runs `program` up to each checkpoint of the case.
fn check_game(case: &Path, program: [&OsStr; 2]) -> Verdict {
    let expected = fs::read_to_string(case.join("expected.txt"))?;
    let (seed, checkpoints) = checkpoints(&expected);
    for (ms, expected) in checkpoints {
        let command = [&program[..], &["--seed", seed, "--until", ms].map(OsStr::new)].concat();
        let text = String::from_utf8(screenshot(case, &command, "out.txt")?)?;
        let rows: Vec<_> = text.lines().collect();
        let actual = if game_of(case) == "oled" { &rows[OLED_FIELD] } else { &rows };
        if actual != expected {
            let (actual, expected) = (actual.join("\n"), expected.join("\n"));
            return Err(
                format!("at {ms} ms it shows\n{actual}\nand should show\n{expected}").into()
            );
        }
    }
    Ok(())
}
