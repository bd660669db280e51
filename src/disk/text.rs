//! Reading input files, and text as people really save it.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use encoding_rs::UTF_8;

use crate::Error;

const MEBIBYTE: u64 = 1 << 20;
const MAX_INPUT_BYTES: u64 = 16 * MEBIBYTE;

pub(crate) fn read_bytes(path: &Path) -> Result<Vec<u8>, Error> {
    read_limited(File::open(path).map_err(|cause| Error::cannot_read(path, cause))?, path)
}

/// `path` is what an error calls the input.
pub(crate) fn read_limited(input: impl Read, path: &Path) -> Result<Vec<u8>, Error> {
    // With no room, it would start by reading 32 bytes at a time.
    let mut bytes = Vec::with_capacity(8 << 10);
    (input.take(MAX_INPUT_BYTES + 1).read_to_end(&mut bytes))
        .map_err(|cause| Error::cannot_read(path, cause))?;
    if bytes.len() as u64 > MAX_INPUT_BYTES {
        let limit = MAX_INPUT_BYTES / MEBIBYTE;
        return Err(Error::new(format!("larger than the limit of {limit} MiB")).in_file(path));
    }
    Ok(bytes)
}

/// Reads a text file and parses it. An error names the file.
pub(crate) fn load<T>(
    path: &Path,
    parse: impl FnOnce(&str) -> Result<T, Error>,
) -> Result<T, Error> {
    let parsed = decode(&read_bytes(path)?).and_then(|text| parse(&text));
    parsed.map_err(|error| error.in_file(path))
}

/// UTF-8, or UTF-16 with a BOM, as text with no BOM and `\n` line ends. Other bytes become U+FFFD,
/// which is harmless in a comment.
pub(crate) fn decode(bytes: &[u8]) -> Result<String, Error> {
    let text = decode_damaged(bytes);
    check_is_text(&text)?;
    Ok(text)
}

/// As [`decode`], for a file whose good lines are worth having, whatever the others hold.
pub(crate) fn decode_damaged(bytes: &[u8]) -> String {
    tidied(&UTF_8.decode(bytes).0)
}

/// Decoded text with `\n` line ends, and without the Ctrl-Z with which DOS editors end a file.
pub(crate) fn tidied(text: &str) -> String {
    with_unix_line_ends(text.trim_end_matches('\x1A'))
}

/// A file that was converted to CRLF twice has two CRs before each LF.
pub(crate) fn with_unix_line_ends(text: &str) -> String {
    let mut unix = String::with_capacity(text.len());
    let mut rest = text;
    while let Some((line, after)) = rest.split_once('\r') {
        unix.push_str(line);
        unix.push('\n');
        rest = ["\n", "\r\n", "\r\r\n"]
            .iter()
            .find_map(|end| after.strip_prefix(end))
            .unwrap_or(after);
    }
    unix + rest
}

/// Refuses a text that would only get baffling errors. A stray zero further on is harmless.
pub(crate) fn check_is_text(text: &str) -> Result<(), Error> {
    let first_line = text.trim_start().split(['\r', '\n']).next().unwrap_or_default();
    if first_line.contains('\0') {
        return Err(Error::new(
            "it has zero bytes, so it is UTF-16 with no BOM, or not text at all: save it as UTF-8",
        ));
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn utf16(text: &str, order: fn(u16) -> [u8; 2]) -> Vec<u8> {
        text.encode_utf16().flat_map(order).collect()
    }

    #[test]
    fn every_way_of_saving_text_decodes_alike() {
        let clean = "500 Up\n600 é\n";
        let windows = clean.replace('\n', "\r\n");
        let marked = format!("\u{FEFF}{windows}");
        for saved in [
            marked.clone().into_bytes(),
            clean.replace('\n', "\r").into_bytes(),
            format!("{windows}\x1A").into_bytes(),
            utf16(&marked, u16::to_le_bytes),
            utf16(&marked, u16::to_be_bytes),
            clean.replace('\n', "\r\r\n").into_bytes(),
        ] {
            assert_eq!(decode(&saved).unwrap(), clean);
        }
    }

    #[test]
    fn utf16_with_no_bom_is_refused_by_name() {
        for text in ["500 Up\n", "\n\n500 Up", "\r\n500 Up"] {
            for order in [u16::to_le_bytes, u16::to_be_bytes] {
                let error = decode(&utf16(text, order)).unwrap_err();
                assert!(error.to_string().contains("UTF-16 with no BOM"), "{text:?}");
            }
        }
    }
}
