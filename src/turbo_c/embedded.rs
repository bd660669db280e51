//! The headers and the runtime that are built into the binary.

use std::path::Path;
use std::{fs, io};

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

/// What `include/graphics.h` shares with the built-in compiler.
pub(super) const SHARED: [(&str, &str); 2] = [
    ("include/_graphics.h", include_str!("../library/include/_graphics.h")),
    ("include/_winbgim.h", include_str!("../library/include/_winbgim.h")),
];

pub(super) const GRAPHICS_HEADERS: &str = "graphics.h winbgim.h";

/// The stream headers from before standard C++, with the names that DOS cut them down to.
pub(super) const OLD_STREAM_HEADERS: &str =
    "fstream.h iomanip.h iostream.h istream.h ostream.h stream.h strstrea.h";

/// Other headers whose content the prelude has, or that hold nothing of use here.
const HEADERS: &str = "alloc.h assert.h bios.h conio.h conio2.h conio.c ctype.h dir.h direct.h \
    dos.h errno.h fcntl.h float.h io.h limits.h locale.h malloc.h math.h mem.h memory.h \
    mmsystem.h new.h pch.h process.h pthread.h sdkddkver.h setjmp.h share.h signal.h stat.h \
    stdafx.h stdarg.h stdbool.h stddef.h stdint.h stdio.h stdlib.h string.h synchapi.h \
    targetver.h tchar.h time.h timeb.h types.h unistd.h values.h wchar.h winbase.h wincon.h \
    windef.h windows.h windowsx.h winnt.h winuser.h";

/// Whether the prelude makes a header of this name, in lower case, unnecessary.
pub(super) fn stands_in_for(header: &str) -> bool {
    [HEADERS, OLD_STREAM_HEADERS, GRAPHICS_HEADERS].iter().any(|list| is_among(header, list))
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
