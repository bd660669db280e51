//! Which system and which version of Turbo C the Console imitates.

/// The machine that a program was written for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Platform {
    Dos,
    Windows,
}

/// Whose `random`, `cgets` and `kbhit` a DOS program gets.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Edition {
    #[default]
    TurboC2,
    TurboCpp3,
}
