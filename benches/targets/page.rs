//! The web page in Chromium. `web/tests/measure.ts` does the measuring there.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use crate::Amount::{Kibibytes, ShareOfCore, Time};
use crate::Target::AtMost;
use crate::process::{TURBOSNAKE, command, run};
use crate::{Outcome, best_of, compare};

const MOST_BYTES: u64 = 4_000_000;

pub fn measure() -> Outcome {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let mut figures = in_chromium(root)?;
    let mut take = |name| figures.remove(name).ok_or(format!("there is no figure for {name}"));

    let size = Kibibytes(take("bytes")? as u64 / 1024);
    compare("the web page's size", size, ("4 MB", Kibibytes(MOST_BYTES / 1024)), AtMost(1.0));
    let menu = Time(Duration::from_secs_f64(take("menu")?));
    compare(
        "from opening it to its menu",
        menu,
        ("limit", Time(Duration::from_secs(1))),
        AtMost(1.0),
    );
    let waiting = ShareOfCore(take("waiting")?);
    compare(
        "Chromium, while it waits for a key",
        waiting,
        ("limit", ShareOfCore(0.05)),
        AtMost(1.0),
    );

    // The figures that are left are those of the programs.
    let folder = tempfile::tempdir()?;
    let mut means = [1.0; 2];
    for (name, &in_page) in &figures {
        let source = root.join("tests/reference/speed").join(name).join("main.c");
        fs::copy(source, folder.path().join("main.c"))?;
        let arguments = "run main.c --headless --timeout 600";
        let mut natively = || Ok(run(&mut command(TURBOSNAKE, arguments, folder.path()))?.0);
        let [native] = best_of(5, [&mut natively])?;
        for (mean, seconds) in means.iter_mut().zip([in_page, native.as_secs_f64()]) {
            *mean *= seconds.powf(1.0 / figures.len() as f64);
        }
    }
    let [ours, native] = means.map(|mean| Time(Duration::from_secs_f64(mean)));
    compare("programs that compute in it, geometric mean", ours, ("natively", native), AtMost(1.7));
    Ok(())
}

fn in_chromium(root: &Path) -> Outcome<BTreeMap<String, f64>> {
    let mut npm = Command::new("npm");
    npm.args(["run", "--silent", "measure"]).current_dir(root.join("web")).stderr(Stdio::inherit());
    let output = npm.output().map_err(|cause| format!("npm: {cause}"))?;
    if !output.status.success() {
        return Err("it needs Chromium, and the page that web/build makes".into());
    }
    let figure = |line: &str| -> Outcome<_> {
        let (name, number) = line.split_once(' ').ok_or("a line has no figure")?;
        Ok((name.to_owned(), number.parse()?))
    };
    String::from_utf8(output.stdout)?.lines().map(figure).collect()
}
