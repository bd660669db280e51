//! The sound device on Linux and the BSDs: a PulseAudio or PipeWire server, spoken to in pure Rust.

use std::fs;
use std::os::unix::net::UnixStream;

use futures_executor::block_on;
use pulseaudio::protocol::stream::{BufferAttr, StreamFlags};
use pulseaudio::protocol::{ChannelMap, PlaybackStreamParams, SampleFormat, SampleSpec};
use pulseaudio::{AsPlaybackSource, Client};

use super::player::Player;
use super::voice::RATE;

/// The delay to ask of the server, between our samples and the loudspeaker.
const LATENCY_MS: u32 = 25;
const COOKIE_LENGTH: usize = 256;

/// Plays `player` for as long as the result is kept.
pub(super) fn open(player: Player) -> Option<impl Sized> {
    let socket = UnixStream::connect(pulseaudio::socket_path_from_env()?).ok()?;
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
