//! What the user is told when a program meets the limits on its files.

use std::path::{Path, PathBuf};

use turbosnake_cc::{Diagnostic, Severity};

use super::mounts::own_folder;
use crate::turbo_c::libc::call::Call;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::turbo_c::libc) enum Notice {
    /// The program gave a `name` that leads out of its folders.
    Outside { name: String },
    /// It tried to read what it cannot see in a personal folder.
    Unseen { name: String, personal: PathBuf },
    /// It tried to change a file of a personal folder.
    Protected { name: String, personal: PathBuf },
    /// It removed its own copy of a file of a personal folder, and sees the user's again.
    Uncovered { name: String, personal: PathBuf },
    /// It has begun to use its own folder within a personal one.
    Redirected { personal: PathBuf },
    /// It has been given a built-in font for one that is missing.
    StandIn { name: String },
    /// It has reached the limit on bytes written.
    Full { limit: u64 },
}

impl Call<'_> {
    #[cold]
    pub(in crate::turbo_c::libc) fn tell(&mut self, notice: Notice) {
        let lift = |personal| format!("if you trust the program, add --allow {}", shown(personal));
        let (message, advice) = match &notice {
            Notice::Outside { name } => (
                format!("{} is outside the program's folders, so it is refused", named(name)),
                "if you trust the program, give it that folder with --allow DIR".to_owned(),
            ),
            Notice::Unseen { name, personal } => (
                format!(
                    "{} is refused: in a personal folder, a program sees only the plain files at \
                     the top",
                    named(name)
                ),
                lift(personal),
            ),
            Notice::Protected { name, personal } => (
                format!("{} is in a personal folder, so the program cannot change it", named(name)),
                lift(personal),
            ),
            Notice::Uncovered { name, personal } => (
                format!(
                    "only the program's copy of {} is removed, so it now sees your own again",
                    named(name)
                ),
                lift(personal),
            ),
            Notice::StandIn { name } => (
                format!(
                    "the font {} is not in the program's folders, so a built-in one stands in",
                    named(name)
                ),
                "for the author's own letters, put that file there".into(),
            ),
            Notice::Full { limit } => (
                format!("the disk is full: a run may write {} MiB", limit >> 20),
                "if the program is meant to write more, raise that with --write-limit MIB".into(),
            ),
            Notice::Redirected { personal } => {
                let message = format!(
                    "{} is a personal folder, so the program's files are kept in {}; --allow \
                     lifts this",
                    shown(personal),
                    shown(&own_folder(personal))
                );
                let line = Diagnostic {
                    severity: Severity::Warning,
                    message,
                    place: None,
                    notes: vec![],
                    fix: None,
                };
                return self.state.warnings.push(line);
            }
        };
        self.warn(&message, &advice);
    }
}

/// The program chose the name, so it may be of any length and hold control characters.
fn named(name: &str) -> String {
    const MAX_SHOWN: usize = 200;
    let start: String = name.chars().take(MAX_SHOWN).collect();
    let more = if start.len() < name.len() { "..." } else { "" };
    format!("`{}{more}`", start.replace(char::is_control, "?"))
}

fn shown(path: &Path) -> String {
    format!("\"{}\"", dunce::simplified(path).display())
}
