//! Borland's rarer headers, and the parts that the common ones offer.

use super::Header;

#[rustfmt::skip]
pub(super) const TABLE: &[Header] = &[
    own!("varargs.h"),
    alias!("utime.h" => "borland/files.h"), alias!("locking.h" => "io.h"),
    ("bcd.h", "#pragma lacks bcd \"Borland's decimal numbers\"\n"),
    ("generic.h", "#pragma lacks declare implement name2 \"the macros that came before templates\"\n"),
    own!("borland/bgi_files.h"), own!("borland/cabs.h"), own!("borland/character_table.h"),
    own!("borland/coprocessor.h"), own!("borland/devices.h"), own!("borland/disks.h"),
    own!("borland/errors.h"), own!("borland/far_strings.h"), own!("borland/files.h"),
    own!("borland/heap.h"), own!("borland/math_errors.h"), own!("borland/matherr.h"),
    own!("borland/matherrl.h"), own!("borland/paths.h"), own!("borland/programs.h"),
    own!("borland/psp.h"), own!("borland/segments.h"), own!("borland/system.h"),
    own!("borland/version.h"),
];
