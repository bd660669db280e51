//! Parts of the library that are read only if a program may need them.
//!
//! A part starts with lines of `#pragma provides NAME...`. A header that says
//! `#pragma offer "std/vector.h"` includes that part if the program spells one of those names.
//! A member, which is spelt after `.` or `->`, is provided as `.NAME`.

/// Whether the header is only for other headers to include. Programs include those of `sys` and
/// `bits`.
pub fn is_part(header: &str) -> bool {
    header.split_once('/').is_some_and(|(folder, _)| !matches!(folder, "sys" | "bits"))
}

/// Whether the header is one of standard C++, or a part of one.
pub(crate) fn is_standard(header: &str) -> bool {
    !header.contains('.') || header.starts_with("std/") || header.starts_with("bits/")
}

/// The names that a part provides. They are read from its text, so that a part which is not needed
/// is never cut into tokens.
pub(crate) fn provided(text: &str) -> impl Iterator<Item = &str> {
    text.lines()
        .map_while(|line| line.strip_prefix("#pragma provides ").or_else(|| lacked(line)))
        .flat_map(str::split_whitespace)
}

pub(crate) fn provides(text: &str, name: &str) -> bool {
    text.contains(name) && provided(text).any(|provided| provided == name)
}

/// A part that names something as missing is needed for that message.
fn lacked(line: &str) -> Option<&str> {
    line.strip_prefix("#pragma lacks ")?.split('"').next()
}

/// The parts that a header offers.
pub(crate) fn offered(text: &str) -> impl Iterator<Item = &str> {
    // Most headers offer nothing, and this is far quicker than going through their lines.
    let text = if text.contains("#pragma offer ") { text } else { "" };
    text.split("#pragma offer \"").skip(1).filter_map(|rest| rest.split('"').next())
}
