//! The guide that a person sees around a port. It follows the game through its watch points, and
//! says what the original leaves unsaid: where the field is, what to press, and why it ended.

mod advice;
mod oled;
mod paint;
mod progress;
mod ring;

use std::any::Any;
use std::panic::Location;
use std::rc::Rc;

use super::{Game, GameName};
use crate::dos::console::{Input, Key, Observer, Press, ReadKind, Wait};
use crate::dos::screen::Screen;
use crate::host::overlay::Overlay;
use crate::{KeyScript, Stop};
pub(crate) use progress::Player;
use progress::{Phase, Progress};

/// What the person has asked of the guide's owner.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Request {
    Compare,
    Leave,
}

pub(crate) struct Guide {
    progress: Progress,
    keys: KeyScript,
    is_hidden: bool,
    request: Option<Request>,
    drawn: Option<Drawn>,
}

/// The last picture, which holds until the progress or one of these changes.
struct Drawn {
    screen: Screen,
    terminal: Option<(usize, usize)>,
    picture: Option<Rc<Screen>>,
}

impl Guide {
    pub(crate) fn new(game: &Game, player: Player) -> Self {
        Self {
            progress: Progress::new(game, player),
            keys: KeyScript::default(),
            is_hidden: false,
            request: None,
            drawn: None,
        }
    }

    /// All that the port has been given so far.
    pub(crate) fn keys(&self) -> &KeyScript {
        &self.keys
    }

    pub(crate) fn take_request(&mut self) -> Option<Request> {
        self.request.take()
    }

    /// Whether the snake is moving and a person steers it, who must be ready before it goes on.
    pub(crate) fn needs_steering(&self) -> bool {
        let Progress { game, player, phase, .. } = &self.progress;
        *player == Player::Person && *phase == Phase::Playing && *game != Game::Canvas
    }

    /// Says whether the game is being held until a key is pressed.
    pub(crate) fn set_held(&mut self, is_held: bool) {
        self.progress_mut().is_held = is_held;
    }

    /// Says that the port has returned.
    pub(crate) fn finish(&mut self) {
        self.progress_mut().phase = Phase::Finished;
    }

    /// Whether the port returned because a person chose to leave it.
    pub(crate) fn has_player_left(&self) -> bool {
        self.progress.has_player_left()
    }

    fn progress_mut(&mut self) -> &mut Progress {
        self.drawn = None;
        &mut self.progress
    }

    /// Whether `key` leaves a port that would not take it so.
    fn is_way_out(&self, key: Key) -> bool {
        match self.progress.game.name() {
            GameName::Canvas | GameName::Stamp => key == Key::ESC,
            // Esc then Enter ends a game, and should not begin one.
            _ => key == Key::ENTER && self.progress.is_leaving_unplayed(),
        }
    }
}

impl Overlay for Guide {
    fn over(&mut self, screen: &Screen, terminal: Option<(usize, usize)>) -> Option<Rc<Screen>> {
        if self.is_hidden {
            return None;
        }
        self.drawn.take_if(|drawn| drawn.terminal != terminal || drawn.screen != *screen);
        let drawn = self.drawn.get_or_insert_with(|| {
            let picture = match &screen.pixels {
                Some(pixels) => oled::picture(&self.progress, pixels, terminal),
                None => Some(paint::picture(&self.progress, screen)),
            };
            Drawn { screen: screen.clone(), terminal, picture: picture.map(Rc::new) }
        });
        drawn.picture.clone()
    }

    fn takes(&mut self, input: Input) -> bool {
        let key = match input {
            Input::Tap(Press { key, repeat: false }) | Input::Hold(key) => key,
            Input::Tap(Press { key, .. }) | Input::Release(key) => {
                return key == Key::F1 || key == Key::F2;
            }
            Input::Move(_) | Input::Button(..) => return false,
        };
        match key {
            Key::F1 => self.is_hidden = !self.is_hidden,
            Key::F2 => self.request = Some(Request::Compare),
            _ if self.is_way_out(key) => self.request = Some(Request::Leave),
            _ => {
                self.progress_mut().pressed(key);
                return false;
            }
        }
        true
    }

    fn has_request(&self) -> bool {
        self.request.is_some()
    }
}

impl Observer for Guide {
    fn frame(&mut self, _: &Screen, _: u64, why: Wait) -> Result<(), Stop> {
        self.progress_mut().waits(why);
        Ok(())
    }

    fn input(&mut self, input: Input, now: u64) -> Result<(), Stop> {
        // No port looks at the mouse.
        if !matches!(input, Input::Move(_) | Input::Button(..)) {
            self.keys.push(now, input);
        }
        Ok(())
    }

    fn follows_printing(&self) -> bool {
        false
    }

    fn reading(&mut self, what: ReadKind, _: &Screen) {
        if what == ReadKind::Pause {
            self.progress_mut().begin_again();
        }
    }

    fn remark(&mut self, data: &dyn Any, _: &'static Location<'static>, _: u64) {
        self.progress_mut().watch(data);
    }
}

#[cfg(test)]
mod tests;
