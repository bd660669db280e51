use std::env;
use std::process::Command;

use turbosnake::{Console, ErrorKind, Stop};

/// The test runs itself again with no desktop, and with a pipe for its terminal.
#[test]
fn a_display_that_cannot_be_had_stops_the_first_wait() {
    const INSIDE: &str = "WITH_NO_DISPLAY";
    if env::var_os(INSIDE).is_some() {
        let builder = Console::builder().title("Test").seed(7);
        let (mut window, mut terminal) = (builder.clone().windowed(), builder.terminal());
        assert_eq!((window.seed(), terminal.seed()), (7, 7));
        assert!(matches!(window.delay(1), Err(Stop::NoDisplay(_))));
        let Err(Stop::Failed(error)) = terminal.delay(1) else { panic!("it had a terminal") };
        return assert_eq!(error.kind(), ErrorKind::Display);
    }
    let empty = tempfile::tempdir().unwrap();
    let name = std::thread::current().name().unwrap().to_owned();
    let mut command = Command::new(env::current_exe().unwrap());
    command.args(["--exact", &name]).env(INSIDE, "1").env("XDG_RUNTIME_DIR", empty.path());
    let output = command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").output().unwrap();
    let report = String::from_utf8_lossy(&output.stdout);
    assert!(report.contains("ok. 1 passed"), "{report}");
}
