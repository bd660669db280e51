//! A program's arguments as one line.

/// As a DOS program's start-up code split its command line.
pub(crate) fn split_arguments(text: &str) -> Vec<String> {
    let mut arguments = Vec::new();
    let mut word: Option<String> = None;
    let mut is_quoted = false;
    for ch in text.chars().map(|ch| if ch.is_control() { ' ' } else { ch }) {
        match ch {
            ' ' if !is_quoted => arguments.extend(word.take()),
            '"' => {
                is_quoted = !is_quoted;
                word.get_or_insert_default();
            }
            _ => word.get_or_insert_default().push(ch),
        }
    }
    arguments.into_iter().chain(word).collect()
}

pub(crate) fn join_arguments(arguments: &[String]) -> String {
    Vec::from_iter(arguments.iter().map(|word| format!("\"{word}\""))).join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn arguments_split_at_blanks_outside_quotes_and_survive_a_header() {
        let arguments = split_arguments(" -n\t3 \"two words\"! \"\"");
        assert_eq!(arguments, ["-n", "3", "two words!", ""]);
        assert_eq!(split_arguments(&join_arguments(&arguments)), arguments);
    }
}
