//! The few edits that are made to code and to the bodies of macros alike.

use super::draft::Draft;
use super::embedded::is_among;

/// Rewrites what Microsoft's compilers accept, and gcc and clang do not.
pub(super) fn standardise(draft: &mut Draft<'_>) {
    for at in draft.all() {
        match (draft.back(at, 1), draft.text(at), draft.text(at + 1)) {
            ("void", "main", "(") => draft.replace(at - 1, "int"),
            (_, ":", "}") => draft.wrap(at, at, "", ";"),
            _ => {}
        }
    }
}

/// Marks each key read whose result is ignored, since `--input` treats that as "press any key".
pub(super) fn announce_pauses(draft: &mut Draft<'_>) {
    for at in draft.all() {
        let follows_condition = || {
            let open = draft.partner(at.wrapping_sub(1)).filter(|_| draft.back(at, 1) == ")");
            open.is_some_and(|open| is_among(draft.back(open, 1), "if for while"))
        };
        if is_among(draft.text(at), "getch _getch getche _getche getchar")
            && [1, 2, 3].map(|next| draft.text(at + next)) == ["(", ")", ";"]
            && (is_among(draft.back(at, 1), "; { } else") || follows_condition())
        {
            draft.wrap(at, at + 2, "ts_pausing(1), ", ", ts_pausing(0)");
        }
    }
}
