//! Lines of a script that play as written, but probably not as meant.

use std::collections::HashMap;

use crate::Error;
use crate::dos::console::Input;

const MAX_WARNINGS: usize = 10;

/// Finds the keys that come between two characters of a text. Each input has its line's number.
pub(super) fn keys_inside_texts(sorted: &[((u64, Input), usize)], interval_ms: u64) -> Vec<Error> {
    let typed = || sorted.iter().enumerate().filter(|(_, ((_, input), _))| input.typed().is_some());
    let last_of_line: HashMap<_, _> = typed().map(|(index, &(_, line))| (line, index)).collect();
    let mut warned = Vec::new();
    let mut warnings = Vec::new();
    // Of the texts begun so far, the one that ends last: its line, and where it ends.
    let mut text_line = 0;
    let mut text_end = 0;
    for (index, &((at, input), line)) in typed() {
        if index >= text_end {
            text_line = line;
            text_end = last_of_line[&line];
        } else if line != text_line && !warned.contains(&line) && warned.len() < MAX_WARNINGS {
            let ((end, _), _) = sorted[text_end];
            warned.push(line);
            warnings.push(Error::at_line(line, format!(
                "warning: {input} at {at} ms falls inside the text of line {text_line}, which is typed \
                 a key every {interval_ms} ms until {end} ms; give it a later time"
            )));
        }
    }
    warnings
}
