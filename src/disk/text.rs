//! Reading input files, and text as people really save it.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE};

use crate::Error;

const MEBIBYTE: u64 = 1 << 20;
const MAX_INPUT_BYTES: u64 = 16 * MEBIBYTE;

pub(crate) fn read_bytes(path: &Path) -> Result<Vec<u8>, Error> {
    read_limited(File::open(path).map_err(|cause| Error::cannot_read(path, cause))?, path)
}

/// `path` is what an error calls the input.
pub(crate) fn read_limited(input: impl Read, path: &Path) -> Result<Vec<u8>, Error> {
    let mut bytes = Vec::new();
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
    parse(&decode(&read_bytes(path)?)).map_err(|error| error.in_file(path))
}

/// UTF-8 or UTF-16 as text with no BOM and `\n` line ends. Other bytes become U+FFFD, which is
/// harmless in a comment.
pub(crate) fn decode(bytes: &[u8]) -> String {
    let without_bom = match bytes {
        [1..=127, 0, ..] => UTF_16LE,
        [0, 1..=127, ..] => UTF_16BE,
        _ => UTF_8,
    };
    let (text, ..) = without_bom.decode(bytes);
    // DOS editors end a file with Ctrl-Z.
    text.trim_end_matches('\x1A').replace("\r\n", "\n").replace('\r', "\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_way_of_saving_text_decodes_alike() {
        let clean = "500 Up\n600 é\n";
        let windows = clean.replace('\n', "\r\n");
        let utf16 = |text: &str, order: fn(u16) -> [u8; 2]| -> Vec<u8> {
            text.encode_utf16().flat_map(order).collect()
        };
        let marked = format!("\u{FEFF}{windows}");
        for saved in [
            marked.clone().into_bytes(),
            clean.replace('\n', "\r").into_bytes(),
            format!("{windows}\x1A").into_bytes(),
            utf16(&marked, u16::to_le_bytes),
            utf16(&marked, u16::to_be_bytes),
            utf16(&windows, u16::to_le_bytes),
        ] {
            assert_eq!(decode(&saved), clean);
        }
    }
}
