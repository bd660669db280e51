//! The way in from a web page. Its script is in `web/src`, and `protocol.ts` there has the messages.
//!
//! The page makes a new instance of the module for each job, fills its disk, and calls [`start`].
//! While the job sleeps in `page::sleep`, the page may call the other functions.

mod actions;
mod backend;
mod disk;
mod display;
mod jobs;
mod keyboard;
mod messages;
mod page;
mod program;
mod questions;
mod sound;
mod tape;
mod text_file;

use std::cell::RefCell;
use std::path::Path;

use wasm_bindgen::prelude::wasm_bindgen;

use jobs::Job;

thread_local! {
    static JOB: RefCell<Option<Job>> = RefCell::default();
}

/// Sets the job that [`start`] will do.
#[wasm_bindgen]
pub fn choose(job: &str) -> Result<(), String> {
    std::panic::set_hook(Box::new(|panic| page::panicked(&panic.to_string())));
    JOB.set(Some(serde_json::from_str(job).map_err(|cause| cause.to_string())?));
    Ok(())
}

/// Does the job. It returns at each sleep, and the page calls it again to go on, so it can have no
/// arguments.
#[wasm_bindgen]
pub fn start() {
    if let Some(job) = JOB.take() {
        job.carry_out();
    }
}

/// Tells the job what the person has done.
#[wasm_bindgen]
pub fn act(action: &str) -> Result<(), String> {
    actions::add(serde_json::from_str(action).map_err(|cause| cause.to_string())?);
    Ok(())
}

/// Answers a question at once. Both are JSON.
#[wasm_bindgen]
pub fn ask(question: &str) -> Result<String, String> {
    let question = serde_json::from_str(question).map_err(|cause| cause.to_string())?;
    let answer = questions::answer(question).map_err(|error| error.to_string())?;
    disk::hand_over_downloads();
    Ok(answer.to_string())
}

/// Puts a file on the disk, or with no `bytes` a folder.
#[wasm_bindgen]
pub fn put_file(path: &str, bytes: Option<Vec<u8>>) -> Result<(), String> {
    disk::put(Path::new(path), bytes).map_err(|cause| format!("{path}: {cause}"))
}

/// The text of a file, for the editor. It is `None` for a file of another kind.
#[wasm_bindgen]
pub fn decode(bytes: &[u8]) -> Option<String> {
    text_file::decode(bytes)
}

/// `text` in the encoding and with the line ends of the file that was `original`.
#[wasm_bindgen]
pub fn encode(text: &str, original: &[u8]) -> Vec<u8> {
    text_file::encode(text, original)
}
