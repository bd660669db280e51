//! The mouse as C programs see it: DOS's driver at interrupt 33h, and the messages of Windows.

use super::events::{DOUBLE_CLICK, MOUSE_MOVED};
use super::mouse_handler::{MOVED, MouseHandler, press_of, release_of};
use super::registers::{ProgramMemory, Registers};
use crate::dos::console::{Button, Console, InputKind, Point, Stop};
use crate::dos::screen::{Pointer, PointerShape};

const DOUBLE_CLICK_MS: u64 = 500;
/// The driver's coordinates are scaled so that the screen is at least this wide, and a row of text
/// this high.
const DRIVER_WIDTH: usize = 640;
const DRIVER_ROW: usize = 8;
const STATE_BYTES: u16 = 0x1F0;

#[derive(Clone, Default)]
pub(super) struct MouseDriver {
    /// Where and when the left button last went down.
    last_click: Option<((usize, usize), u64)>,
    /// For WinBGIm: the position of the last mouse message of each kind. The kinds are a move, then
    /// each button's press, release and double click.
    messages: [Option<Point>; 10],
    driver: Driver,
    /// What the program has had the driver save.
    saved: Option<Driver>,
    /// The speeds across and down, and the speed at which they double. Only the program sees them.
    sensitivity: Option<[u16; 3]>,
    pub(super) handler: MouseHandler,
}

/// The state of DOS's mouse driver. Positions are in the driver's coordinates, which need not be
/// pixels.
#[derive(Clone, Default)]
struct Driver {
    /// Hiding the pointer lowers this, and showing it raises it, up to 1. The pointer is visible at
    /// 1.
    shown: i32,
    /// Where the program has put the pointer, until the mouse moves.
    placed: Option<[i16; 2]>,
    /// The limits that the program has set for x and for y.
    ranges: [Option<(i16, i16)>; 2],
    /// For each button, its presses and its releases: how many, and where the last was.
    counts: [[(u16, [i16; 2]); 2]; 3],
    /// How far the mouse has moved since the program last asked.
    motion: [i16; 2],
    /// The program's own pointer, for graphics modes.
    shape: Option<PointerShape>,
}

impl Console {
    pub(crate) fn poll_pointer(&mut self) -> Result<Point, Stop> {
        self.note_interest_in(InputKind::Motion);
        self.poll_hardware()?;

        Ok(self.mouse.at.unwrap_or_default())
    }

    pub(in crate::dos::console) fn mouse_moved(&mut self, old: Option<Point>) {
        let [from, to] = [old, self.mouse.at].map(|at| self.unclamped_position(at));
        let is_first = old.is_none();
        let old_place = self.cell_under(old.unwrap_or_default());
        self.emulation.mouse.messages[0] = self.mouse.at;
        let driver = &mut self.emulation.mouse.driver;
        driver.placed = None;
        if !is_first {
            driver.motion =
                [0, 1].map(|axis| driver.motion[axis].wrapping_add(to[axis] - from[axis]));
        }
        if from != to {
            self.notify_mouse_handler(MOVED);
        }
        if is_first || self.pointer_place() != old_place {
            self.queue_mouse_event(MOUSE_MOVED);
        }
        self.draw_pointer();
    }

    pub(in crate::dos::console) fn button_changed(&mut self, button: Button, down: bool) {
        let position = self.driver_position();
        let place = self.pointer_place();
        let now = self.elapsed_ms();
        let count = &mut self.emulation.mouse.driver.counts[button as usize][usize::from(!down)];
        *count = (count.0.wrapping_add(1), position);
        let mut double = false;
        if down {
            // The buttons' virtual-key codes happen to equal their bits.
            self.latch(button.bit());
            self.emulation.mouse_loop.note_press(button, now);
            self.toggle(button.bit());
        }
        if down && button == Button::Left {
            let last = self.emulation.mouse.last_click.take();
            double = last.is_some_and(|(at, then)| at == place && now - then <= DOUBLE_CLICK_MS);
            self.emulation.mouse.last_click = (!double).then_some((place, now));
        }
        let messages = &mut self.emulation.mouse.messages[1 + 3 * button as usize..];
        let at = self.mouse.at;
        messages[usize::from(!down)] = Some(at.unwrap_or_default());
        messages[2] = at.filter(|_| double).or(messages[2]);
        self.queue_mouse_event(if double { DOUBLE_CLICK } else { 0 });
        self.notify_mouse_handler(if down { press_of(button) } else { release_of(button) });
    }

    fn notify_mouse_handler(&mut self, event: u16) {
        let [cx, dx] = self.driver_position().map(|number| number as u16);
        let [si, di] = self.emulation.mouse.driver.motion.map(|number| number as u16);
        let bx = self.mouse.buttons.into();
        let registers = Registers { ax: event, bx, cx, dx, si, di, ..Registers::default() };
        self.emulation.mouse.handler.notify(registers);
    }

    /// A new video mode lets the pointer reach all of the screen.
    pub(in crate::dos::console) fn reset_mouse_ranges(&mut self) {
        self.emulation.mouse.driver.ranges = [None; 2];
        self.draw_pointer();
    }

    /// The cell that the mouse is on.
    pub(super) fn pointer_place(&self) -> (usize, usize) {
        self.cell_under(self.mouse.at.unwrap_or_default())
    }

    /// The screen's size in cells or pixels, and how many of the driver's units each is.
    fn driver_grid(&self) -> [(usize, usize); 2] {
        let screen = self.screen();
        let ((across, down), least) = if self.is_graphic() {
            (screen.picture_size(), 1)
        } else {
            (screen.size(), DRIVER_ROW)
        };
        [(across, (DRIVER_WIDTH / across).max(least)), (down, least)]
    }

    fn unclamped_position(&self, at: Option<Point>) -> [i16; 2] {
        let grid = self.driver_grid();
        let (x, y) = at.unwrap_or_default();
        let place = if self.is_graphic() {
            [x, y].map(usize::from)
        } else {
            self.cell_under((x, y)).into()
        };
        [0, 1].map(|axis| {
            let (size, unit) = grid[axis];
            (if at.is_some() { place[axis].min(size - 1) } else { size / 2 } * unit) as i16
        })
    }

    fn driver_position(&self) -> [i16; 2] {
        let grid = self.driver_grid();
        let driver = &self.emulation.mouse.driver;
        let wanted = driver.placed.unwrap_or_else(|| self.unclamped_position(self.mouse.at));
        [0, 1].map(|axis| {
            let (size, unit) = grid[axis];
            let (least, most) = driver.ranges[axis].unwrap_or((0, (size * unit - 1) as i16));
            wanted[axis].clamp(least, most) / unit as i16 * unit as i16
        })
    }

    pub(in crate::dos::console) fn draw_pointer(&mut self) {
        let grid = self.driver_grid();
        let position = self.driver_position();
        let picture = <[usize; 2]>::from(self.screen.picture_size());
        let [x, y] = [0, 1].map(|axis| {
            let (size, unit) = grid[axis];
            position[axis].max(0) as usize / unit * picture[axis] / size
        });
        let Driver { shown, shape, .. } = &self.emulation.mouse.driver;
        let pointer = Pointer::at(x, y);
        let shape = shape.unwrap_or(pointer.shape);
        // The driver cannot draw in a SuperVGA mode, so programs draw a pointer of their own.
        let is_shown = *shown > 0 && !self.is_super_vga();
        self.screen.pointer = is_shown.then_some(Pointer { shape, ..pointer });
        self.share_looks_with_pages();
    }

    /// WinBGIm's `ismouseclick` and `getmouseclick`: the position of the last mouse message of a
    /// kind.
    pub(in crate::dos::console) fn mouse_message(
        &mut self,
        message: i32,
        take: bool,
    ) -> Result<Option<Point>, Stop> {
        const WM_MOUSEMOVE: i32 = 0x200;
        self.poll_pointer()?;
        let unread =
            self.emulation.mouse.messages.get_mut(message.wrapping_sub(WM_MOUSEMOVE) as usize);
        Ok(unread.and_then(|unread| if take { unread.take() } else { *unread }))
    }

    /// Interrupt 33h. False for a service that is missing.
    pub(super) fn mouse_service(
        &mut self,
        registers: &mut Registers,
        memory: &mut dyn ProgramMemory,
    ) -> Result<bool, Stop> {
        self.note_interest_in(InputKind::Motion);
        let Registers { ax: function, bx, cx, dx, .. } = *registers;
        match function {
            0x03 | 0x05 | 0x06 | 0x0B => {
                self.pace_mouse_loop(memory)?;
                self.poll_hardware()?;
            }
            _ => self.accept_input()?,
        }
        let grid = self.driver_grid();
        let position = self.driver_position();
        let mut buttons = self.mouse.buttons.into();
        if function == 0x03 && self.is_graphic() {
            let now = self.elapsed_ms();
            let held = self.mouse.buttons;
            buttons = self.emulation.mouse_loop.report_buttons(held, position, now).into();
        }
        let page = self.page_on_display();
        let MouseDriver { driver, saved, sensitivity, handler, .. } = &mut self.emulation.mouse;
        let largest = grid.map(|(size, unit)| (size * unit - 1) as i16);
        let given = [cx as i16, dx as i16];
        let mut answer = given;
        match function {
            // Reset: a driver is there, with three buttons.
            0x00 | 0x21 => {
                *driver = Driver::default();
                *handler = MouseHandler::default();
                registers.ax = 0xFFFF;
                registers.bx = 3;
            }
            0x01 => driver.shown = (driver.shown + 1).min(1),
            0x02 => driver.shown = driver.shown.saturating_sub(1),
            0x03 => (registers.bx, answer) = (buttons, position),
            0x04 => driver.placed = Some(given),
            0x05 | 0x06 => {
                let count =
                    &mut driver.counts[usize::from(bx.min(2))][usize::from(function == 0x06)];
                registers.ax = buttons;
                registers.bx = std::mem::take(&mut count.0);
                answer = count.1;
            }
            0x07 | 0x08 => {
                let range = (given[0].min(given[1]), given[0].max(given[1]));
                driver.ranges[usize::from(function == 0x08)] = Some(range);
            }
            0x09 => driver.shape = read_shape(registers, memory),
            0x0B => answer = std::mem::take(&mut driver.motion),
            // Version 8.05, of a PS/2 mouse.
            0x24 => (registers.bx, answer[0]) = (0x0805, 0x0400),
            0x0C => *handler = MouseHandler::of(registers),
            0x14 => {
                handler.exchange(registers);
                return Ok(true);
            }
            // The driver's state takes none of the room that the program gives for it.
            0x15 => registers.bx = STATE_BYTES,
            0x16 => *saved = Some(driver.clone()),
            0x17 => *driver = saved.clone().unwrap_or_default(),
            0x1A => *sensitivity = Some([bx, cx, dx].map(|speed| speed.min(100))),
            0x1B => {
                [registers.bx, registers.cx, registers.dx] = sensitivity.unwrap_or([50; 3]);
                return Ok(true);
            }
            0x1E => registers.bx = page.into(),
            // The language is English.
            0x23 => registers.bx = 0,
            0x26 => {
                registers.bx = 0;
                answer = largest;
            }
            0x31 => {
                let [across, down] =
                    [0, 1].map(|axis| driver.ranges[axis].unwrap_or((0, largest[axis])));
                registers.ax = across.0 as u16;
                registers.bx = down.0 as u16;
                answer = [across.1, down.1];
            }
            // The pointer's look in text, its speed, and where it hides.
            0x0A | 0x0F | 0x10 | 0x13 | 0x1C | 0x1D => {}
            _ => return Ok(false),
        }
        [registers.cx, registers.dx] = answer.map(|number| number as u16);
        self.draw_pointer();
        Ok(true)
    }
}

/// The hot spot is in BX and CX, and the two masks lie at ES:DX.
fn read_shape(registers: &Registers, memory: &mut dyn ProgramMemory) -> Option<PointerShape> {
    let mut masks = [[0; 16]; 2];
    for (word, at) in masks.as_flattened_mut().iter_mut().zip((0..).step_by(2)) {
        let mut byte = |at: u16| memory.read(registers.es, registers.dx.wrapping_add(at));
        *word = u16::from_le_bytes([byte(at)?, byte(at + 1)?]);
    }
    let [keep, invert] = masks;
    Some(PointerShape { hot_spot: (registers.bx as i16, registers.cx as i16), keep, invert })
}
