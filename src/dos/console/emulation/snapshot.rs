//! Copies of a Console, which a debugger keeps so that it can go back.

use crate::dos::console::{Console, Host};
use crate::dos::screen::Screen;

impl Console {
    /// The same in every way, but with another host and no observers.
    pub(crate) fn duplicate(&self, host: Box<dyn Host>) -> Self {
        Self {
            decoder: self.decoder.clone(),
            ansi: self.ansi.clone(),
            screen: self.screen.clone(),
            keyboard: self.keyboard.clone(),
            video: self.video.clone(),
            held_keys: self.held_keys.clone(),
            line: self.line.clone(),
            mouse: self.mouse.clone(),
            clock: self.clock.clone(),
            generator: self.generator.clone(),
            tally: self.tally.clone(),
            emulation: self.emulation.clone(),
            host,
            observers: Default::default(),
            ..*self
        }
    }

    /// About how many bytes a duplicate takes.
    pub(crate) fn size(&self) -> usize {
        const SMALL_PARTS: usize = 40 << 10;
        SMALL_PARTS
            + self.screen.bytes()
            + self.emulation.buffers.bytes()
            + self.video.bytes()
            + self.emulation.video_ports.memory.bytes()
    }
}

impl Screen {
    /// About how many bytes a clone takes.
    pub(crate) fn bytes(&self) -> usize {
        let font = self.font.characters.as_deref().map_or(0, size_of_val);
        size_of_val(self.cells())
            + font
            + self.drawing.bytes()
            + self.pixels.as_ref().map_or(0, |pixels| pixels.bytes().len())
    }
}
