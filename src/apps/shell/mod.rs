//! What goes between the apps: the menu's loop, and runs of games and C programs in one display.
//!
//! Each program gets a Console of its own from a source of [`Consoles`]. A [`UserSession`] is the
//! source for a person, on whatever [`Display`] the way in hands it. A [`HeadlessSession`] is the
//! one for a script.

mod browse;
mod c_program;
mod choice;
mod consoles;
mod debug;
mod edit;
mod guided;
mod headless;
pub(crate) mod home;
mod live;
pub(crate) mod messages;
pub(crate) mod recorded;
mod run;
mod score_sink;
mod user_session;
mod watch;

pub(crate) use c_program::{CProgram, DEFAULT_TIMEOUT, Ended, Launch, Origin};
pub(crate) use choice::choose_program;
pub(crate) use consoles::{Consoles, RunMode, Title};
pub(crate) use debug::Debugging;
pub(crate) use edit::Editing;
pub(crate) use headless::HeadlessSession;
pub(crate) use live::LiveConsoles;
pub(crate) use run::{Run, Runnable};
pub(crate) use user_session::{Display, Overrides, UserSession};
pub(crate) use watch::Watch;
