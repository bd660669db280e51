//! The sound device on Windows and macOS.

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};

use super::player::Player;

/// Plays `player` for as long as the result is kept.
pub(super) fn open(player: Player) -> Option<impl Sized> {
    let device = cpal::default_host().default_output_device()?;
    let config: cpal::StreamConfig = device.default_output_config().ok()?.into();
    let channels = usize::from(config.channels).max(1);
    player.set_rate(config.sample_rate);
    // Both systems mix in floats.
    let source = move |samples: &mut [f32], _: &cpal::OutputCallbackInfo| {
        player.fill(samples.chunks_mut(channels), |frame, sample| frame.fill(sample));
    };
    // A device that is unplugged only means silence.
    let stream = device.build_output_stream(config, source, |_| {}, None).ok()?;
    stream.play().ok()?;
    Some(stream)
}
