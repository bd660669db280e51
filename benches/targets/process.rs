//! Running programs, and reading what they cost from `/proc`.

use std::ffi::OsStr;
use std::fs;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use crate::Outcome;

pub const TURBOSNAKE: &str = env!("CARGO_BIN_EXE_turbosnake");

/// A program that works in `folder`, and keeps its settings and caches there too.
pub fn command(program: impl AsRef<OsStr>, arguments: &str, folder: &Path) -> Command {
    let mut command = Command::new(program);
    command.args(arguments.split_whitespace()).current_dir(folder);
    command.stdin(Stdio::null()).stdout(Stdio::null());
    command.envs(["HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"].map(|name| (name, folder)));
    command
}

/// Runs a command to its end. Returns its time, and the last line of its standard error.
pub fn run(command: &mut Command) -> Outcome<(Duration, String)> {
    let start = Instant::now();
    let output = command.output().map_err(|cause| format!("{command:?}: {cause}"))?;
    let (taken, stderr) = (start.elapsed(), String::from_utf8_lossy(&output.stderr));
    if !output.status.success() {
        return Err(format!("{command:?}: {stderr}").into());
    }
    Ok((taken, stderr.lines().last().unwrap_or_default().to_owned()))
}

/// A program in the background, until this is dropped.
pub struct Running(Child);

impl Running {
    pub fn start(command: &mut Command) -> Outcome<Self> {
        let child = command.stderr(Stdio::null()).spawn();
        Ok(Self(child.map_err(|cause| format!("{command:?}: {cause}"))?))
    }

    pub fn check(&mut self) -> Outcome {
        self.0.try_wait()?.map_or(Ok(()), |status| Err(format!("it ended early, {status}").into()))
    }

    pub fn resident_kibibytes(&mut self) -> Outcome<u64> {
        self.check()?;
        status_field(&Path::new("/proc").join(self.0.id().to_string()), "VmRSS:")
    }

    /// The processor time so far of every thread of the program and of its children.
    pub fn processor_time(&mut self) -> Outcome<Duration> {
        self.check()?;
        let (id, mut nanoseconds) = (u64::from(self.0.id()), 0);
        for process in fs::read_dir("/proc")? {
            let process = process?.path();
            let is_ours = |field| status_field(&process, field).is_ok_and(|found| found == id);
            if is_ours("Pid:") || is_ours("PPid:") {
                for thread in fs::read_dir(process.join("task"))? {
                    nanoseconds +=
                        first_number(&fs::read_to_string(thread?.path().join("schedstat"))?)?;
                }
            }
        }
        Ok(Duration::from_nanos(nanoseconds))
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

fn status_field(process: &Path, name: &str) -> Outcome<u64> {
    let status = fs::read_to_string(process.join("status"))?;
    first_number(status.lines().find_map(|line| line.strip_prefix(name)).unwrap_or_default())
}

fn first_number(text: &str) -> Outcome<u64> {
    Ok(text.split_whitespace().next().unwrap_or_default().parse()?)
}
