//! The styles in the order of the numbers that C gives them.

use super::settings::{Align, FillStyle, Font, LineStyle, PutMode};

impl LineStyle {
    pub(super) const NAMED: [Self; 4] = [Self::Solid, Self::Dotted, Self::Center, Self::Dashed];
}

impl FillStyle {
    pub(super) const NAMED: [Self; 12] = [
        Self::Empty,
        Self::Solid,
        Self::Line,
        Self::LightSlash,
        Self::Slash,
        Self::Backslash,
        Self::LightBackslash,
        Self::Hatch,
        Self::CrossHatch,
        Self::Interleave,
        Self::WideDot,
        Self::CloseDot,
    ];
}

impl Font {
    pub(super) const ALL: [Self; 11] = [
        Self::Default,
        Self::Triplex,
        Self::Small,
        Self::SansSerif,
        Self::Gothic,
        Self::Script,
        Self::Simplex,
        Self::TriplexScript,
        Self::Complex,
        Self::European,
        Self::Bold,
    ];
}

impl Align {
    pub(super) const ACROSS: [Self; 3] = [Self::Start, Self::Center, Self::End];
    pub(super) const DOWN: [Self; 3] = [Self::End, Self::Center, Self::Start];
}

impl PutMode {
    pub(super) const ALL: [Self; 5] = [Self::Copy, Self::Xor, Self::Or, Self::And, Self::Not];
}
