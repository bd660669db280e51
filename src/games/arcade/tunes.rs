//! The game's tunes, as pitches in hertz and lengths in milliseconds.

pub(crate) type Tune = &'static [(u16, u16)];

const REST: u16 = 0;
const C3: u16 = 131;
const E3: u16 = 165;
const G3: u16 = 196;
const A3: u16 = 220;
const C4: u16 = 262;
const D4: u16 = 294;
const E4: u16 = 330;
const F4: u16 = 349;
const G4: u16 = 392;
const A4: u16 = 440;
const B4: u16 = 494;
const C5: u16 = 523;
const D5: u16 = 587;
const E5: u16 = 659;
const F5: u16 = 698;
const G5: u16 = 784;
const A5: u16 = 880;
const C6: u16 = 1047;

pub(super) const START: Tune = &[(G4, 70), (C5, 70), (D5, 70), (G5, 130)];
pub(super) const COUNT: Tune = &[(G4, 90)];
pub(crate) const MEAL: Tune = &[(D5, 35), (A5, 55)];
/// Low and short, so that a player can tell it from their own.
pub(super) const OPPONENT_MEAL: Tune = &[(A3, 30), (D4, 40)];
pub(super) const BONUS: Tune = &[(E5, 45), (G5, 45), (D5, 45), (A5, 45), (G5, 45), (C6, 110)];
pub(super) const CRASH: Tune = &[(E4, 50), (A3, 50), (C4, 50), (E3, 70), (G3, 60), (C3, 240)];
pub(super) const OPPONENT_OUT: Tune = &[(A4, 40), (E4, 40), (A3, 90)];
/// A maze is cleared, or a round is won.
pub(super) const MAZE: Tune =
    &[(C5, 90), (G4, 90), (D5, 90), (G4, 90), (E5, 90), (F5, 60), (G5, 180)];
#[rustfmt::skip]
pub(super) const VICTORY: Tune = &[
    (C5, 140), (G4, 70), (C5, 70), (E5, 140), (D5, 140), (G5, 260), (REST, 20),
    (A5, 140), (G5, 70), (F5, 70), (D5, 140), (G5, 140), (C6, 420),
];
#[rustfmt::skip]
pub(super) const FINALE: Tune = &[
    (C4, 300), (G4, 150), (F4, 150), (G4, 300), (C5, 300), (D5, 150), (E5, 150), (D5, 300),
    (G4, 550), (REST, 50),
    (A4, 300), (E5, 150), (D5, 150), (E5, 300), (A5, 300), (G5, 150), (F5, 150), (E5, 300),
    (D5, 550), (REST, 50),
    (F5, 150), (E5, 150), (C5, 150), (A4, 150), (G5, 150), (F5, 150), (D5, 150), (B4, 150),
    (E5, 300), (G5, 300), (D5, 300), (G5, 300), (C6, 900),
];
