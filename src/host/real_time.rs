//! The host with a person at it: the clock keeps pace with real time, and keys come as pressed.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;
use std::time::Duration;

use web_time::{Instant, SystemTime};

use super::KeyScript;
use super::backend::{Client, UserAction};
use super::frontend::{Frontend, IDLE_POLL};
use crate::dos::console::{Console, EditorInput, Host, Input, Key, Note, Platform, Stop, Wait};
use crate::dos::screen::Screen;

const POLL: Duration = Duration::from_millis(4);
/// A wait that has lasted this long polls more slowly.
const LONG_WAIT_MS: u64 = 1000;
/// A clock that is further behind than this has stalled, and does not race to catch up.
const STALL: Duration = Duration::from_millis(60);
/// A picture that is still being drawn is shown only after this long, so that it does not flicker.
const DRAWING: Duration = Duration::from_millis(150);
/// A second Ctrl+C within this time stops even a program that handles the key.
const DOUBLE_PRESS: Duration = Duration::from_millis(400);

pub(crate) struct RealTimeHost {
    frontend: Rc<RefCell<Frontend>>,
    /// Played first. The keyboard takes over when it has run out.
    pub(crate) script: KeyScript,
    /// The keyboard never takes over, and its Esc ends the program.
    pub(crate) replaying: bool,
    pub(crate) freezes_on_blur: bool,
    /// No key is urgent, as in a menu, so short waits poll slowly too.
    pub(crate) leisurely: bool,
    client: Client,
    /// The room on the display, as the editor was last told.
    room: Option<(usize, usize)>,
    program_wants_ctrl_c: bool,
    last_ctrl_c: Option<Instant>,
    /// Pressed, but not yet given a time.
    pressed: Vec<EditorInput>,
    due: VecDeque<EditorInput>,
    /// A real moment and the Console's time at it, which tie the two clocks together.
    origin: Option<(Instant, u64)>,
    waited: Instant,
    pumped: Instant,
}

impl RealTimeHost {
    pub(crate) fn new(frontend: Rc<RefCell<Frontend>>) -> Self {
        Self {
            frontend,
            script: KeyScript::default(),
            replaying: false,
            freezes_on_blur: false,
            leisurely: false,
            client: Client::Program,
            room: None,
            program_wants_ctrl_c: false,
            last_ctrl_c: None,
            pressed: Vec::new(),
            due: VecDeque::new(),
            origin: None,
            waited: Instant::now(),
            pumped: Instant::now(),
        }
    }

    /// With no `seed`, the real time is the seed.
    pub(crate) fn into_console(self, platform: Platform, seed: Option<u32>) -> Console {
        let gif = Rc::clone(&self.frontend.borrow().gif);
        let mut con =
            Console::new(Box::new(self), platform, seed.unwrap_or_else(seed_from_real_time));
        con.observe(gif);
        con
    }

    /// What the clock should read by now.
    fn real_time(&self) -> Duration {
        self.origin.map_or(Duration::ZERO, |(at, ms)| Duration::from_millis(ms) + at.elapsed())
    }

    fn restart_from(&mut self, ms: u64) {
        self.origin = Some((Instant::now(), ms));
    }

    /// Whether this press of Ctrl+C is for the program, and does not stop it.
    fn gives_program_ctrl_c(&mut self) -> bool {
        let last = self.last_ctrl_c.replace(Instant::now());
        let is_second = last.is_some_and(|last| last.elapsed() < DOUBLE_PRESS);
        let has_keyboard = !self.replaying && self.script.next_time().is_none();
        self.program_wants_ctrl_c && has_keyboard && !is_second
    }

    /// Listens until the clock should read `until`, but no longer than `at_most`.
    fn listen(&mut self, screen: &Screen, until: Duration, at_most: Duration) -> Result<(), Stop> {
        let frontend = Rc::clone(&self.frontend);
        let mut frontend = frontend.borrow_mut();
        let timeout = until.saturating_sub(self.real_time()).min(at_most);
        let backend = frontend.backend(screen)?;
        backend.serve(self.client);
        if self.client == Client::Editor && backend.room() != self.room {
            self.room = backend.room();
            self.pressed.extend(self.room.map(EditorInput::Room));
        }
        let mut frozen = None;
        let events = match frontend.poll(screen, timeout) {
            Err(Stop::Interrupted) if self.gives_program_ctrl_c() => {
                frontend.notify("The program handles Ctrl+C: press it twice quickly to stop");
                vec![UserAction::Input(Input::tap(Key::CTRL_C))]
            }
            events => events?,
        };
        for event in events {
            match event {
                UserAction::Pause => frozen = Some("Paused, press any key"),
                UserAction::Blur if self.freezes_on_blur => {
                    frozen = Some("Paused while you were away, press any key");
                }
                _ if frozen.is_some() && event.new_key().is_some() => frozen = None,
                _ if frozen.is_some() && !event.is_release() => {}
                _ if self.replaying && event.new_key() == Some(Key::ESC) => {
                    return Err(Stop::Interrupted);
                }
                UserAction::Input(input)
                    if !self.replaying && self.script.next_time().is_none() =>
                {
                    self.pressed.push(EditorInput::Plain(input));
                }
                UserAction::ForEditor(input) => self.pressed.push(input),
                _ => {}
            }
        }
        if let Some(hint) = frozen {
            let stopped_at = self.real_time().as_millis() as u64;
            frontend.loudspeaker.pause();
            frontend.freeze(screen, hint, Duration::ZERO)?;
            frontend.loudspeaker.resume(stopped_at);
            self.restart_from(stopped_at);
        }
        Ok(())
    }
}

impl Host for RealTimeHost {
    fn wait(&mut self, screen: &Screen, now: u64, deadline: u64, why: Wait) -> Result<u64, Stop> {
        self.frontend.borrow_mut().backend(screen)?.serve(self.client);
        self.frontend.borrow_mut().backend(screen)?.expect(why);
        if self.origin.is_none() || self.real_time() > Duration::from_millis(now) + STALL {
            self.restart_from(now);
        }
        let deadline = self.script.next_time().map_or(deadline, |at| at.min(deadline));
        let mut reached = now;
        loop {
            let idle = self.leisurely || reached - now >= LONG_WAIT_MS;
            self.frontend.borrow_mut().show(screen)?;
            let poll = self.frontend.borrow().poll_interval(if idle { IDLE_POLL } else { POLL });
            let poll = if self.pressed.is_empty() { poll } else { Duration::ZERO };
            let mut until = Duration::from_millis(deadline);
            // Waking up costs CPU, so for a program that polls we sleep through several waits at
            // once, and let the clock catch up afterwards.
            if why == Wait::Poll && self.real_time() < until {
                until += POLL;
            }
            self.listen(screen, until, poll)?;
            // A key's time is at least 1 ms after the wait began, so that in a replay the same call
            // gets it.
            let earliest = if self.pressed.is_empty() { reached } else { reached.max(now + 1) };
            let time = (self.real_time().as_millis() as u64).max(earliest).min(deadline);
            self.frontend.borrow().gif.borrow_mut().pass(time - reached);
            reached = time;
            let is_cut_short = self.frontend.borrow().overlay_has_request();
            if reached == deadline || !self.pressed.is_empty() || is_cut_short {
                self.due.extend(self.pressed.drain(..));
                self.waited = Instant::now();
                return Ok(reached);
            }
        }
    }

    fn take_input(&mut self, now: u64) -> Option<Input> {
        self.script.take_due(now).or_else(|| match self.due.pop_front()? {
            EditorInput::Plain(input) => Some(input),
            _ => None,
        })
    }

    fn take_editor_input(&mut self, now: u64) -> Option<EditorInput> {
        self.client = Client::Editor;
        self.script.take_due(now).map(EditorInput::Plain).or_else(|| self.due.pop_front())
    }

    fn pump(&mut self, screen: &Screen) -> Result<(), Stop> {
        if self.pumped.elapsed() >= IDLE_POLL {
            if self.waited.elapsed() >= DRAWING {
                self.frontend.borrow_mut().show(screen)?;
            }
            self.listen(screen, Duration::ZERO, Duration::ZERO)?;
            self.pumped = Instant::now();
        }
        Ok(())
    }

    fn narrow_size(&self) -> Option<(usize, usize)> {
        self.frontend.borrow().narrow_size()
    }

    fn set_title(&mut self, title: &str) {
        self.frontend.borrow_mut().set_program_title(title);
    }

    fn notify(&mut self, notice: &str) {
        self.frontend.borrow_mut().notify(notice);
    }

    fn pass_on_ctrl_c(&mut self, is_wanted: bool) {
        self.program_wants_ctrl_c = is_wanted;
    }

    fn sound(&mut self, notes: &[Note], now: u64) {
        self.frontend.borrow_mut().loudspeaker.play(notes, now);
    }
}

impl Drop for RealTimeHost {
    fn drop(&mut self) {
        if let Ok(mut frontend) = self.frontend.try_borrow_mut() {
            frontend.loudspeaker.finish();
        }
    }
}

/// The seed of a run that a person plays: what C's `time` would return.
pub(crate) fn seed_from_real_time() -> u32 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(1, |since| since.as_secs() as u32)
}

#[cfg(test)]
mod tests {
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
}
