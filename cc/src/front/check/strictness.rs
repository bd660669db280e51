//! Programs that the standard forbids. Each is refused only if its own compiler refused it.

use crate::front::Front;
use crate::model::Model;
use crate::source::Span;

/// Which compilers accept a construct that today's gcc refuses.
#[derive(Clone, Copy)]
pub(in crate::front) enum Tolerated {
    Nowhere,
    /// By Turbo C++ 3.0.
    InTurbo,
    /// By Visual C++, or by the old MinGW of Dev-C++.
    OnWindows,
    InBoth,
}

impl Front<'_, '_> {
    /// Whether the program is Turbo C's, though it may have needed a wider model.
    pub(in crate::front) fn is_turbo(&self) -> bool {
        self.model.is_16_bit() || (self.model == Model::Flat && self.survey.has_mark)
    }

    /// Reports an error unless the program's compiler had none, and returns whether it did.
    pub(in crate::front) fn forbid(
        &mut self,
        tolerated: Tolerated,
        span: Span,
        message: impl Into<String>,
    ) -> bool {
        let is_windows = self.model == Model::Flat;
        let is_accepted = match tolerated {
            Tolerated::Nowhere => false,
            Tolerated::InTurbo => self.is_turbo(),
            Tolerated::OnWindows => is_windows,
            Tolerated::InBoth => self.is_turbo() || is_windows,
        };
        let is_error = !is_accepted && self.is_users(span);
        if is_error {
            self.report.error(span, message);
        }
        is_error
    }
}
