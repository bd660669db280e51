//! The calls that go out to the page.

use serde::Serialize;
use wasm_bindgen::prelude::wasm_bindgen;

use super::messages::Message;

#[wasm_bindgen(js_namespace = page)]
extern "C" {
    /// Lets the page run for `ms`, or until the person does something. Binaryen's Asyncify saves the
    /// callers' locals meanwhile, so none of them may be a `JsValue`.
    pub(super) fn sleep(ms: f64);

    /// Shows the part `area` (left, top, right, bottom) of a picture, each pixel `0x00RRGGBB`.
    pub(super) fn draw(pixels: &[u32], area: &[usize]);

    pub(super) fn play(samples: &[f32]);

    pub(super) fn download(name: &str, bytes: &[u8]);

    #[wasm_bindgen(js_name = fileChanged)]
    pub(super) fn file_changed(path: &str, bytes: &[u8]);

    #[wasm_bindgen(js_name = folderMade)]
    pub(super) fn folder_made(path: &str);

    pub(super) fn removed(path: &str);

    pub(super) fn panicked(message: &str);

    #[wasm_bindgen(js_name = hear)]
    fn hear_json(news: &str);
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub(super) enum News<'a> {
    Title {
        text: &'a str,
    },
    Scene {
        scene: Scene,
    },
    Frame(Frame),
    Text {
        text: &'a str,
        /// How many columns hold anything. `None` in a graphics mode.
        columns: Option<usize>,
    },
    /// The program begins to read a line, or a key.
    Reading,
    /// The person has chosen something in the menu that is for the page to do.
    Chosen {
        item: Item,
    },
    Ended {
        ending: Ending,
        messages: Vec<Message>,
    },
}

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) enum Item {
    Write,
    Run,
    Quit,
}

/// What is on the screen, so that the page can offer the right buttons.
#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) enum Scene {
    Menu,
    Game,
    Comparison,
    Program,
    Debugger,
}

/// The pictures that follow.
#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
pub(super) struct Frame {
    pub(super) size: (usize, usize),
    /// Their size on the page at zoom 1, which has other proportions if the pixels are not square.
    pub(super) shape: (usize, usize),
    /// `None` is as large as fits.
    pub(super) zoom: Option<usize>,
}

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) enum Ending {
    Ended,
    Stopped,
    Crashed,
    /// It could not be read or built.
    Refused,
}

pub(super) fn tell(news: &News<'_>) {
    // Only a map whose keys are not strings could fail.
    hear_json(&serde_json::to_string(news).unwrap_or_default());
}
