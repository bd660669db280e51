//! String and character literals, spelled so that any compiler gives them the author's bytes.

use crate::dos::console::CodePage;

/// A narrow literal with its text in `page`, as escapes that mean the same to every compiler.
pub(super) fn encode(literal: &str, page: CodePage) -> String {
    if let Some(raw) = literal.strip_prefix("R\"").filter(|_| !literal.is_ascii()) {
        let tag = raw.find('(').unwrap_or_default();
        let text = raw.get(tag + 1..raw.len().saturating_sub(tag + 2)).unwrap_or_default();
        let text = text.replace('\\', "\\\\").replace('"', "\\\"").replace('\n', "\\n\\\n");
        return encode(&format!("\"{text}\""), page);
    }
    if !literal.starts_with(['"', '\'']) {
        return literal.to_owned();
    }
    let mut encoded = String::new();
    let mut escaping = false;
    for (at, ch) in literal.char_indices() {
        if escaping && lacks_digits(&literal[at..]) {
            // As in `"C:\users"`. Old compilers took the letter for itself.
            encoded.pop();
            encoded += &format!("\\{:03o}", u32::from(ch));
        } else if ch.is_ascii() {
            encoded.push(ch);
        } else {
            // A backslash before such a character meant nothing.
            encoded.truncate(encoded.len() - usize::from(escaping));
            let bytes = page.encode(ch).unwrap_or_else(|| vec![b'?']);
            encoded.extend(bytes.iter().map(|byte| format!("\\{byte:03o}")));
        }
        escaping = ch == '\\' && !escaping;
    }
    encoded
}

fn lacks_digits(escape: &str) -> bool {
    let digits = escape.bytes().skip(1).take_while(u8::is_ascii_hexdigit).count();
    let needs = [('x', 1), ('u', 4), ('U', 8)];
    needs.iter().any(|&(letter, least)| escape.starts_with(letter) && digits < least)
}

#[cfg(test)]
mod tests;
