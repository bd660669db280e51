//! A move through the run that may take a while, made a little at a time so that it can be stopped.

use std::ops::Range;

use turbosnake_cc::{Object, Trap};

use super::timeline::{Search, State, Timeline};
use super::variables::{Named, Reader};
use crate::tui::styled_text::Style;

/// The steps and statements between two looks at the keyboard: about two milliseconds.
const WORK_AT_A_TIME: u64 = 250_000;

enum Goal {
    Forwards(Trap),
    /// The last visit to a breakpoint or to the cursor's line. If there was none, the run goes to
    /// its start with `or_start`, and else stays where it was.
    EarlierStatement {
        search: Search,
        or_start: bool,
    },
    LastChange {
        search: Search,
        of: Named,
    },
    /// The statement that lost a node. It lies somewhere `between` these positions.
    Loss {
        node: Object,
        between: Range<u64>,
    },
}

pub(super) struct Motion {
    goal: Goal,
    /// The position at which it began, and whether the program had ended there.
    pub(super) from: u64,
    had_ended: bool,
    known_warnings: usize,
}

/// The motion is over, perhaps with something to tell the user.
pub(super) struct Arrival(pub(super) Option<String>);

impl Motion {
    fn new(timeline: &mut Timeline, goal: impl FnOnce(&mut Timeline) -> Goal) -> Self {
        let from = timeline.position();
        let had_ended = matches!(timeline.state(), State::Ended(_));
        Self { from, had_ended, known_warnings: timeline.warnings().len(), goal: goal(timeline) }
    }

    pub(super) fn forwards(timeline: &mut Timeline, trap: Trap) -> Self {
        Self::new(timeline, |_| Goal::Forwards(trap))
    }

    pub(super) fn back_to(timeline: &mut Timeline, statements: Vec<bool>, or_start: bool) -> Self {
        Self::new(timeline, |timeline| Goal::EarlierStatement {
            search: timeline.search_for_statement(statements),
            or_start,
        })
    }

    /// For a lost node, that is the statement that lost it.
    pub(super) fn to_last_change(timeline: &mut Timeline, of: Named) -> Self {
        if (Reader { timeline, before: None }).is_lost(of.object) {
            let between = timeline.earliest()..timeline.position();
            return Self::new(timeline, |_| Goal::Loss { node: of.object, between });
        }
        Self::new(timeline, |it| Goal::LastChange { search: it.search_for_change(of.object), of })
    }

    /// During a search, the state of the run means nothing to the user.
    pub(super) fn is_search(&self) -> bool {
        !matches!(self.goal, Goal::Forwards(_))
    }

    pub(super) fn proceed(&mut self, timeline: &mut Timeline) -> Option<Arrival> {
        let news = match &mut self.goal {
            Goal::Forwards(trap) => {
                let warned_at = timeline.advance(trap, WORK_AT_A_TIME);
                // A statement whose warning has been seen can be stepped past.
                let is_new = timeline.warnings().len() > self.known_warnings;
                match (warned_at.filter(|&at| is_new || at > self.from), timeline.state()) {
                    (Some(position @ 1..), _) => timeline.go_to(position),
                    (_, State::Running | State::Waiting(_)) => return None,
                    (_, State::Paused | State::Ended(_)) => {}
                }
                None
            }
            Goal::EarlierStatement { search, or_start } => match timeline.search(search)? {
                Some(position) => {
                    timeline.go_to(position);
                    None
                }
                None if *or_start => {
                    timeline.go_to(0);
                    Some("No breakpoint lies before, so this is the start.".into())
                }
                None => {
                    self.stop(timeline);
                    Some("The program has not been at that line before.".into())
                }
            },
            // A lost node can never be reached again, so a binary search finds the moment.
            Goal::Loss { node, between } => {
                let middle = between.start.midpoint(between.end);
                timeline.go_to(middle);
                if middle > between.start {
                    let is_lost = Reader { timeline, before: None }.is_lost(*node);
                    *(if is_lost { &mut between.end } else { &mut between.start }) = middle;
                    return None;
                }
                Some(
                    "This statement is about to lose that node: after it, no variable leads there."
                        .into(),
                )
            }
            Goal::LastChange { search, of } => Some(match timeline.search(search)? {
                Some(position) => describe_change(timeline, position, of),
                None => {
                    let news = format!("No statement before this one has changed `{}`.", of.name);
                    self.stop(timeline);
                    news
                }
            }),
        };
        Some(Arrival(news))
    }

    /// Gives up: a search returns to where it began, and a run to the start of its statement.
    pub(super) fn stop(&self, timeline: &mut Timeline) {
        timeline.go_to(match self.goal {
            Goal::Forwards(_) => timeline.position(),
            _ if self.had_ended => u64::MAX,
            _ => self.from,
        });
    }
}

/// Goes to `position`, and says what the statement there does to a variable.
fn describe_change(timeline: &mut Timeline, position: u64, of: &Named) -> String {
    let [new, old] = [position + 1, position].map(|position| {
        timeline.go_to(position);
        let is_scalar = timeline.machine().value(of.object).is_some();
        is_scalar.then(|| Reader { timeline, before: None }.show(of.object, Style::Plain).0)
    });
    let name = &of.name;
    let advice = if old.as_ref().is_some_and(|old| old != "?") {
        ", and Enter looks further back"
    } else {
        ""
    };
    let change = match (old.filter(|old| old != "?"), new) {
        (_, Some(new)) if new == "?" => format!("leave `{name}` without a value"),
        (Some(old), Some(new)) => format!("change `{name}` from {old} to {new}"),
        (None, Some(new)) => format!("give `{name}` the value {new}"),
        (_, None) => format!("change `{name}`"),
    };
    format!("This statement is about to {change}.\nF7 lets it{advice}.")
}
