//! Running the program in a folder of its own.

use std::ffi::{OsStr, OsString};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use image::RgbImage;
use tempfile::TempDir;

pub const BINARY: &str = env!("CARGO_BIN_EXE_turbosnake");

/// A Windows build to test under Wine, in place of [`BINARY`]. `.ci/wine/run` names one.
pub fn windows_build() -> Option<OsString> {
    std::env::var_os("TURBOSNAKE_EXE")
}

/// A file of the repository.
pub fn repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// An empty working directory, with a data directory apart from the user's.
pub struct Sandbox {
    work: TempDir,
    pub data: TempDir,
}

#[derive(Debug)]
pub struct Outcome {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Sandbox {
    pub fn new() -> Self {
        Self { work: TempDir::new().unwrap(), data: TempDir::new().unwrap() }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.work.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::write(self.path(name), content).unwrap();
    }

    /// Copies a file of the repository in, under its own name.
    pub fn copy(&self, path: &str) {
        let path = repository(path);
        fs::copy(&path, self.work.path().join(path.file_name().unwrap())).unwrap();
    }

    #[track_caller]
    pub fn text(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    #[track_caller]
    pub fn picture(&self, name: &str) -> RgbImage {
        image::open(self.path(name)).unwrap().into_rgb8()
    }

    /// The names in one of its folders, sorted. `"."` is the folder itself.
    pub fn names(&self, folder: &str) -> Vec<String> {
        let entries = fs::read_dir(self.path(folder)).unwrap();
        let mut names: Vec<_> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    /// Any program, to run here with no display and no compiler.
    pub fn program(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(program);
        command.current_dir(&self.work).stdin(Stdio::null());
        command.env_remove("DISPLAY").env("WAYLAND_DISPLAY", "no-such-display");
        // There is none, unless the test starts one.
        command.env("PULSE_SERVER", format!("unix:{}", self.path("sound-server").display()));
        command.env_remove("TZ");
        command.env("XDG_DATA_HOME", self.data.path());
        command
    }

    /// turbosnake with `arguments`, which are split at blanks.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = self.program(windows_build().map_or(BINARY, |_| "wine"));
        command.args(windows_build()).args(arguments.split_whitespace());
        command
    }

    pub fn run(&self, arguments: &str) -> Outcome {
        Outcome::of(&mut self.command(arguments))
    }

    /// Runs it and expects exit code 0.
    #[track_caller]
    pub fn ok(&self, arguments: &str) -> Outcome {
        let outcome = self.run(arguments);
        assert_eq!(outcome.code, Some(0), "{arguments}: {}", outcome.stderr);
        outcome
    }

    /// Runs it and expects `code`, and `message` within standard error.
    #[track_caller]
    pub fn fails(&self, arguments: &str, code: i32, message: &str) -> Outcome {
        let outcome = self.run(arguments);
        assert_eq!(outcome.code, Some(code), "{arguments}: {}", outcome.stderr);
        assert!(outcome.stderr.contains(message), "{arguments}: {}", outcome.stderr);
        outcome
    }
}

impl Outcome {
    pub fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        let [stdout, mut stderr] = [output.stdout, output.stderr]
            .map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
        // Wine says this if a program ends while one of its threads is still starting.
        if let Some(start) = stderr.find("wine client error:") {
            stderr.truncate(start);
        }
        Self { code: output.status.code(), stdout, stderr }
    }

    /// The last line of standard error, such as `ended at 5300 ms, seed 1`.
    pub fn status(&self) -> &str {
        self.stderr.lines().last().unwrap_or_default()
    }
}
