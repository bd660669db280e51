//! Borland's graphics library, `graphics.h`: its settings, and its shapes to the pixel.
//!
//! [`Console::graphics`](crate::Console::graphics) lends a [`Graphics`] to draw with.
//!
//! ```
//! use turbosnake::bgi::FillStyle;
//! use turbosnake::{Console, KeyScript, color};
//!
//! let mut con = Console::headless(KeyScript::default(), 1);
//! let mut graphics = con.graphics();
//! graphics.circle(320, 240, 100);
//! graphics.setfillstyle(FillStyle::Solid, color::RED);
//! graphics.floodfill(320, 240, color::WHITE);
//! assert_eq!(graphics.getpixel(400, 240), color::RED);
//! ```

#[cfg(feature = "apps")]
mod call;
mod canvas;
mod curves;
#[cfg(feature = "apps")]
pub(crate) mod errors;
mod fills;
mod fonts;
mod image;
mod lines;
pub(crate) mod modes;
#[cfg(feature = "apps")]
mod numbers;
#[cfg(feature = "apps")]
mod perform;
mod settings;
#[cfg(all(test, feature = "apps"))]
mod tests;
mod text;

#[cfg(feature = "apps")]
pub(crate) use call::{Drawing, GraphicsCall, Query};
pub(crate) use canvas::FILLED_PER_STEP;
pub use canvas::Graphics;
#[cfg(feature = "apps")]
pub(crate) use perform::Answer;
pub use settings::{Align, FillStyle, Font, LineStyle, PutMode};
pub(crate) use settings::{Bgi, Surface};
