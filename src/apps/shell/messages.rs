//! A C program's errors and warnings, as text and on a screen.

use turbosnake_cc::Diagnostic;

use crate::tui::key_bar::Hint;
use crate::tui::message_list::{self, File};
use crate::turbo_c::run::Sources;
use crate::{Console, Key, Stop};

/// For standard error.
pub(crate) fn text(messages: &[&Diagnostic]) -> String {
    messages.iter().map(|message| format!("{message}\n")).collect()
}

/// Lets the user browse `messages`, and returns the first key that has no meaning there.
pub(crate) fn show(
    con: &mut Console,
    messages: &[&Diagnostic],
    sources: &Sources,
    hints: &[Hint],
) -> Result<Key, Stop> {
    let files = sources.files().iter().map(|file| File { name: &file.name, text: &file.text });
    message_list::show(con, messages, &Vec::from_iter(files), hints)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::color::{RED, YELLOW, on};
    use crate::turbo_c::run::{self, Target};

    /// Shows the errors of `source` until `keys` have one that ends it.
    fn browse(source: &str, keys: &str) -> (Console, Key) {
        let mut sources = Sources::embedded("SNAKE.C", source);
        let failure = run::build(&mut sources, Target::default()).err().unwrap();
        let mut con = Console::headless(keys.parse().unwrap(), 1);
        let messages = Vec::from_iter(failure.messages());
        let key = show(&mut con, &messages, &sources, &[Hint::new(Key::ESC, "Close")]).unwrap();
        (con, key)
    }

    fn marked_text(con: &Console) -> String {
        let marked = con.screen().cells().iter().filter(|cell| cell.attribute() == on(YELLOW, RED));
        marked.filter_map(|cell| cell.char()).collect()
    }

    #[test]
    fn the_chosen_message_lights_its_place_in_the_source() {
        let source =
            "#include <conio.h>\n\nvoid main()\n{\n\tclrscrn();\n\tcputs(\"蛇\", lives);\n}\n";
        let (con, key) = browse(source, "10 Down\n20 Up\n30 x");
        assert_eq!(key, Key::typing('x'));
        let text = con.screen().text();
        assert!(
            text.contains("►  5     clrscrn();") && text.contains("Error SNAKE.C:5: "),
            "{text}"
        );
        assert_eq!(marked_text(&con), "clrscrn()");
    }

    #[test]
    fn a_place_at_the_end_of_a_very_long_line_is_in_sight() {
        let source = format!("int main() {{ int n = 0; {} return lives; }}", "n++; ".repeat(1000));
        let (con, key) = browse(&source, "10 Click 20 390");
        assert_eq!(key, Key::ESC);
        assert_eq!(marked_text(&con), "lives");
    }
}
