//! The mouse's buttons, straight from the X server.
//!
//! minifb keeps only which buttons are down, so it loses a click that begins and ends between two
//! looks. An invisible window over its own takes the buttons' events instead. Keys pass through it.
//!
//! It also hears of all else that happens to the window. That costs far less than asking minifb.

use std::error::Error;

use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{
    ButtonPressEvent, ChangeWindowAttributesAux, ConnectionExt, CreateWindowAux, EventMask,
    WindowClass,
};
use x11rb::rust_connection::RustConnection;
use x11rb::{COPY_DEPTH_FROM_PARENT, COPY_FROM_PARENT};

use crate::dos::console::Button;
use crate::host::window::mouse::ButtonChange;

/// The parent cuts it down to size, however that is resized.
const SIDE: u16 = i16::MAX as u16;
const WHEEL_AWAY: u8 = 4;
const WHEEL_TOWARDS: u8 = 5;

pub(crate) struct ButtonListener {
    connection: RustConnection,
    /// What [`take`](Self::take) has yet to give.
    changes: Vec<ButtonChange>,
    wheel: isize,
    has_news: bool,
}

impl ButtonListener {
    pub(crate) fn over(window: u32) -> Result<Self, Box<dyn Error>> {
        let (connection, _) = RustConnection::connect(None)?;
        let cover = connection.generate_id()?;
        let events = EventMask::BUTTON_PRESS | EventMask::BUTTON_RELEASE;
        connection.create_window(
            COPY_DEPTH_FROM_PARENT,
            cover,
            window,
            0,
            0,
            SIDE,
            SIDE,
            0,
            WindowClass::INPUT_ONLY,
            COPY_FROM_PARENT,
            &CreateWindowAux::new().event_mask(events),
        )?;
        let others = EventMask::KEY_PRESS
            | EventMask::KEY_RELEASE
            | EventMask::POINTER_MOTION
            | EventMask::FOCUS_CHANGE
            | EventMask::STRUCTURE_NOTIFY;
        let listening = ChangeWindowAttributesAux::new().event_mask(others);
        connection.change_window_attributes(window, &listening)?;
        connection.map_window(cover)?.check()?;
        Ok(Self { connection, changes: Vec::new(), wheel: 0, has_news: true })
    }

    /// Whether anything has happened to the window since this was last asked.
    pub(crate) fn take_news(&mut self) -> bool {
        self.listen();
        std::mem::take(&mut self.has_news)
    }

    /// Adds what has happened since the last call. `wheel` counts notches towards the user.
    pub(crate) fn take(&mut self, changes: &mut Vec<ButtonChange>, wheel: &mut isize) {
        self.listen();
        changes.append(&mut self.changes);
        *wheel += std::mem::take(&mut self.wheel);
    }

    fn listen(&mut self) {
        let Self { connection, changes, wheel, has_news } = self;
        // A broken connection is minifb's to notice.
        while let Ok(Some(event)) = connection.poll_for_event() {
            *has_news = true;
            match event {
                Event::ButtonPress(event) if event.detail == WHEEL_AWAY => *wheel -= 1,
                Event::ButtonPress(event) if event.detail == WHEEL_TOWARDS => *wheel += 1,
                Event::ButtonPress(event) => changes.extend(press(&event)),
                Event::ButtonRelease(event) => {
                    changes.extend(
                        press(&event).map(|change| ButtonChange { is_down: false, ..change }),
                    );
                }
                _ => {}
            }
        }
    }
}

fn press(event: &ButtonPressEvent) -> Option<ButtonChange> {
    let button = match event.detail {
        1 => Button::Left,
        2 => Button::Middle,
        3 => Button::Right,
        _ => return None,
    };
    let pointer = usize::try_from(event.event_x).ok().zip(usize::try_from(event.event_y).ok());
    Some(ButtonChange { button, is_down: true, pointer })
}
