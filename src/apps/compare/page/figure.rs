//! One step standing still, for paper and for a viewer that runs no script.

use super::pieces::{self, Piece, SourceLine};
use crate::apps::compare::run::PairedRun;
use crate::apps::compare::side::Side;

pub(super) struct Figure {
    /// While the screens are equal, there is only the Rust's.
    pub(super) screens: Vec<(Side, Vec<Piece>)>,
    pub(super) caption: Vec<Piece>,
    pub(super) data: Vec<Piece>,
    /// The lines that are running, or that are to blame.
    pub(super) lines: Vec<(Side, SourceLine)>,
}

impl Figure {
    pub(super) fn of(run: &PairedRun<'_>, step: usize) -> Self {
        let sides = if run.verdict.is_err() { &Side::BOTH[..] } else { &[Side::Rust] };
        let screen =
            |&side: &Side| (side, pieces::screen(run, step, side, &run.screen(step, side)));
        let followed = run.lit(step).into_iter().find(|lit| lit.pair == run.followed(step));
        let (lines, class) = match &run.verdict {
            Ok(_) => (followed.map_or([None; 2], |lit| lit.lines), "lit"),
            Err(difference) => (difference.lines, "blamed"),
        };
        let line = |side: Side| {
            Some((side, SourceLine::new(&run.of.listings[side].lines[lines[side]?], class)))
        };
        Self {
            screens: sides.iter().map(screen).collect(),
            caption: pieces::caption(run.data(step)),
            data: pieces::data(run.data(step)),
            lines: Side::BOTH.into_iter().filter_map(line).collect(),
        }
    }
}
