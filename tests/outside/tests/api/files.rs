use std::path::Path;
use std::{fs, io};

use turbosnake::{Console, Error, ErrorKind, Event, KeyScript, Recording, Stop, golden};

use crate::scripted;

/// The size of a GIF, and each frame's hundredths of a second.
fn film(path: &Path) -> ((u16, u16), Vec<u16>) {
    let gif = gif::Decoder::new(fs::File::open(path).unwrap()).unwrap();
    ((gif.width(), gif.height()), gif.into_iter().map(|frame| frame.unwrap().delay).collect())
}

fn failure<T>(result: Result<T, Stop>) -> Error {
    match result {
        Err(Stop::Failed(error)) => error,
        _ => panic!("it did not fail"),
    }
}

/// Prints chance and the mouse's place at each event, for ever.
fn doodle(con: &mut Console) -> Result<(), Stop> {
    con.srand(con.seed());
    loop {
        let event = con.read_event_within(100)?;
        let (number, mouse) = (con.rand(), con.mouse()?);
        if let Some(event @ (Event::Key(_) | Event::Click { .. })) = event {
            con.printf(format!("{event:?} {number} {:?}\n", mouse.position()));
        }
    }
}

#[test]
fn a_gif_has_a_frame_for_each_wait_and_is_saved_when_the_program_stops() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.gif");
    let mut con = scripted("");
    con.resize((10, 2));
    con.delay(5000).unwrap();
    con.stop_at(5900);
    let count = |con: &mut Console| {
        (1..).try_for_each(|number| {
            con.printf(number);
            con.delay(200 * number)
        })
    };
    assert_eq!(con.record_gif(&path, 2, count), Err(Stop::Until));
    assert_eq!(film(&path), ((180, 64), vec![20, 40, 30]));

    // It has stopped watching, and a program that never waits leaves one frame.
    assert_eq!(con.record_gif(&path, 1, |_| Ok(7)), Ok(7));
    assert_eq!(film(&path).1.len(), 1);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn a_recording_replays_keys_mouse_and_chance_to_its_end() {
    let folder = tempfile::tempdir().unwrap();
    let [path, gif] = ["a.rec", "a.gif"].map(|name| folder.path().join(name));
    let keys = "150 é\n420 RightClick 99 64\n600 Move 9 9\n777 Ctrl+Left".parse().unwrap();
    let mut played = Console::headless(keys, 42);
    played.stop_at(90_000);
    let ending = played.record(&path, |con| con.record_gif(&gif, 1, doodle));
    assert_eq!(ending, Err(Stop::Until));
    assert_eq!(played.screen().text().trim_end().lines().count(), 3);

    let recording = Recording::load(&path).unwrap();
    assert_eq!(recording.duration_ms(), 90_000);
    assert_eq!(fs::read_to_string(&path).unwrap().parse().as_ref(), Ok(&recording));
    let mut replayed = Console::builder().replay(recording).headless();
    assert_eq!((doodle(&mut replayed), replayed.elapsed_ms()), (Err(Stop::Until), 90_000));
    assert_eq!(replayed.screen(), played.screen());
}

#[test]
fn what_cannot_be_recorded_is_refused_before_the_program_runs() {
    let folder = tempfile::tempdir().unwrap();
    let [path, nowhere] = ["a", "missing/a"].map(|name| folder.path().join(name));
    let never = |_: &mut Console| -> Result<(), Stop> { panic!("it ran") };
    let mut con = scripted("");
    for error in [con.record(&nowhere, never), con.record_gif(&nowhere, 1, never)].map(failure) {
        assert_eq!(error.kind(), ErrorKind::Io(io::ErrorKind::NotFound));
        assert_eq!(error.path(), Some(&*nowhere));
    }
    con.delay(1).unwrap();
    for error in [con.record(&path, never), con.record_gif(&path, 0, never)].map(failure) {
        assert_eq!(error.kind(), ErrorKind::Invalid);
    }
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_told_by_its_kind() {
    let full = ErrorKind::Io(io::ErrorKind::StorageFull);
    let mut con = scripted("0 a");
    assert_eq!(failure(con.record("/dev/full", Console::read_key)).kind(), full);
    assert_eq!(failure(con.record_gif("/dev/full", 8, |con| con.delay(9))).kind(), full);
}

#[test]
fn an_error_tells_its_kind_file_and_line() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.rec");
    let told = |error: Error| (error.kind(), error.path() == Some(&path), error.line());
    let missing = ErrorKind::Io(io::ErrorKind::NotFound);
    assert_eq!(told(Recording::load(&path).unwrap_err()), (missing, true, None));
    fs::write(&path, "# newer\n#: turbosnake-recording 99\n").unwrap();
    assert_eq!(told(Recording::load(&path).unwrap_err()), (ErrorKind::Invalid, true, Some(2)));
    assert_eq!(told("x".parse::<KeyScript>().unwrap_err()), (ErrorKind::Invalid, false, Some(1)));

    // With UPDATE_GOLDEN, no picture is a mismatch.
    if std::env::var_os("UPDATE_GOLDEN").is_none() {
        let error = golden::check(scripted("").screen(), folder.path().join("a.png")).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::Mismatch);
    }
}

#[test]
fn values_and_errors_can_cross_threads() {
    fn crosses<T: Send + Sync + Clone + std::fmt::Debug + 'static>() {}
    crosses::<(Error, Stop, Event, Recording, turbosnake::ConsoleBuilder, turbosnake::Mouse)>();
}

#[test]
fn a_panic_still_leaves_the_recording_and_the_gif() {
    let folder = tempfile::tempdir().unwrap();
    let [recording, gif] = ["a.rec", "a.gif"].map(|name| folder.path().join(name));
    let crash = |con: &mut Console| -> Result<(), Stop> { panic!("after {}", con.read_key()?) };
    let run = || scripted("300 Up").record(&recording, |con| con.record_gif(&gif, 1, crash));
    assert!(std::panic::catch_unwind(run).is_err());
    assert!(fs::read_to_string(&recording).unwrap().contains("300 Up"));
    assert_eq!(film(&gif).0, (720, 400));
}

#[test]
fn a_program_can_stop_with_errors_of_its_own() {
    let read = || -> Result<_, Stop> { Ok(fs::read("no such file")?) };
    assert_eq!(failure(read()).kind(), ErrorKind::Io(io::ErrorKind::NotFound));
    let error = failure::<()>(Err(Error::other("no level 9").into()));
    assert_eq!((error.kind(), error.to_string()), (ErrorKind::Other, "no level 9".into()));
}
