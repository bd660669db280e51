//! A program for each family of the language and the libraries, on the machine and with `gcc -O0`.
//!
//! They are in `benches/programs`. Each takes the size of its work as an argument, and prints a sum
//! by which the two runs are seen to agree.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use crate::Amount::Time;
use crate::Target::AtMost;
use crate::process::{TURBOSNAKE, command, run};
use crate::{Outcome, best_of, compare};

const SMALL: u32 = 10;
const LARGE: u32 = 100;
const MOST_FOR_ONE: f64 = 10.0;
/// Ten times the work, with room for a sort's logarithm and for caches.
const MOST_GROWTH: f64 = 16.0;
/// What gcc lacks of Turbo C's.
const CONIO: &str = "#define clrscr()\n#define itoa(n, text, radix) sprintf(text, \"%d\", n)\n";

pub fn compute() -> Outcome {
    let mut cases = files_in("tests/reference/speed")?;
    cases.iter_mut().for_each(|case| case.push("main.c"));
    references("the four reference programs in C", &cases, 4.0)?;
    family("compute", 4.0)
}

pub fn library() -> Outcome {
    family("library", 4.0)
}

pub fn standard() -> Outcome {
    let cases = files_in("benches/programs/reference")?;
    references("the four reference programs in C++", &cases, 5.0)?;
    family("standard", 5.0)
}

/// gcc has nothing to set beside these.
pub fn drawing() -> Outcome {
    for source in files_in("benches/programs/drawing")? {
        let program = Program::new(&source)?;
        let at = |size| program.time(&format!("--speed max --args {size}"));
        let [small, large] = best_of(3, [&mut || at(SMALL), &mut || at(LARGE)])?;
        let what = format!("`drawing/{}`", program.name);
        compare(&what, Time(large), ("a tenth of it", Time(small)), AtMost(MOST_GROWTH));
    }
    Ok(())
}

fn files_in(folder: &str) -> Outcome<Vec<PathBuf>> {
    let entries = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder))?;
    let mut paths = entries.map(|entry| Ok(entry?.path())).collect::<Outcome<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}

/// These take no argument, and run in the model that turbosnake chooses.
fn references(what: &str, sources: &[PathBuf], most: f64) -> Outcome {
    let mut times = Vec::new();
    for source in sources {
        let program = Program::new(source)?;
        program.build_natively()?;
        times.push(best_of(5, [&mut || program.time(""), &mut || program.native_time("")])?);
    }
    compare_means(what, &times, most);
    Ok(())
}

fn family(folder: &str, most_in_mean: f64) -> Outcome {
    let mut times = Vec::new();
    let mut growths = Vec::new();
    for source in files_in(&format!("benches/programs/{folder}"))? {
        let program = Program::new(&source)?;
        program.build_natively()?;
        program.check_output()?;
        let at = |size| program.time(&format!("--model unix --args {size}"));
        let mut natively = || program.native_time(&LARGE.to_string());
        let [small, large, native] =
            best_of(3, [&mut || at(SMALL), &mut || at(LARGE), &mut natively])?;
        let what = format!("`{folder}/{}`", program.name);
        compare(&what, Time(large), ("gcc -O0", Time(native)), AtMost(MOST_FOR_ONE));
        times.push([large, native]);
        growths.push((large.div_duration_f64(small), what, large, small));
    }
    compare_means(&format!("all of `{folder}`"), &times, most_in_mean);
    if let Some((_, what, large, small)) = growths.into_iter().max_by(|a, b| a.0.total_cmp(&b.0)) {
        let what = format!("the one that grows most, {what}");
        compare(&what, Time(large), ("a tenth of it", Time(small)), AtMost(MOST_GROWTH));
    }
    Ok(())
}

fn compare_means(what: &str, times: &[[Duration; 2]], most: f64) {
    let [ours, native] = [0, 1].map(|side| {
        let logarithms: f64 = times.iter().map(|pair| pair[side].as_secs_f64().ln()).sum();
        Time(Duration::from_secs_f64((logarithms / times.len() as f64).exp()))
    });
    compare(&format!("{what}, geometric mean"), ours, ("gcc -O0", native), AtMost(most));
}

/// A copy of a source, in a folder of its own.
struct Program {
    folder: tempfile::TempDir,
    name: String,
}

impl Program {
    fn new(source: &Path) -> Outcome<Self> {
        let folder = tempfile::tempdir()?;
        let name = source.file_name().unwrap_or_default().to_string_lossy().into_owned();
        fs::copy(source, folder.path().join(&name))?;
        Ok(Self { folder, name })
    }

    /// Of a whole process, compiling included.
    fn time(&self, options: &str) -> Outcome<Duration> {
        let arguments = format!("run {} --headless --timeout 600 {options}", self.name);
        Ok(run(&mut command(TURBOSNAKE, &arguments, self.folder.path()))?.0)
    }

    fn build_natively(&self) -> Outcome {
        let headers = tempfile::tempdir()?;
        fs::write(headers.path().join("conio.h"), CONIO)?;
        let compiler = if self.name.ends_with(".c") { "gcc" } else { "g++" };
        let arguments = format!("-w -O0 {} -o native -lm -I", self.name);
        run(command(compiler, &arguments, self.folder.path()).arg(headers.path())).map(drop)
    }

    fn native(&self, arguments: &str) -> Command {
        command(self.folder.path().join("native"), arguments, self.folder.path())
    }

    fn native_time(&self, arguments: &str) -> Outcome<Duration> {
        Ok(run(&mut self.native(arguments))?.0)
    }

    fn check_output(&self) -> Outcome {
        self.time(&format!("--model unix --args {SMALL} --transcript ours.txt"))?;
        let ours = fs::read_to_string(self.folder.path().join("ours.txt"))?;
        let printed = self.native(&SMALL.to_string()).stdout(Stdio::piped()).output()?;
        let theirs = String::from_utf8(printed.stdout)?;
        if ours.trim() != theirs.trim() {
            return Err(format!("{} printed {ours:?}, and with gcc {theirs:?}", self.name).into());
        }
        Ok(())
    }
}
