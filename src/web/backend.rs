//! A canvas in a web page as the backend.

use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;

use web_time::Instant;

use super::actions::{self, Action, Room};
use super::disk;
use super::keyboard::{Keyboard, TYPING_PACE};
use super::page::{self, Frame, News, Scene};
use super::sound::{self, Sound};
use crate::Error;
use crate::apps::settings::Settings;
use crate::apps::shell::Title;
use crate::disk::data_dir::Saved;
use crate::dos::console::{Button, Input, Wait};
use crate::dos::render::{Blink, Monitor};
use crate::dos::screen::{CELL_HEIGHT, CELL_WIDTH, Screen, color};
use crate::games::GameName;
use crate::host::backend::{Backend, UserAction, Viewing};
use crate::host::sound::Loudspeaker;

/// The cursor blinks at this pace. The page hears of new text and files no more often.
const BLINK: Duration = Duration::from_micros(8_000_000 / 70);
/// A program that never waits lets the page run this often.
const LONGEST_TURN: Duration = Duration::from_millis(8);
/// A page that is narrower than this, in the pixels of CSS, cannot show 132 columns.
const NARROW: f64 = 900.0;
/// The width of a cell that can be read on a phone.
const READABLE_CELL: f64 = 8.1;
/// A tube is drawn for the device's own pixels, up to this width.
const WIDEST_TUBE: f64 = 1600.0;

/// What runs, as far as the titles do not tell.
#[derive(Clone, Copy)]
pub(super) struct Running {
    pub(super) scene: Scene,
    pub(super) game: Option<GameName>,
}

pub(super) struct PageBackend {
    running: Rc<Cell<Running>>,
    viewing: Viewing,
    room: Option<Room>,
    monitor: Monitor,
    keyboard: Keyboard,
    sound: Sound,
    /// What the page was last told.
    frame: Option<Frame>,
    scene: Option<Scene>,
    is_comparing: bool,
    /// The screen has been drawn since its text was sent.
    is_text_due: bool,
    opened: Instant,
    reported: Instant,
    slept: Instant,
}

impl PageBackend {
    pub(super) fn new(running: Rc<Cell<Running>>, viewing: Viewing) -> Self {
        let now = Instant::now();
        Self {
            running,
            viewing,
            room: None,
            monitor: Monitor::default(),
            keyboard: Keyboard::default(),
            sound: Sound::default(),
            frame: None,
            scene: None,
            is_comparing: false,
            is_text_due: false,
            opened: now,
            reported: now,
            slept: now,
        }
    }

    /// The page scales plain pixels itself. Scan lines would shimmer if it did.
    fn frame_for(&self, screen: &Screen) -> Frame {
        let Viewing { look, zoom } = self.viewing;
        let shape = look.window_size(screen);
        let size = match self.room {
            _ if !look.is_tube() => screen.picture_size(),
            None => shape,
            Some(Room { width, height, density }) => {
                let zoomed = zoom.map_or(width, |zoom| (zoom * shape.0) as f64);
                let shown = width.min(height * 4.0 / 3.0).min(zoomed) * density;
                let quarter = (shown.min(WIDEST_TUBE) as usize).max(shape.0) / 4;
                (4 * quarter, 3 * quarter)
            }
        };
        Frame { size, shape, zoom }
    }

    fn report_scene(&mut self) {
        let scene = if self.is_comparing { Scene::Comparison } else { self.running.get().scene };
        if self.scene.replace(scene) != Some(scene) {
            page::tell(&News::Scene { scene });
        }
    }

    fn take_in(&mut self, action: Action, events: &mut Vec<UserAction>) {
        match action {
            Action::Key(event) => {
                self.keyboard.game = self.running.get().game;
                events.extend(self.keyboard.hear(event));
            }
            Action::Type { text } => self.keyboard.type_text(&text),
            Action::Point { x, y } => {
                let (width, height) = self.monitor.size();
                let pixel = ((x * width as f64) as usize, (y * height as f64) as usize);
                let (x, y) = self.monitor.picture_position(pixel);
                events.push(UserAction::Input(Input::Move((x as u16, y as u16))));
            }
            Action::Button { button, is_down } => {
                let button = match button {
                    1 => Button::Middle,
                    2 => Button::Right,
                    _ => Button::Left,
                };
                events.push(UserAction::Input(Input::Button(button, is_down)));
            }
            Action::Room(room) => self.room = Some(room),
            Action::Blur => events.extend(self.keyboard.release_all().chain([UserAction::Blur])),
            Action::Interrupt => events.push(UserAction::Interrupt),
            Action::Stop => events.push(UserAction::Close),
            Action::Screenshot => events.push(UserAction::Screenshot),
            Action::Gif => events.push(UserAction::ToggleGif),
            Action::Look => events.push(UserAction::NextLook),
        }
    }
}

impl Backend for PageBackend {
    fn present(&mut self, screen: &Screen) -> Result<bool, Error> {
        self.report_scene();
        let frame = self.frame_for(screen);
        let blink = Blink::after(self.opened.elapsed());
        if self.frame.replace(frame) != Some(frame) {
            page::tell(&News::Frame(frame));
            self.monitor = Monitor::default();
        }
        let changed = self.monitor.update(screen, blink, self.viewing.look, frame.size);
        if let Some(area) = changed {
            page::draw(self.monitor.pixels(), &[area.left, area.top, area.right, area.bottom]);
            self.is_text_due = true;
        }
        if self.reported.elapsed() >= BLINK / 2 {
            self.reported = Instant::now();
            disk::report_changes();
            if std::mem::take(&mut self.is_text_due) {
                report_text(screen);
            }
        }
        Ok(changed.is_some())
    }

    fn poll(&mut self, timeout: Duration) -> Result<Vec<UserAction>, Error> {
        disk::hand_over_downloads();
        let mut events = Vec::from_iter(self.keyboard.next_typed());
        let is_idle = events.is_empty() && !actions::are_waiting();
        let timeout = if is_idle { timeout } else { Duration::ZERO };
        if !timeout.is_zero() || self.slept.elapsed() >= LONGEST_TURN {
            page::sleep(timeout.as_secs_f64() * 1000.0);
            self.slept = Instant::now();
        }
        for action in actions::take() {
            self.take_in(action, &mut events);
        }
        events.extend(self.keyboard.next_typed());
        Ok(events)
    }

    fn patience(&self) -> Option<Duration> {
        Some(if self.sound.is_playing() {
            sound::CHUNK
        } else if self.keyboard.has_text() {
            TYPING_PACE
        } else {
            BLINK
                - Duration::from_nanos((self.opened.elapsed().as_nanos() % BLINK.as_nanos()) as u64)
        })
    }

    fn expect(&mut self, why: Wait) {
        self.keyboard.expect(why);
    }

    fn set_title(&mut self, title: &str) {
        self.is_comparing = Title::is_of_comparison(title);
        page::tell(&News::Title { text: title });
    }

    fn set_viewing(&mut self, viewing: Viewing) {
        // A page is never closed in good order, so the look that F11 chose is saved at once.
        if std::mem::replace(&mut self.viewing, viewing).look != viewing.look {
            let _ = Saved::in_data_dir().update(|it: &mut Settings| it.look = viewing.look, drop);
        }
    }

    fn narrow_size(&self) -> Option<(usize, usize)> {
        let room = self.room.filter(|room| room.width < NARROW)?;
        let cell_height = READABLE_CELL * CELL_HEIGHT as f64 / CELL_WIDTH as f64;
        Some(((room.width / READABLE_CELL) as usize, (room.height / cell_height) as usize))
    }

    fn pull_sound(&mut self, loudspeaker: &Loudspeaker) {
        self.sound.pull(loudspeaker);
    }
}

fn report_text(screen: &Screen) {
    let used_in = |row| {
        let is_used =
            |cell: &crate::Cell| cell.char() != Some(' ') || cell.background() != color::BLACK;
        screen.row(row).iter().rposition(is_used).map_or(0, |last| last + 1)
    };
    let columns = (0..screen.size().1).map(used_in).max().filter(|_| screen.pixels.is_none());
    page::tell(&News::Text { text: &screen.text(), columns });
}
