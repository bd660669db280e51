//! The system's C or C++ compiler: gcc, clang, or anything that takes their options.

use std::ffi::OsString;
use std::io::{self, Read, Seek};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::Duration;
use std::{env, thread};

use rustix::process::{Pid, Signal, kill_process_group};

use super::translation::Language;
use crate::host::Shutdown;

/// No optimisation: old programs have empty delay loops, missing returns and overflows.
const FLAGS: &str = "-O0 -w -fsigned-char -fwrapv -fno-builtin -fno-stack-protector \
    -fno-strict-aliasing -U_FORTIFY_SOURCE -pthread";

/// Newer compilers make errors of these, even under `-w`.
const C_FLAGS: &str = "-x c -std=gnu11 -fcommon -fgnu89-inline -Wno-implicit-int \
    -Wno-implicit-function-declaration -Wno-int-conversion -Wno-incompatible-pointer-types \
    -Wno-incompatible-function-pointer-types -Wno-return-mismatch -Wno-return-type \
    -Wno-declaration-missing-parameter-type";

const CPP_FLAGS: &str = "-x c++ -fpermissive -Wno-narrowing -Wno-register -Wno-return-mismatch \
    -Wno-return-type -Wno-reserved-user-defined-literal -Wno-non-pod-varargs \
    -Wno-address-of-temporary -Wno-dynamic-exception-spec";

/// Options that only some compilers know. Of each group, the first that works is used.
const OPTIONAL_FLAGS: [&[&str]; 3] = [
    // A variable that was never set must not make two runs differ.
    &[
        "-ftrivial-auto-var-init=zero",
        "-ftrivial-auto-var-init=zero \
         -enable-trivial-auto-var-init-zero-knowing-it-will-be-removed-from-clang",
    ],
    // A function that lacks its `return` just returns.
    &["-fno-unreachable-traps", "-fno-strict-return"],
    // Lets clang report every error, so one round of repairs sees them all, and accept what gcc
    // accepts.
    &["-ferror-limit=0 -fms-extensions"],
];

/// The limit on the compiler's output. Headers that include each other give errors without end.
const MOST_OUTPUT: u64 = 2 << 20;

pub(super) fn flags(language: Language) -> String {
    match language {
        Language::C => format!("{FLAGS} {C_FLAGS}"),
        Language::Cpp => format!("{FLAGS} {CPP_FLAGS} -std=gnu++17"),
    }
}

pub(super) struct Compiler {
    program: PathBuf,
    arguments: Vec<String>,
    /// The command and its version, for the cache's key.
    pub(super) identity: String,
    shutdown: Shutdown,
}

impl Compiler {
    /// The one in `CC` or `CXX`, or else the first of the usual ones that is installed.
    pub(super) fn find(cpp: bool, shutdown: &Shutdown) -> Result<Self, String> {
        let (variable, language, usual, package) = match cpp {
            true => ("CXX", "C++", ["c++", "g++", "clang++"], "g++"),
            false => ("CC", "C", ["cc", "gcc", "clang"], "gcc"),
        };
        let chosen = env::var_os(variable).filter(|command| !command.is_empty());
        let (found, problem) = match chosen {
            Some(command) => (
                Self::try_command(&command, shutdown),
                format!("{variable} is {command:?}, which does not run"),
            ),
            None => (
                usual.into_iter().find_map(|name| Self::try_command(&name.into(), shutdown)),
                format!("none of {} was found", usual.join(", ")),
            ),
        };
        found.ok_or_else(|| {
            format!(
                "This needs the system's {language} compiler, and {problem}.\n\
                 Install {package} or clang (on Debian and Ubuntu: apt install {package}; on macOS: \
                 xcode-select --install), or name one in {variable}."
            )
        })
    }

    /// `command` is a program, which options may follow, as in `ccache gcc`.
    fn try_command(command: &OsString, shutdown: &Shutdown) -> Option<Self> {
        let (program, arguments) = if Path::new(command).is_file() {
            (PathBuf::from(command), Vec::new())
        } else {
            let mut words = command.to_str()?.split_whitespace();
            (PathBuf::from(words.next()?), words.map(str::to_owned).collect())
        };
        // The compiler runs in another folder, so a relative path must be made absolute.
        let has_folder = program.components().count() > 1;
        let program = if has_folder { std::path::absolute(program).ok()? } else { program };
        let mut compiler =
            Self { program, arguments, identity: String::new(), shutdown: shutdown.clone() };
        let version = compiler.command().arg("--version").output().ok()?;
        compiler.identity = format!("{command:?} {}", String::from_utf8_lossy(&version.stdout));
        version.status.success().then_some(compiler)
    }

    fn command(&self) -> Command {
        let mut command = Command::new(&self.program);
        // Its messages are read, so they must be in English, with plain quotes.
        command.args(&self.arguments).stdin(Stdio::null()).env("LC_ALL", "C");
        command
    }

    /// Runs it in `folder`. An error holds what it printed.
    pub(super) fn run(&self, folder: &Path, arguments: &str) -> Result<(), String> {
        let mut command = self.command();
        command.current_dir(folder).env("TMPDIR", folder).args(arguments.split_whitespace());
        self.finish(command, folder).unwrap_or_else(|cause| Err(cause.to_string()))
    }

    /// Ends the compiler early at a signal, or when its errors have no end.
    fn finish(&self, mut command: Command, folder: &Path) -> io::Result<Result<(), String>> {
        let mut log = tempfile::tempfile_in(folder)?;
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let mut child = command.stdout(Stdio::null()).stderr(log.try_clone()?).spawn()?;
        let status = loop {
            if let Some(status) = child.try_wait()? {
                break status;
            }
            if self.shutdown.check().is_err() || log.metadata()?.len() > MOST_OUTPUT {
                kill_with_helpers(&mut child)?;
                break child.wait()?;
            }
            thread::sleep(Duration::from_millis(1));
        };
        let mut output = Vec::new();
        log.rewind().and_then(|()| log.take(MOST_OUTPUT).read_to_end(&mut output))?;
        Ok(if status.success() { Ok(()) } else { Err(String::from_utf8_lossy(&output).into()) })
    }

    pub(super) fn optional_flags(&self, folder: &Path) -> String {
        let works = |flags: &&&str| {
            let arguments = format!("{flags} -Werror -fsyntax-only -x c /dev/null");
            let probe = self.command().current_dir(folder).args(arguments.split(' ')).output();
            // A probe that a signal killed counts as working. Otherwise Ctrl+C could leave a build
            // that lacks the option in the cache.
            probe.is_ok_and(|probe| probe.status.code().is_none_or(|code| code == 0))
        };
        let chosen = OPTIONAL_FLAGS.iter().filter_map(|group| group.iter().find(works));
        chosen.copied().collect::<Vec<_>>().join(" ")
    }
}

/// Kills the whole process group, since gcc and clang leave the work to programs that they start.
fn kill_with_helpers(child: &mut Child) -> io::Result<()> {
    // It fails only if they are gone already.
    let _ = kill_process_group(Pid::from_child(child), Signal::KILL);
    child.kill()
}
