//! The system's compiler: when it is chosen, its cache, and its child process.

use std::fs;
use std::io::Read;
use std::process::{Command, Stdio};

use rustix::process::{Pid, Signal, kill_process};

use crate::run::check_programs;
use crate::support::{Outcome, Sandbox};

const RUN: &str = "run GAME.C --headless --compiler system";
const USUAL: [(&str, &str); 2] = [("CC", "cc"), ("CXX", "c++")];
const CLANG: [(&str, &str); 2] = [("CC", "clang"), ("CXX", "clang++")];
const THREADED: &str = "#include <windows.h>\nDWORD WINAPI greet(LPVOID none) { puts(\"hi\"); }\n\
    int main() { WaitForSingleObject(CreateThread(0, 0, greet, 0, 0, 0), INFINITE); }";

fn sandbox_with(source: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("GAME.C", source);
    sandbox
}

fn command(sandbox: &Sandbox, arguments: &str) -> Command {
    let mut command = sandbox.command(arguments);
    command.envs(USUAL);
    command
}

fn run(sandbox: &Sandbox, arguments: &str) -> Outcome {
    Outcome::of(&mut command(sandbox, arguments))
}

#[test]
fn c_programs_leave_their_screens() {
    check_programs("tests/c/system", &["c"], "--compiler system", &USUAL);
}

#[test]
#[ignore = "needs a C++ compiler and clang"]
fn cpp_programs_and_clang_leave_their_screens() {
    check_programs("tests/c/system", &["cpp"], "--compiler system", &USUAL);
    check_programs("tests/c/system", &["c", "cpp"], "--compiler system", &CLANG);
}

#[test]
fn only_the_option_reaches_it() {
    let sandbox = sandbox_with(THREADED);
    assert_eq!(run(&sandbox, &format!("{RUN} --record a.rec")).code, Some(0));
    assert!(sandbox.text("a.rec").contains("#: compiler system\n"));
    let replay = "replay a.rec --headless --c GAME.C";
    assert_eq!(run(&sandbox, &format!("{replay} --compiler system")).stdout.trim_end(), "hi");

    sandbox.write("cc.sh", format!(": > '{}'", sandbox.path("started").display()));
    let compiler = format!("sh {}", sandbox.path("cc.sh").display());
    for arguments in [
        "GAME.C --headless",
        "run GAME.C --headless --model unix",
        "debug GAME.C --headless",
        "compare ring --check --c GAME.C",
        replay,
    ] {
        let mut command = sandbox.command(arguments);
        let outcome = Outcome::of(command.env("CC", &compiler).env("CXX", &compiler));
        assert_eq!(outcome.code, Some(1), "{arguments}");
        assert!(outcome.stderr.contains("GAME.C:3: error: "), "{}", outcome.stderr);
        assert!(!sandbox.path("started").exists(), "{arguments}");
    }
    sandbox.fails("run GAME.C --headless", 1, "--compiler system");
    sandbox.fails(&format!("{RUN} --sandbox"), 2, "needs the built-in compiler");
    sandbox.fails(&format!("{RUN} --write-limit 1"), 2, "needs the built-in compiler");
    sandbox.fails(&format!("{RUN} --model small"), 2, "only --model unix");
}

#[test]
fn its_errors_name_the_users_lines_and_a_missing_compiler_is_named() {
    let sandbox = sandbox_with(&format!("{THREADED}\nint late() {{ return lives; }}"));
    let said = run(&sandbox, RUN).stderr;
    assert!(said.starts_with("GAME.C:4: error: ") && !said.contains("ts_"), "{said}");
    let outcome = Outcome::of(sandbox.command(RUN).env("CC", "no-system-compiler"));
    assert!(outcome.stderr.contains("Install gcc or clang"), "{}", outcome.stderr);
}

#[test]
fn a_program_sees_its_own_name_its_arguments_and_a_computed_header() {
    let sandbox = sandbox_with(
        "#define H \"h.h\"\n#include H\n\
         int main(int n, char **v) { printf(\"%s %d %s\", __FILE__, N, v[1]); }",
    );
    sandbox.write("H.H", "#define N 7");
    assert_eq!(run(&sandbox, &format!("{RUN} --args -x")).stdout.trim_end(), "GAME.C 7 -x");
}

#[test]
fn headers_that_include_each_other_end_the_build() {
    let all = "#include \"a.h\"\n#include \"b.h\"\n#include \"c.h\"\n";
    let sandbox = sandbox_with(&format!("{all}int main() {{}}"));
    ["a.h", "b.h", "c.h"].iter().for_each(|name| sandbox.write(name, all));
    for arguments in [RUN, "run GAME.C --headless"] {
        assert_eq!(run(&sandbox, arguments).status(), "build-error at 0 ms, seed 1");
    }
}

#[test]
fn a_signal_ends_a_build_at_once() {
    let sandbox = sandbox_with("int main() {}");
    let pipe = sandbox.path("started");
    assert!(sandbox.program("mkfifo").arg(&pipe).status().unwrap().success());
    let script = format!("[ \"$1\" = --version ] || {{ : > '{}'; sleep 600; }}", pipe.display());
    sandbox.write("cc.sh", script);
    let mut command = sandbox.command(RUN);
    command.env("CC", format!("sh {}", sandbox.path("cc.sh").display()));
    let child = command.stderr(Stdio::piped()).spawn().unwrap();
    fs::read(pipe).unwrap();
    kill_process(Pid::from_child(&child), Signal::TERM).unwrap();
    assert_eq!(child.wait_with_output().unwrap().stderr, b"interrupted at 0 ms, seed 1\n");
}

#[test]
fn a_crash_names_its_signal_and_a_hang_is_stopped() {
    for (fault, message, status) in [
        ("*(volatile int *)0 = 1", "SIGSEGV", "crash"),
        ("assert(1 > 2)", "1 > 2", "crash"),
        ("for (;;)", "--timeout", "timeout"),
    ] {
        let sandbox = sandbox_with(&format!("int main() {{ printf(\"so\"); delay(5); {fault}; }}"));
        let outcome = run(&sandbox, &format!("{RUN} --timeout 1"));
        assert!(outcome.stderr.contains(message), "{}", outcome.stderr);
        assert_eq!(outcome.status(), format!("{status} at 5 ms, seed 1"));
        assert_eq!(outcome.stdout.trim_end(), "so");
    }
}

#[test]
fn no_command_reaches_a_shell_and_an_odd_file_name_stays_text() {
    let sandbox = Sandbox::new();
    let name = "-o \"a b\" $(touch x)'.c";
    sandbox.write(
        name,
        r#"int main() {
            printf("%d", system("touch a"));
            printf(" %d", popen("touch b", "r") == NULL);
            printf(" %d", execlp("touch", "touch", "c", NULL));
        }"#,
    );
    let outcome = Outcome::of(command(&sandbox, "run --headless --compiler system --").arg(name));
    assert_eq!(outcome.stdout.trim_end(), "Bad command or file name\n1 1 -1");
    assert_eq!(sandbox.names("."), [name]);
}

#[test]
fn a_build_is_reused_until_a_header_changes_or_it_is_damaged() {
    let sandbox = Sandbox::new();
    sandbox.write("GAME.C", "#include \"n.h\"\nmain() { printf(\"%d\", N); }");
    sandbox.write(
        "cc.sh",
        format!("echo \"$@\" >> '{}'; exec cc \"$@\"", sandbox.path("log").display()),
    );
    let compiles = |header: &str, expected: &str| {
        sandbox.write("n.h", header);
        sandbox.write("log", "");
        let mut command = command(&sandbox, RUN);
        command.env("XDG_CACHE_HOME", sandbox.data.path());
        command.env("CC", format!("sh {}", sandbox.path("cc.sh").display()));
        assert_eq!(Outcome::of(&mut command).stdout.trim_end(), expected);
        sandbox.text("log").contains(" -c ")
    };
    assert!(compiles("#define N 1", "1"));
    assert!(!compiles("#define N 1", "1"));
    assert!(compiles("#define N 2", "2"));

    // Elsewhere the cache does not follow XDG_CACHE_HOME.
    if cfg!(target_os = "linux") {
        for entry in fs::read_dir(sandbox.data.path().join("turbosnake/builds")).unwrap() {
            fs::write(entry.unwrap().path(), "damaged").unwrap();
        }
        assert!(compiles("#define N 2", "2"));
    }
}

#[test]
fn copies_may_build_at_once_or_with_no_cache() {
    let sandbox = Sandbox::new();
    sandbox.write("GAME.C", "main() { puts(\"fine\"); }");
    let (shared, unusable) = (sandbox.data.path(), sandbox.path("GAME.C"));
    std::thread::scope(|scope| {
        for cache in [shared, shared, shared, &unusable] {
            let mut command = command(&sandbox, RUN);
            command.env("XDG_CACHE_HOME", cache);
            scope.spawn(move || assert_eq!(Outcome::of(&mut command).stdout.trim_end(), "fine"));
        }
    });
}

#[test]
fn the_child_does_not_outlive_a_kill() {
    // The program holds a pipe open, so the pipe ends only when the program does.
    let sandbox = sandbox_with("main() { write(open(\"alive\", O_WRONLY), \"!\", 1); for (;;); }");
    assert!(sandbox.program("mkfifo").arg("alive").status().unwrap().success());
    let mut command = command(&sandbox, &format!("{RUN} --timeout 600"));
    let mut parent = command.stdout(Stdio::null()).spawn().unwrap();
    let (ended, has_ended) = std::sync::mpsc::channel();
    let path = sandbox.path("alive");
    std::thread::spawn(move || {
        let mut pipe = fs::File::open(path).unwrap();
        pipe.read_exact(&mut [0]).unwrap();
        parent.kill().unwrap();
        parent.wait().unwrap();
        ended.send(pipe.read(&mut [0]).unwrap()).unwrap();
    });
    assert_eq!(has_ended.recv_timeout(std::time::Duration::from_secs(120)), Ok(0));
}
