//! The sound device on Windows and macOS.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::Duration;

use cpal::ErrorKind;
use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};

use super::player::Player;

/// How soon the sound moves to another device.
const CHECK_INTERVAL: Duration = Duration::from_millis(250);

/// Plays `player` on whichever device is the default, until the sender of `closed` is dropped.
pub(super) fn play_until(closed: &Receiver<()>, player: &Player) {
    let is_lost = Arc::new(AtomicBool::new(false));
    let mut stream = open(player.clone(), is_lost.clone());
    while closed.recv_timeout(CHECK_INTERVAL) == Err(RecvTimeoutError::Timeout) {
        if is_lost.swap(false, Ordering::Relaxed) || stream.is_none() {
            drop(stream);
            stream = open(player.clone(), is_lost.clone());
        }
    }
}

/// Plays `player` for as long as the result is kept, or until it sets `is_lost`.
fn open(player: Player, is_lost: Arc<AtomicBool>) -> Option<impl Sized> {
    let device = cpal::default_host().default_output_device()?;
    let config: cpal::StreamConfig = device.default_output_config().ok()?.into();
    let channels = usize::from(config.channels).max(1);
    player.set_rate(config.sample_rate);
    // Both systems mix in floats.
    let source = move |samples: &mut [f32], _: &cpal::OutputCallbackInfo| {
        player.fill(samples.chunks_mut(channels), |frame, sample| frame.fill(sample));
    };
    let on_error = move |error: cpal::Error| {
        if matches!(error.kind(), ErrorKind::StreamInvalidated | ErrorKind::DeviceNotAvailable) {
            is_lost.store(true, Ordering::Relaxed);
        }
    };
    let stream = device.build_output_stream(config, source, on_error, None).ok()?;
    stream.play().ok()?;
    Some(stream)
}
