//! The PC speaker's notes as samples, for a sound device and for a file.

#[cfg(any(feature = "window", feature = "terminal"))]
#[cfg_attr(any(windows, target_os = "macos"), path = "native.rs")]
#[cfg_attr(not(any(windows, target_os = "macos")), path = "pulse.rs")]
mod device;
mod loudspeaker;
mod player;
mod voice;
#[cfg(feature = "apps")]
mod wav;

pub(crate) use loudspeaker::Loudspeaker;
#[cfg(feature = "apps")]
pub(crate) use wav::Wav;
