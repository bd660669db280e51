//! The headers and the runtime that are built into the binary.

use std::path::Path;
use std::{fs, io};

use crate::turbo_c::sources::is_standard_header;

macro_rules! embed {
    ($($path:literal),* $(,)?) => { [$(($path, include_str!($path))),*] };
}

/// Each file's path and text.
pub(super) const FILES: [(&str, &str); 25] = embed![
    "include/conio.h",
    "include/cplusplus.h",
    "include/dos.h",
    "include/graphics.h",
    "include/iostream.h",
    "include/library.h",
    "include/prelude.h",
    "include/redirect.h",
    "include/streams.h",
    "include/system.h",
    "include/threads.h",
    "include/windows.h",
    "include/wintypes.h",
    "runtime/bridge.c",
    "runtime/conio.c",
    "runtime/dos.c",
    "runtime/files.c",
    "runtime/graphics.c",
    "runtime/printf.c",
    "runtime/runtime.c",
    "runtime/stdio.c",
    "runtime/stdlib.c",
    "runtime/tasks.c",
    "runtime/time.c",
    "runtime/windows.c",
];

/// The headers that it shares with the built-in compiler.
pub(super) const SHARED: [(&str, &str); 5] = [
    ("include/_colors.h", include_str!("../libc/include/_colors.h")),
    ("include/_conio.h", include_str!("../libc/include/_conio.h")),
    ("include/_win32.h", include_str!("../libc/include/_win32.h")),
    ("include/_graphics.h", include_str!("../libc/include/_graphics.h")),
    ("include/_winbgim.h", include_str!("../libc/include/_winbgim.h")),
];

pub(super) const GRAPHICS_HEADERS: &str = "graphics.h winbgim.h";

/// The stream headers from before standard C++, with the names that DOS cut them down to.
pub(super) const OLD_STREAM_HEADERS: &str =
    "fstream.h iomanip.h iostream.h istream.h ostream.h stream.h strstrea.h";

/// Whether the prelude makes a header of this name, in lower case, unnecessary.
pub(super) fn stands_in_for(header: &str) -> bool {
    let left_to_the_system = "complex.h constrea.h constream.h dirent.h inttypes.h search.h \
        semaphore.h stdc++.h stdiostr.h strings.h strstream.h termios.h wctype.h";
    is_standard_header(header) && !is_among(header, left_to_the_system)
}

/// Whether `word` is in a list with blanks between its words.
pub(super) fn is_among(word: &str, list: &str) -> bool {
    list.split_ascii_whitespace().any(|known| known == word)
}

pub(super) fn write_into(folder: &Path) -> io::Result<()> {
    fs::create_dir(folder.join("include"))?;
    fs::create_dir(folder.join("runtime"))?;
    FILES.iter().chain(&SHARED).try_for_each(|(path, text)| fs::write(folder.join(path), text))
}
