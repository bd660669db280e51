//! How a source file's bytes become text.

use encoding_rs::{GBK, UTF_8};
use turbosnake_cc::lex;

use crate::disk::text::with_unix_line_ends;
use crate::dos::console::CodePage;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Encoding {
    Utf8,
    Gbk,
    #[default]
    Cp437,
    Cp850,
    Cp866,
    Cp1251,
    Cp1252,
}

impl Encoding {
    pub(crate) const ALL: [Self; 7] =
        [Self::Utf8, Self::Gbk, Self::Cp437, Self::Cp850, Self::Cp866, Self::Cp1251, Self::Cp1252];

    /// As `--encoding` takes it.
    pub(crate) fn name(self) -> &'static str {
        ["utf-8", "gbk", "cp437", "cp850", "cp866", "cp1251", "cp1252"][self as usize]
    }

    pub(crate) fn alias(self) -> Option<&'static str> {
        match self {
            Self::Utf8 => Some("utf8"),
            Self::Gbk => Some("gb2312"),
            Self::Cp1251 => Some("windows-1251"),
            Self::Cp1252 => Some("windows-1252"),
            Self::Cp437 | Self::Cp850 | Self::Cp866 => None,
        }
    }

    pub(crate) fn code_page(self) -> CodePage {
        match self {
            Self::Utf8 => CodePage::Utf8,
            Self::Gbk => CodePage::Gbk,
            Self::Cp437 => CodePage::Cp437,
            Self::Cp850 => CodePage::Cp850,
            Self::Cp866 => CodePage::Cp866,
            Self::Cp1251 => CodePage::Cp1251,
            Self::Cp1252 => CodePage::Cp1252,
        }
    }

    pub(super) fn characters(self, bytes: &[u8]) -> String {
        match self {
            Self::Utf8 => String::from_utf8_lossy(bytes).into(),
            Self::Gbk => GBK.decode_without_bom_handling(bytes).0.into(),
            _ => {
                let mut text = String::with_capacity(bytes.len() * 3 / 2);
                for run in bytes.chunk_by(|a, b| a.is_ascii() == b.is_ascii()) {
                    match str::from_utf8(run) {
                        Ok(ascii) if run[0].is_ascii() => text.push_str(ascii),
                        _ => text.extend(run.iter().map(|&byte| self.code_page().char_of(byte))),
                    }
                }
                text
            }
        }
    }

    /// A file with a byte order mark is read as that says, whatever `self` is.
    pub(super) fn characters_after_bom(self, bytes: &[u8]) -> String {
        match encoding_rs::Encoding::for_bom(bytes) {
            Some(_) => UTF_8.decode(bytes).0.into(),
            None => self.characters(bytes),
        }
    }

    /// Source text with `\n` line ends, up to a Ctrl-Z that ends the file.
    pub(crate) fn decode(self, bytes: &[u8]) -> String {
        let mut text = with_unix_line_ends(&self.characters_after_bom(bytes));
        if text.contains('\x1A') {
            let code = lex::tokens(&text).take_while(|token| token.text != "\x1A");
            text.truncate(code.map(|token| token.text.len()).sum());
            text.truncate(text.trim_end_matches('\x1A').len());
        }
        text
    }
}

pub(super) fn is_unicode(bytes: &[u8]) -> bool {
    // What follows a Ctrl-Z may be whatever was in the editor's memory.
    let text = bytes.split(|&byte| byte == 0x1A).next().unwrap_or_default();
    let valid = |bytes| str::from_utf8(bytes).is_ok();
    encoding_rs::Encoding::for_bom(bytes).is_some()
        || valid(bytes)
        || (valid(text) && !text.is_ascii())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_second_byte_of_5c_is_no_backslash() {
        let text = Encoding::Gbk.decode(b"\"\xD5\x5C\" // \xD5\x5C\r\nx\x1Ajunk");
        assert_eq!(text, "\"誠\" // 誠\nx");
    }
}
