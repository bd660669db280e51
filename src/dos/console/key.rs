//! Keys: their names, and the codes that the BIOS gives them.

#[cfg(feature = "apps")]
mod windows;

use std::fmt;

use crate::dos::screen::cp437;

/// A key press: the physical key, and the character that it typed.
///
/// The constants work as patterns. A chord is a key of its own, and so is a capital letter. Keys
/// print and parse as a [`KeyScript`](crate::KeyScript) spells them.
///
/// ```
/// use turbosnake::Key;
///
/// fn step(key: Key) -> i32 {
///     match (key, key.physical()) {
///         (Key::LEFT, _) | (_, Some('a')) => -1,
///         (Key::RIGHT, _) | (_, Some('d')) => 1,
///         _ => 0,
///     }
/// }
///
/// assert_eq!([Key::LEFT, Key::from('D'), Key::from('ф')].map(step), [-1, 1, -1]);
/// assert_eq!("ctrl+left".parse::<Key>()?.to_string(), "Ctrl+Left");
/// # Ok::<(), turbosnake::Error>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Key {
    /// The BIOS scan code, or 0 for a character that no known key types.
    pub(crate) scan: u8,
    /// `'\0'` for arrows, function keys and Alt chords.
    pub(crate) ch: char,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Modifiers {
    pub(crate) shift: bool,
    pub(crate) ctrl: bool,
    pub(crate) alt: bool,
}

/// A run of character keys with consecutive scan codes.
struct KeyRow {
    first_scan: u8,
    plain: &'static str,
    shifted: &'static str,
    /// The letters on the same keys of a Russian keyboard. Some systems report only the character,
    /// so the key must be worked out from it.
    russian: &'static str,
}

const KEY_ROWS: [KeyRow; 4] = [
    KeyRow { first_scan: 0x02, plain: "1234567890-=", shifted: "!@#$%^&*()_+", russian: "" },
    KeyRow {
        first_scan: 0x10,
        plain: "qwertyuiop[]",
        shifted: "QWERTYUIOP{}",
        russian: "йцукенгшщзхъ",
    },
    KeyRow {
        first_scan: 0x1E,
        plain: "asdfghjkl;'`",
        shifted: "ASDFGHJKL:\"~",
        russian: "фывапролджэё",
    },
    KeyRow {
        first_scan: 0x2B,
        plain: "\\zxcvbnm,./",
        shifted: "|ZXCVBNM<>?",
        russian: "\\ячсмитьбю",
    },
];

const NO_CODE: u16 = 0;

/// The codes of each named key: alone, and with Shift, Ctrl and Alt.
const NAMED: [(&str, [u16; 4]); 25] = [
    ("Enter", [0x1C0D, 0x1C0D, 0x1C0A, NO_CODE]),
    ("Esc", [0x011B, 0x011B, 0x011B, NO_CODE]),
    ("Space", [0x3920, 0x3920, 0x3920, 0x3920]),
    ("Tab", [0x0F09, 0x0F00, NO_CODE, NO_CODE]),
    ("Backspace", [0x0E08, 0x0E08, 0x0E7F, NO_CODE]),
    ("Up", [0x4800, 0x4800, NO_CODE, NO_CODE]),
    ("Down", [0x5000, 0x5000, NO_CODE, NO_CODE]),
    ("Left", [0x4B00, 0x4B00, 0x7300, NO_CODE]),
    ("Right", [0x4D00, 0x4D00, 0x7400, NO_CODE]),
    ("Home", [0x4700, 0x4700, 0x7700, NO_CODE]),
    ("End", [0x4F00, 0x4F00, 0x7500, NO_CODE]),
    ("PgUp", [0x4900, 0x4900, 0x8400, NO_CODE]),
    ("PgDn", [0x5100, 0x5100, 0x7600, NO_CODE]),
    ("Ins", [0x5200, 0x5200, NO_CODE, NO_CODE]),
    ("Del", [0x5300, 0x5300, NO_CODE, NO_CODE]),
    ("F1", [0x3B00, 0x5400, 0x5E00, 0x6800]),
    ("F2", [0x3C00, 0x5500, 0x5F00, 0x6900]),
    ("F3", [0x3D00, 0x5600, 0x6000, 0x6A00]),
    ("F4", [0x3E00, 0x5700, 0x6100, 0x6B00]),
    ("F5", [0x3F00, 0x5800, 0x6200, 0x6C00]),
    ("F6", [0x4000, 0x5900, 0x6300, 0x6D00]),
    ("F7", [0x4100, 0x5A00, 0x6400, 0x6E00]),
    ("F8", [0x4200, 0x5B00, 0x6500, 0x6F00]),
    ("F9", [0x4300, 0x5C00, 0x6600, 0x7000]),
    ("F10", [0x4400, 0x5D00, 0x6700, 0x7100]),
];

/// The keys that type nothing and can only be held, in the order of their virtual keys.
const MODIFIERS: [(&str, Key); 3] = [("Shift", Key::SHIFT), ("Ctrl", Key::CTRL), ("Alt", Key::ALT)];

impl Key {
    /// Enter.
    pub const ENTER: Self = Self::from_code(0x1C0D);
    /// Esc.
    pub const ESC: Self = Self::from_code(0x011B);
    /// The space bar.
    pub const SPACE: Self = Self::from_code(0x3920);
    /// Tab.
    pub const TAB: Self = Self::from_code(0x0F09);
    /// Tab with Shift.
    pub const SHIFT_TAB: Self = Self::from_code(0x0F00);
    /// Backspace.
    pub const BACKSPACE: Self = Self::from_code(0x0E08);
    /// The up arrow.
    pub const UP: Self = Self::from_code(0x4800);
    /// The down arrow.
    pub const DOWN: Self = Self::from_code(0x5000);
    /// The left arrow.
    pub const LEFT: Self = Self::from_code(0x4B00);
    /// The right arrow.
    pub const RIGHT: Self = Self::from_code(0x4D00);
    /// Home.
    pub const HOME: Self = Self::from_code(0x4700);
    /// End.
    pub const END: Self = Self::from_code(0x4F00);
    /// Page Up.
    pub const PAGE_UP: Self = Self::from_code(0x4900);
    /// Page Down.
    pub const PAGE_DOWN: Self = Self::from_code(0x5100);
    /// Insert.
    pub const INSERT: Self = Self::from_code(0x5200);
    /// Delete.
    pub const DELETE: Self = Self::from_code(0x5300);
    /// F1.
    pub const F1: Self = Self::function(1);
    /// F2.
    pub const F2: Self = Self::function(2);
    /// F3.
    pub const F3: Self = Self::function(3);
    /// F4.
    pub const F4: Self = Self::function(4);
    /// F5.
    pub const F5: Self = Self::function(5);
    /// F6.
    pub const F6: Self = Self::function(6);
    /// F7.
    pub const F7: Self = Self::function(7);
    /// F8.
    pub const F8: Self = Self::function(8);
    /// F9.
    pub const F9: Self = Self::function(9);
    /// F10. The window keeps F11 and F12 for itself.
    pub const F10: Self = Self::function(10);

    #[cfg(any(feature = "window", feature = "terminal", feature = "apps"))]
    pub(crate) const CTRL_C: Self = Self::from_code(0x2E03);
    pub(crate) const SHIFT: Self = Self::from_code(0x2A00);
    pub(crate) const CTRL: Self = Self::from_code(0x1D00);
    pub(crate) const ALT: Self = Self::from_code(0x3800);

    const fn from_code(code: u16) -> Self {
        Self { scan: (code >> 8) as u8, ch: code as u8 as char }
    }

    /// The function key F1 to F10 with this number.
    pub(crate) const fn function(number: u8) -> Self {
        Self { scan: 0x3A + number, ch: '\0' }
    }

    /// The key that types `ch`.
    pub(crate) fn typing(ch: char) -> Self {
        let lower = ch.to_lowercase().next().unwrap_or(ch);
        let scan = KEY_ROWS.iter().find_map(|row| {
            let offset = (row.plain.find(ch).or_else(|| row.shifted.find(ch)))
                .or_else(|| row.russian.chars().position(|letter| letter == lower))?;
            Some(row.first_scan + offset as u8)
        });
        match ch {
            ' ' => Self::SPACE,
            '\t' => Self::TAB,
            '↑' => Self::UP,
            '↓' => Self::DOWN,
            '←' => Self::LEFT,
            '→' => Self::RIGHT,
            _ => Self { scan: scan.unwrap_or(0), ch },
        }
    }

    /// A named key such as `PgUp`, in any letter case. The inner `None` is a chord that the BIOS
    /// ignores.
    pub(crate) fn named(name: &str, held: Modifiers) -> Option<Option<Self>> {
        let (_, codes) = NAMED.iter().find(|(known, _)| known.eq_ignore_ascii_case(name))?;
        let code = codes[if held.alt {
            3
        } else if held.ctrl {
            2
        } else {
            usize::from(held.shift)
        }];
        Some((code != NO_CODE).then(|| Self::from_code(code)))
    }

    /// `Shift`, `Ctrl` or `Alt`, in any letter case.
    pub(crate) fn modifier(name: &str) -> Option<Self> {
        MODIFIERS.iter().find(|(known, _)| known.eq_ignore_ascii_case(name)).map(|&(_, key)| key)
    }

    pub(crate) fn is_modifier(self) -> bool {
        MODIFIERS.iter().any(|&(_, key)| key == self)
    }

    /// The key that types `ch`, pressed with `held`. `None` is a chord that the BIOS ignores.
    pub(crate) fn chord(ch: char, held: Modifiers) -> Option<Self> {
        let key = Self::typing(ch);
        let Some((plain, shifted)) = key.us_legends() else {
            return (key == Self::SPACE || !(held.ctrl || held.alt)).then_some(key);
        };
        let typing = |byte: u8| Some(Self { ch: char::from(byte), ..key });
        match plain {
            b'a'..=b'z' if held.alt => typing(0),
            b'0'..=b'9' | b'-' | b'=' if held.alt => Some(Self { scan: key.scan + 0x76, ch: '\0' }),
            _ if held.alt => None,
            b'a'..=b'z' | b'[' | b'\\' | b']' if held.ctrl => typing(plain & 0x1F),
            b'2' | b'6' | b'-' if held.ctrl => typing(shifted & 0x1F),
            _ if held.ctrl => None,
            _ if held.shift && ch.is_ascii() => typing(shifted),
            _ => Some(key),
        }
    }

    /// What a US keyboard has printed on this key: alone, and with Shift.
    fn us_legends(self) -> Option<(u8, u8)> {
        KEY_ROWS.iter().find_map(|row| {
            let offset = usize::from(self.scan.checked_sub(row.first_scan)?);
            Some((*row.plain.as_bytes().get(offset)?, row.shifted.as_bytes()[offset]))
        })
    }

    /// The character that it typed. `None` for an arrow, Enter, a chord with Ctrl, and the like.
    pub fn char(self) -> Option<char> {
        Some(self.ch).filter(|ch| !ch.is_control())
    }

    /// The lower-case character on this key of a US keyboard, whatever Shift, Caps Lock or the
    /// layout made it type. Steer by this, and read text with [`char`](Self::char).
    pub fn physical(self) -> Option<char> {
        self.us_legends().map(|(plain, _)| char::from(plain))
    }

    /// The key's character in CP437. If CP437 lacks it, the character on the same key of a US
    /// keyboard, or else `?`.
    pub(crate) fn byte(self) -> u8 {
        let on_us_keyboard = || {
            let (plain, shifted) = self.us_legends()?;
            Some(if self.ch.is_uppercase() { shifted } else { plain })
        };
        cp437::from_char(self.ch).or_else(on_us_keyboard).unwrap_or(b'?')
    }

    /// What [`bioskey`](crate::Console::bioskey) returns for it.
    pub fn bios_code(self) -> u16 {
        u16::from_be_bytes([self.scan, self.byte()])
    }

    /// The code that the keyboard sends when the key goes down, whatever else is held.
    pub(crate) fn make_code(self) -> u8 {
        match self.scan {
            ..=0x53 => self.scan,
            0x78..=0x83 => self.scan - 0x76,
            _ => self.among_named().map_or(self.scan, |(codes, _)| (codes[0] >> 8) as u8),
        }
    }

    /// This key's four codes in `NAMED`, and the index of its own among them.
    fn among_named(self) -> Option<([u16; 4], usize)> {
        NAMED.iter().find_map(|&(_, codes)| {
            Some((codes, codes.iter().position(|&code| Self::from_code(code) == self)?))
        })
    }

    /// Whether it is an arrow, or one of Insert, Delete, Home, End, PgUp and PgDn.
    pub(crate) fn is_navigation(self) -> bool {
        (0x21..=0x2E).contains(&self.virtual_key())
    }

    /// The Windows virtual-key code, or 0.
    pub(crate) fn virtual_key(self) -> u8 {
        const VK_SHIFT: u8 = 0x10;
        if let Some(index) = MODIFIERS.iter().position(|&(_, key)| key == self) {
            return VK_SHIFT + index as u8;
        }
        if let Some((plain, _)) = self.us_legends() {
            let punctuation = |run: &[u8], first: u8| {
                run.iter().position(|&known| known == plain).map(|offset| first + offset as u8)
            };
            return (punctuation(b";=,-./`", 0xBA).or_else(|| punctuation(b"[\\]'", 0xDB)))
                .unwrap_or(plain.to_ascii_uppercase());
        }
        let found =
            NAMED.iter().enumerate().find(|(_, (_, codes))| codes.contains(&self.bios_code()));
        const BEFORE_F1: [u8; 15] = [13, 27, 32, 9, 8, 38, 40, 37, 39, 36, 35, 33, 34, 45, 46];
        const VK_F1: u8 = 0x70;
        found.map_or(0, |(index, _)| match BEFORE_F1.get(index) {
            Some(&code) => code,
            None => VK_F1 + (index - BEFORE_F1.len()) as u8,
        })
    }
}

/// The key that types a character. `'\r'` and `'\n'` are Enter, and `'←'` is the arrow key.
impl From<char> for Key {
    fn from(ch: char) -> Self {
        match ch {
            '\r' | '\n' => Self::ENTER,
            '\x1B' => Self::ESC,
            '\x08' => Self::BACKSPACE,
            _ => Self::typing(ch),
        }
    }
}

impl fmt::Debug for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Key({self})")
    }
}

/// The key as a script spells it.
impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some((name, _)) = MODIFIERS.iter().find(|(_, key)| key == self) {
            return f.pad(name);
        }
        for (name, codes) in NAMED {
            let mut chords = codes.into_iter().zip(["", "Shift+", "Ctrl+", "Alt+"]);
            if let Some((_, prefix)) = chords.find(|&(code, _)| Self::from_code(code) == *self) {
                return f.pad(&format!("{prefix}{name}"));
            }
        }
        if !self.ch.is_control() {
            return self.ch.fmt(f);
        }
        for ch in KEY_ROWS.iter().flat_map(|row| row.plain.chars()) {
            for (prefix, ctrl, alt) in [("Ctrl+", true, false), ("Alt+", false, true)] {
                if Self::chord(ch, Modifiers { shift: false, ctrl, alt }) == Some(*self) {
                    return f.pad(&format!("{prefix}{ch}"));
                }
            }
        }
        f.pad("?")
    }
}
