//! The library's headers, by name.

/// A header with a file of its own.
macro_rules! own {
    ($name:expr) => {
        (
            $name,
            include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/src/turbo_c/libc/include/", $name)),
        )
    };
}

/// A header that only includes others.
macro_rules! alias {
    ($name:literal => $($other:literal),*) => {
        ($name, concat!($("#include <", $other, ">\n"),*))
    };
}

/// A header that Turbo C++ did not have. It includes the headers listed, and offers the parts of
/// `include/std` in brackets. After each `;` come a description, and the names of that kind that
/// the library lacks.
macro_rules! modern {
    (
        $name:literal => $($other:literal),* $([$($part:ident)+])?
        $(; $what:literal: $($lacked:ident)+)*
    ) => {
        ($name, concat!(
            "#pragma once\n#pragma modern\n",
            $("#include <", $other, ">\n",)*
            $($("#pragma offer \"std/", stringify!($part), ".h\"\n",)+)?
            $($("#pragma lacks ", stringify!($lacked), " \"", $what, "\"\n",)+)*
        ))
    };
}

// They come after the macros, which they use.
mod borland;
mod standard;
mod windows;

/// A header's name and its text.
type Header = (&'static str, &'static str);

/// When a program uses a name without including its header, the headers are searched in this order.
pub(super) const TABLE: &[Header] = &{
    let mut table = [("", ""); COUNT];
    let (mut group, mut rest) = (0, table.as_mut_slice());
    while group < GROUPS.len() {
        let (own, others) = rest.split_at_mut(GROUPS[group].len());
        own.copy_from_slice(GROUPS[group]);
        (group, rest) = (group + 1, others);
    }
    table
};

const GROUPS: [&[Header]; 4] = [COMMON, borland::TABLE, windows::TABLE, standard::TABLE];
const COUNT: usize = GROUPS[0].len() + GROUPS[1].len() + GROUPS[2].len() + GROUPS[3].len();

/// Those of C, Turbo C++ and POSIX.
#[rustfmt::skip]
const COMMON: &[Header] = &[
    own!("_start.h"),
    own!("stdio.h"),
    own!("conio.h"),
    own!("stdlib.h"), own!("string.h"), own!("math.h"),
    own!("ctype.h"), own!("time.h"), own!("dos.h"), own!("bios.h"), own!("alloc.h"),
    own!("assert.h"), own!("dir.h"), own!("dirent.h"), own!("errno.h"), own!("fcntl.h"),
    own!("float.h"),
    own!("io.h"), own!("limits.h"), own!("locale.h"), own!("process.h"), own!("search.h"),
    own!("setjmp.h"), own!("signal.h"), own!("stdarg.h"), own!("stddef.h"), own!("values.h"),
    own!("sys/stat.h"), own!("sys/timeb.h"), own!("sys/types.h"),
    own!("graphics.h"),
    own!("_abs.h"), own!("_calendar.h"), own!("_colors.h"),
    own!("_minmax.h"), own!("_ports.h"), own!("_registers.h"), own!("_search_files.h"),
    alias!("malloc.h" => "alloc.h"), alias!("mem.h" => "string.h"),
    alias!("memory.h" => "string.h"),
    alias!("direct.h" => "dir.h"), alias!("share.h" => "io.h"), alias!("stat.h" => "sys/stat.h"),
    alias!("timeb.h" => "sys/timeb.h"), alias!("types.h" => "sys/types.h"),

    // Turbo C++'s headers, also under the names that DOS cut to eight letters.
    own!("iostream.h"), own!("new.h"), own!("strstream.h"), own!("constream.h"), own!("complex.h"),
    own!("_streams.h"), own!("_manipulators.h"), own!("_file_streams.h"),
    alias!("iomanip.h" => "iostream.h", "_manipulators.h"),
    alias!("fstream.h" => "iostream.h", "_file_streams.h"),
    alias!("stdiostr.h" => "iostream.h", "stdio.h"),
    alias!("istream.h" => "iostream.h"), alias!("ostream.h" => "iostream.h"),
    alias!("stream.h" => "fstream.h", "iomanip.h"),
    alias!("strstrea.h" => "strstream.h"), alias!("constrea.h" => "constream.h"),

    // The display of the oled game.
    own!("oled.h"),

    // C99 and POSIX.
    own!("_modern.h"), own!("_math99.h"), own!("stdbool.h"), own!("stdint.h"), own!("inttypes.h"),
    own!("wchar.h"), own!("unistd.h"), own!("sys/time.h"), own!("gcc/bits.h"), own!("gcc/int128.h"),
    modern!("strings.h" => "string.h"), modern!("wctype.h" => "wchar.h"),
    own!("_threads.h"), own!("pthread.h"), own!("sched.h"), own!("semaphore.h"),
    own!("_terminal.h"), own!("termios.h"), own!("poll.h"), own!("sys/ioctl.h"), own!("sys/select.h"),
    own!("posix/fcntl.h"), own!("posix/signals.h"),
    alias!("sys/signal.h" => "signal.h"), alias!("sys/uio.h" => "unistd.h"),
    alias!("sys/poll.h" => "poll.h"), alias!("termio.h" => "sys/ioctl.h"),

];
