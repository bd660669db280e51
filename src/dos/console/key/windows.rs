//! What the console of Windows knows of a key.

use super::{KEY_ROWS, Key, MODIFIERS, Modifiers, NAMED};

impl Key {
    /// What must be held to type it on a US keyboard.
    pub(crate) fn modifiers(self) -> Modifiers {
        if let Some((_, chord)) = self.among_named() {
            return Modifiers { shift: chord == 1, ctrl: chord == 2, alt: chord == 3 };
        }
        let shifted = self.us_legends().is_some_and(|(_, shifted)| self.ch == char::from(shifted));
        Modifiers {
            shift: shifted || self.ch.is_uppercase(),
            ctrl: matches!(self.ch, '\x01'..='\x1F'),
            alt: self.ch == '\0' && !self.is_modifier(),
        }
    }

    /// The key with this virtual-key code of Windows, pressed with `held`.
    pub(in crate::dos::console) fn of_virtual(code: u8, held: Modifiers) -> Option<Self> {
        let has_code = |key: Self| key.virtual_key() == code;
        if let Some(&(_, key)) = MODIFIERS.iter().find(|&&(_, key)| has_code(key)) {
            return Some(key);
        }
        if let Some((name, _)) = NAMED.iter().find(|(_, codes)| has_code(Self::from_code(codes[0])))
        {
            return Self::named(name, held)?;
        }
        let mut legends = KEY_ROWS.iter().flat_map(|row| row.plain.chars());
        Self::chord(legends.find(|&ch| has_code(Self::typing(ch)))?, held)
    }
}
