//! The sound device on Linux and the BSDs: a PulseAudio or PipeWire server, spoken to in pure Rust.

use std::os::unix::net::UnixStream;
use std::path::PathBuf;
use std::sync::mpsc::Receiver;
use std::{env, fs};

use futures_executor::block_on;
use pulseaudio::protocol::stream::{BufferAttr, StreamFlags};
use pulseaudio::protocol::{ChannelMap, PlaybackStreamParams, SampleFormat, SampleSpec};
use pulseaudio::{AsPlaybackSource, Client};

use super::player::Player;
use super::voice::RATE;

/// The delay to ask of the server, between our samples and the loudspeaker.
const LATENCY_MS: u32 = 25;
const COOKIE_LENGTH: usize = 256;

/// Plays `player` until the sender of `closed` is dropped. The server follows a change of device.
pub(super) fn play_until(closed: &Receiver<()>, player: &Player) {
    if let Some(_stream) = open(player.clone()) {
        let _ = closed.recv();
    }
}

/// The sockets that libpulse would try. The crate's own search misses most spellings.
fn socket_paths(variable: impl Fn(&str) -> Option<String>) -> Vec<PathBuf> {
    let variable = |name| variable(name).filter(|value| !value.is_empty());
    if let Some(servers) = variable("PULSE_SERVER") {
        // Each may start with the computer that it is meant for, in braces.
        let addresses = servers.split_whitespace().filter_map(|server| server.rsplit('}').next());
        let paths = addresses.map(|address| PathBuf::from(address.trim_start_matches("unix:")));
        return paths.filter(|path| path.is_absolute()).collect();
    }
    let own = variable("PULSE_RUNTIME_PATH").map(|folder| PathBuf::from(folder).join("native"));
    let usual =
        variable("XDG_RUNTIME_DIR").map(|folder| PathBuf::from(folder).join("pulse/native"));
    own.into_iter().chain(usual).collect()
}

/// Plays `player` for as long as the result is kept.
fn open(player: Player) -> Option<impl Sized> {
    let paths = socket_paths(|name| env::var(name).ok());
    let socket = paths.iter().find_map(|path| UnixStream::connect(path).ok())?;
    // A server that recognises the user by the socket accepts any cookie, provided that it has the
    // right length.
    let cookie = pulseaudio::cookie_path_from_env().and_then(|path| fs::read(path).ok());
    let cookie = cookie.unwrap_or_else(|| vec![0; COOKIE_LENGTH]);
    let client = Client::new_unix(c"turbosnake", socket, Some(cookie)).ok()?;
    let params = PlaybackStreamParams {
        sample_spec: SampleSpec { format: SampleFormat::Float32Le, channels: 1, sample_rate: RATE },
        channel_map: ChannelMap::mono(),
        buffer_attr: BufferAttr {
            target_length: RATE * LATENCY_MS / 1000 * size_of::<f32>() as u32,
            ..BufferAttr::default()
        },
        flags: StreamFlags { adjust_latency: true, ..StreamFlags::default() },
        ..PlaybackStreamParams::default()
    };
    player.set_rate(RATE);
    let source = move |bytes: &mut [u8]| {
        player.fill(bytes.as_chunks_mut().0.iter_mut(), |place, it| *place = it.to_le_bytes());
        bytes.len()
    };
    let stream =
        block_on(client.create_playback_stream(params, source.as_playback_source())).ok()?;
    Some((stream, client))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_socket_is_found_as_libpulse_finds_it() {
        let cases: [(&str, &str, &[&str]); 5] = [
            ("PULSE_SERVER", "/a/socket", &["/a/socket"]),
            ("PULSE_SERVER", "{4f}unix:/a tcp:host unix:/b", &["/a", "/b"]),
            ("PULSE_RUNTIME_PATH", "/a", &["/a/native"]),
            ("XDG_RUNTIME_DIR", "/a", &["/a/pulse/native"]),
            ("XDG_RUNTIME_DIR", "", &[]),
        ];
        for (set, value, expected) in cases {
            let paths = socket_paths(|name| Some(value.to_owned()).filter(|_| name == set));
            assert_eq!(paths, Vec::from_iter(expected.iter().map(PathBuf::from)), "{value}");
        }
    }
}
