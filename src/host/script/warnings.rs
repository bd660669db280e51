//! Lines of a script that play as written, but probably not as meant.

use std::collections::HashMap;

use crate::Error;
use crate::dos::console::Input;

const MOST_WARNINGS: usize = 10;

/// Finds the keys that come between two characters of a text. Each input has its line's number.
pub(super) fn keys_inside_texts(sorted: &[((u64, Input), usize)], interval_ms: u64) -> Vec<Error> {
    let typed = || sorted.iter().enumerate().filter(|(_, ((_, input), _))| input.typed().is_some());
    let last_of_line: HashMap<_, _> = typed().map(|(index, &(_, line))| (line, index)).collect();
    let (mut warned, mut warnings) = (Vec::new(), Vec::new());
    // Of the texts begun so far, the one that ends last: its line, and where it ends.
    let mut open = (0, 0);
    for (index, &((at, input), line)) in typed() {
        if index >= open.1 {
            open = (line, last_of_line[&line]);
        } else if line != open.0 && !warned.contains(&line) && warned.len() < MOST_WARNINGS {
            let (text, end) = (open.0, sorted[open.1].0.0);
            warned.push(line);
            warnings.push(Error::at_line(line, format!(
                "warning: {input} at {at} ms falls inside the text of line {text}, which is typed \
                 a key every {interval_ms} ms until {end} ms; give it a later time"
            )));
        }
    }
    warnings
}
