//! A key in a long file, against one in a short file.

use std::time::Duration;

use turbosnake::Key;
use turbosnake::internals::BenchEditor;

use crate::Amount::Time;
use crate::Target::AtMost;
use crate::{Outcome, compare, time};

const TYPED: &str = "total += 1; /* one more */\n";
const ROUNDS: usize = 20;

/// The mean time of a key. After each line there is a pause, so that a check is under way.
fn key_time(lines: usize) -> Result<Duration, turbosnake::Stop> {
    let statements = "    total += total % 7 + printf(\"%d\\n\", total);\n".repeat(lines - 5);
    let source = format!("#include <stdio.h>\nint total;\nint main(void)\n{{\n{statements}}}\n");
    let mut editor = BenchEditor::new(&source);
    editor.press(Key::HOME)?;
    let mut all = Duration::ZERO;
    for _ in 0..ROUNDS {
        editor.pause();
        let mut pressed = Ok(());
        all += time(|| pressed = TYPED.chars().try_for_each(|ch| editor.press(ch.into())));
        pressed?;
    }
    Ok(all / (ROUNDS * TYPED.len()) as u32)
}

pub fn measure() -> Outcome {
    let what = "a key in the editor, in 10,000 lines that are being checked";
    compare(what, Time(key_time(10_000)?), ("one in 100 lines", Time(key_time(100)?)), AtMost(5.0));
    Ok(())
}
