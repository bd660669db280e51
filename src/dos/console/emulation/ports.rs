//! Input and output ports: the keyboard, the timer, the speaker and the screen's retrace.

use super::warning::Warning;
use crate::dos::console::{Console, InputKind, Stop};

/// The timer chip divides this to make the ticks and the speaker's tone.
pub(super) const TIMER_HERTZ: u64 = 1_193_182;

/// How long the card takes to send a picture to the monitor.
pub(crate) const FRAME_MS: u64 = 14;

const INTERRUPT_COMMAND: u16 = 0x20;
const INTERRUPT_MASK: u16 = 0x21;
const TICK_DIVISOR: u16 = 0x40;
const TONE_DIVISOR: u16 = 0x42;
const TIMER_COMMAND: u16 = 0x43;
const KEYBOARD: u16 = 0x60;
const SPEAKER: u16 = 0x61;
const VIDEO_STATUS: u16 = 0x3DA;
/// Programs use it only to let a moment pass.
const DIAGNOSTIC: u16 = 0x80;
/// The keyboard's lights, the border, and other settings of colour and blinking.
const FOR_LOOKS: [u16; 5] = [KEYBOARD, 0x3C0, 0x3C6, 0x3D8, 0x3D9];

/// The bits of the speaker's port that connect it to the timer.
const SPEAKER_ON: u8 = 0x03;

#[derive(Clone, Default)]
pub(super) struct Ports {
    /// The low byte of a timer's divisor, until the program sends the high one.
    low_byte: Option<u8>,
    /// 0 stands for 65536.
    tone_divisor: u16,
    speaker: u8,
}

impl Ports {
    /// Makes them read as if they had started a tone of at least 19 Hz, or stopped it.
    pub(super) fn follow_tone(&mut self, hertz: Option<u32>) {
        match hertz {
            Some(hertz) => {
                self.tone_divisor = (TIMER_HERTZ / u64::from(hertz)) as u16;
                self.speaker |= SPEAKER_ON;
            }
            None => self.speaker &= !SPEAKER_ON,
        }
    }
}

impl Console {
    /// Reading a port with no device behind it gives 0.
    pub(crate) fn in_port(&mut self, port: u16) -> Result<u8, Stop> {
        const RETRACING: u8 = 0x09;
        if port == SPEAKER {
            return Ok(self.emulation.ports.speaker);
        }
        if let Some(value) = self.read_video_port(port) {
            return Ok(value);
        }
        self.poll_hardware()?;
        Ok(match port {
            VIDEO_STATUS if self.elapsed_ms().is_multiple_of(FRAME_MS) => RETRACING,
            KEYBOARD => {
                self.note_interest_in(InputKind::Holds);
                self.held_keys.port
            }
            // The counter runs down. Programs read it for a random number.
            TICK_DIVISOR => !(self.elapsed_ms() * TIMER_HERTZ / 1000) as u8,
            VIDEO_STATUS | INTERRUPT_MASK | DIAGNOSTIC => 0,
            _ => {
                self.warn_once(Warning::PortRead(port));
                0
            }
        })
    }

    pub(crate) fn out_port(&mut self, port: u16, value: u8) {
        if !self.write_port(port, value) {
            self.warn_once(Warning::PortWrite(port));
        }
    }

    /// False if the write would have had an effect that is missing here.
    fn write_port(&mut self, port: u16, value: u8) -> bool {
        const TIMER_AND_KEYBOARD: u8 = 0x03;
        const CONE_OUT: u8 = 0x02;
        match port {
            TIMER_COMMAND => self.emulation.ports.low_byte = None,
            TICK_DIVISOR | TONE_DIVISOR => match self.emulation.ports.low_byte.take() {
                None => self.emulation.ports.low_byte = Some(value),
                Some(low) if port == TICK_DIVISOR => {
                    self.set_tick_divisor(u16::from_le_bytes([low, value]));
                }
                Some(low) => {
                    self.emulation.ports.tone_divisor = u16::from_le_bytes([low, value]);
                    self.follow_speaker_ports();
                }
            },
            SPEAKER => {
                let old = std::mem::replace(&mut self.emulation.ports.speaker, value);
                if (old ^ value) & SPEAKER_ON != 0 {
                    self.follow_speaker_ports();
                }
                // Moving the speaker's cone by hand makes no sound.
                return (old & SPEAKER_ON, value & SPEAKER_ON) != (0, CONE_OUT);
            }
            // No other device interrupts, and these two cannot be masked.
            INTERRUPT_MASK => return value & TIMER_AND_KEYBOARD == 0,
            INTERRUPT_COMMAND | DIAGNOSTIC => {}
            _ => return FOR_LOOKS.contains(&port) || self.write_video_port(port, value),
        }
        true
    }

    fn follow_speaker_ports(&mut self) {
        let Ports { tone_divisor, speaker, .. } = self.emulation.ports;
        let divisor = f32::from(tone_divisor.wrapping_sub(1)) + 1.0;
        self.hold_tone((speaker & SPEAKER_ON == SPEAKER_ON).then(|| TIMER_HERTZ as f32 / divisor));
    }
}
