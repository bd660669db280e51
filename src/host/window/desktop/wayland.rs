//! Questions to a Wayland compositor, over a short connection of their own.

use wayland_client::protocol::wl_output::{self, Mode, Transform, WlOutput};
use wayland_client::protocol::wl_registry::{self, WlRegistry};
use wayland_client::{Connection, Dispatch, QueueHandle, WEnum};

use crate::dos::screen::Rect;

/// The height that is left for panels and a title bar, since a client cannot ask about them.
const BARS: usize = 80;

#[derive(Default)]
pub(super) struct Compositor {
    pub(super) has_frames: bool,
    outputs: Vec<Output>,
}

#[derive(Clone, Copy, Default)]
struct Output {
    size: (i32, i32),
    scale: i32,
    is_on_its_side: bool,
}

impl Compositor {
    pub(super) fn ask() -> Option<Self> {
        let connection = Connection::connect_to_env().ok()?;
        let mut queue = connection.new_event_queue();
        let mut compositor = Self::default();
        connection.display().get_registry(&queue.handle(), ());
        // The first round trip brings the list of monitors, and the second their sizes.
        queue.roundtrip(&mut compositor).and_then(|_| queue.roundtrip(&mut compositor)).ok()?;
        Some(compositor)
    }

    /// What fits on every output, since the compositor chooses among them.
    pub(super) fn room(&self) -> Option<Rect> {
        let sizes = self.outputs.iter().filter_map(|&Output { size, scale, is_on_its_side }| {
            let [width, height] = [size.0, size.1].map(|side| usize::try_from(side / scale.max(1)));
            let (width, height) = (width.ok()?, height.ok()?);
            Some(if is_on_its_side { (height, width) } else { (width, height) })
        });
        let (width, height) = sizes.reduce(|a, b| (a.0.min(b.0), a.1.min(b.1)))?;
        Some(Rect::new(0, 0, width, height.saturating_sub(BARS)))
    }
}

impl Dispatch<WlRegistry, ()> for Compositor {
    fn event(
        compositor: &mut Self,
        registry: &WlRegistry,
        event: wl_registry::Event,
        _: &(),
        _: &Connection,
        queue: &QueueHandle<Self>,
    ) {
        if let wl_registry::Event::Global { name, interface, version } = event {
            compositor.has_frames |= interface == "zxdg_decoration_manager_v1";
            if interface == "wl_output" {
                let index = compositor.outputs.len();
                registry.bind::<WlOutput, _, _>(name, version.min(2), queue, index);
                compositor.outputs.push(Output::default());
            }
        }
    }
}

impl Dispatch<WlOutput, usize> for Compositor {
    fn event(
        compositor: &mut Self,
        _: &WlOutput,
        event: wl_output::Event,
        &index: &usize,
        _: &Connection,
        _: &QueueHandle<Self>,
    ) {
        use Transform as T;
        let output = &mut compositor.outputs[index];
        match event {
            wl_output::Event::Mode { flags: WEnum::Value(flags), width, height, .. }
                if flags.contains(Mode::Current) =>
            {
                output.size = (width, height);
            }
            wl_output::Event::Scale { factor } => output.scale = factor,
            wl_output::Event::Geometry { transform: WEnum::Value(turn), .. } => {
                output.is_on_its_side =
                    matches!(turn, T::_90 | T::_270 | T::Flipped90 | T::Flipped270);
            }
            _ => {}
        }
    }
}
