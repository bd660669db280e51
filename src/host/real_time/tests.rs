use super::*;
use crate::Error;
use crate::disk::WholeFile;
use crate::dos::console::Press;
use crate::host::Shutdown;
use crate::host::backend::Backend;
use crate::host::export::gif::Gif;

/// Reports one batch of events at each poll, and is closed after the last.
struct Scripted(VecDeque<Vec<UserAction>>);

impl Backend for Scripted {
    fn present(&mut self, _: &Screen) -> Result<bool, Error> {
        Ok(false)
    }

    fn poll(&mut self, _: Duration) -> Result<Vec<UserAction>, Error> {
        Ok(self.0.pop_front().unwrap_or(vec![UserAction::Close]))
    }

    fn set_title(&mut self, _: &str) {}
}

/// Nobody touches it.
struct Quiet;

impl Backend for Quiet {
    fn present(&mut self, _: &Screen) -> Result<bool, Error> {
        Ok(false)
    }

    fn poll(&mut self, timeout: Duration) -> Result<Vec<UserAction>, Error> {
        std::thread::sleep(timeout);
        Ok(Vec::new())
    }

    fn set_title(&mut self, _: &str) {}
}

fn console(batches: Vec<Vec<UserAction>>, freezes_on_blur: bool) -> Console {
    let open = move |_: &Screen, _: &str, _| {
        Ok(Box::new(Scripted(batches.clone().into())) as Box<dyn Backend>)
    };
    let frontend = Frontend::new(Box::new(open), 1, Shutdown::default());
    let mut host = RealTimeHost::new(Rc::new(RefCell::new(frontend)));
    host.freezes_on_blur = freezes_on_blur;
    host.into_console(Platform::Dos, Some(1))
}

/// The keys that a program reads before the display closes.
fn keys_read(batches: Vec<Vec<UserAction>>, freezes_on_blur: bool) -> String {
    let mut con = console(batches, freezes_on_blur);
    let keys: String = std::iter::from_fn(|| con.getch().ok().map(char::from)).collect();
    assert!(con.elapsed_ms() > 0, "a live key is stamped after its wait began");
    keys
}

fn tap(ch: char) -> UserAction {
    UserAction::Input(Input::tap(Key::typing(ch)))
}

fn held(ch: char) -> UserAction {
    UserAction::Input(Input::Tap(Press { key: Key::typing(ch), repeat: true }))
}

#[test]
fn a_repeat_is_dropped_while_its_key_is_unread() {
    let batches = vec![vec![tap('a'), held('a'), tap('a'), tap('b')], vec![held('b')]];
    assert_eq!(keys_read(batches, false), "aabb");
}

#[test]
fn the_key_that_ends_a_pause_is_dropped_and_a_repeat_does_not_end_it() {
    let batches = [UserAction::Pause, held('a'), tap('b'), tap('c')].map(|event| vec![event]);
    assert_eq!(keys_read(batches.into(), false), "c");
}

#[test]
fn a_key_that_is_let_go_during_a_pause_does_not_stay_down() {
    let [hold, release] =
        [Input::Hold, Input::Release].map(|act| UserAction::Input(act(Key::SHIFT)));
    let events = [hold, tap('a'), UserAction::Pause, release, tap('b'), tap('c')];
    let mut con = console(events.map(|event| vec![event]).into(), false);
    let mut next = || (con.getch().unwrap(), con.bioskey(2).unwrap());
    assert_eq!([next(), next()], [(b'a', 2), (b'c', 0)]);
}

#[test]
fn losing_focus_pauses_only_a_game_that_asks_for_it() {
    let batches = Vec::from([UserAction::Blur, tap('a'), tap('b')].map(|event| vec![event]));
    assert_eq!(keys_read(batches.clone(), false), "ab");
    assert_eq!(keys_read(batches, true), "b");
}

#[test]
fn looking_for_a_key_in_a_loop_still_hears_the_display() {
    let mut con = console(vec![vec![], vec![tap('a')]], false);
    let key = std::iter::repeat_with(|| con.read_key_within(0).unwrap()).flatten().next();
    assert_eq!(key, Some(Key::typing('a')));
}

#[test]
fn the_hotkey_gif_observes_one_program_after_another() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.gif");
    let open = |_: &Screen, _: &str, _| Ok(Box::new(Quiet) as _);
    let frontend = Rc::new(RefCell::new(Frontend::new(Box::new(open), 1, Shutdown::default())));
    let gif = Gif::new(WholeFile::create(&path).unwrap(), Default::default());
    frontend.borrow().gif.borrow_mut().start(gif, &Screen::new(Screen::DOS_SIZE));
    for (text, ms) in [("menu", 30), ("game", 50)] {
        let mut con = RealTimeHost::new(frontend.clone()).into_console(Platform::Dos, Some(1));
        con.printf(text);
        con.delay(ms).unwrap();
    }
    frontend.borrow_mut().close().unwrap();
    let frames = gif::Decoder::new(std::fs::File::open(path).unwrap()).unwrap().into_iter();
    assert_eq!(Vec::from_iter(frames.map(|frame| frame.unwrap().delay)), [3, 5]);
}
