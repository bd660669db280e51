//! The code pages of single bytes other than CP437.

use std::sync::LazyLock;

use encoding_rs::{Encoding, IBM866, WINDOWS_1251, WINDOWS_1252};

use crate::dos::console::CodePage;

/// The characters of bytes 128 to 255.
type UpperHalf = LazyLock<Vec<char>>;

static CP850: UpperHalf = LazyLock::new(|| {
    "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒáíóúñÑªº¿®¬½¼¡«»░▒▓│┤ÁÂÀ©╣║╗╝¢¥┐\
     └┴┬├─┼ãÃ╚╔╩╦╠═╬¤ðÐÊËÈıÍÎÏ┘┌█▄¦Ì▀ÓßÔÒõÕµþÞÚÛÙýÝ¯´\u{AD}±‗¾¶§÷¸°¨·¹³²■\u{A0}"
        .chars()
        .collect()
});

static CP866: UpperHalf = LazyLock::new(|| upper_half(IBM866));

static CP1251: UpperHalf = LazyLock::new(|| upper_half(WINDOWS_1251));

static CP1252: UpperHalf = LazyLock::new(|| upper_half(WINDOWS_1252));

fn upper_half(encoding: &'static Encoding) -> Vec<char> {
    encoding.decode_without_bom_handling(&Vec::from_iter(128..=255)).0.chars().collect()
}

impl CodePage {
    pub(in crate::dos::console) fn upper_half(self) -> Option<&'static [char]> {
        match self {
            Self::Cp850 => Some(&CP850),
            Self::Cp866 => Some(&CP866),
            Self::Cp1251 => Some(&CP1251),
            Self::Cp1252 => Some(&CP1252),
            Self::Cp437 | Self::Gbk | Self::Utf8 | Self::NarrowUtf8 => None,
        }
    }
}
