//! The library's headers, by name.

/// A header with a file of its own.
macro_rules! own {
    ($name:literal) => {
        ($name, include_str!(concat!("include/", $name)))
    };
}

/// A header that only includes others.
macro_rules! alias {
    ($name:literal => $($other:literal),*) => {
        ($name, concat!($("#include <", $other, ">\n"),*))
    };
}

/// A header that Turbo C++ did not have. It includes the headers listed. After each `;` come a
/// description, and the names of that kind that the library lacks.
macro_rules! modern {
    ($name:literal => $($other:literal),* $(; $what:literal: $($lacked:ident)+)*) => {
        ($name, concat!(
            "#pragma modern\n",
            $("#include <", $other, ">\n",)*
            $($("#pragma lacks ", stringify!($lacked), " \"", $what, "\"\n",)+)*
        ))
    };
}

/// When a program uses a name without including its header, the headers are searched in this order.
#[rustfmt::skip]
pub(super) const TABLE: &[(&str, &str)] = &[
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
    own!("wchar.h"), own!("unistd.h"), own!("sys/time.h"),
    modern!("strings.h" => "string.h"), modern!("wctype.h" => "wchar.h"),
    modern!("pthread.h" => "time.h";
        "threads": pthread_t pthread_attr_t pthread_mutex_t pthread_cond_t pthread_create
        pthread_exit pthread_self),
    modern!("semaphore.h" =>; "threads": sem_t),
    modern!("termios.h" =>; "the control of Unix terminals": termios tcgetattr tcsetattr),

    // Windows.
    own!("tchar.h"), own!("windows.h"), own!("_windows_ignored.h"),
    own!("_wintypes.h"), own!("winbgim.h"),
    modern!("conio2.h" => "conio.h"), modern!("conio.c" => "conio.h"),
    modern!("pch.h" => "stdio.h"), modern!("stdafx.h" => "stdio.h", "tchar.h"),
    modern!("sdkddkver.h" =>), modern!("targetver.h" =>),
    modern!("mmsystem.h" => "windows.h"), modern!("synchapi.h" => "windows.h"),
    modern!("winbase.h" => "windows.h"), modern!("wincon.h" => "windows.h"),
    modern!("windef.h" => "windows.h"), modern!("windowsx.h" => "windows.h"),
    modern!("winnt.h" => "windows.h"), modern!("winuser.h" => "windows.h"),

    // Standard C++.
    own!("_standard_streams.h"), own!("_algorithm.h"), own!("_numeric_limits.h"),
    modern!("iostream" => "_streams.h", "_standard_streams.h", "_algorithm.h", "string", "stdio.h",
        "stdlib.h", "ctype.h"; "wide streams": wcin wcerr; "locales": locale),
    modern!("istream" => "iostream"), modern!("ostream" => "iostream"),
    modern!("ios" => "iostream"),
    modern!("iomanip" => "iostream", "_manipulators.h"; "put_time": put_time),
    modern!("fstream" => "iostream", "_file_streams.h"; "wide streams": wifstream wofstream),
    modern!("limits" => "_numeric_limits.h"), modern!("new" => "new.h"),
    modern!("cassert" => "assert.h"), modern!("cctype" => "ctype.h"),
    modern!("cerrno" => "errno.h"),
    modern!("cfloat" => "float.h"), modern!("cinttypes" => "inttypes.h"),
    modern!("climits" => "limits.h"), modern!("clocale" => "locale.h"),
    modern!("cmath" => "math.h"),
    modern!("csetjmp" => "setjmp.h"), modern!("csignal" => "signal.h"),
    modern!("cstdarg" => "stdarg.h"), modern!("cstdbool" =>), modern!("cstddef" => "stddef.h"),
    modern!("cstdint" => "stdint.h"), modern!("cstdio" => "stdio.h"),
    modern!("cstdlib" => "stdlib.h"), modern!("cstring" => "string.h"),
    modern!("ctime" => "time.h"),
    modern!("cwchar" => "wchar.h"), modern!("cwctype" => "wchar.h"),
    modern!("string" => "string.h"; "std::string": string wstring to_string to_wstring stoi stod),
    modern!("algorithm" => "_algorithm.h";
        "the STL's algorithms": sort stable_sort reverse find find_if count count_if fill copy
        min_element max_element binary_search lower_bound upper_bound next_permutation shuffle
        random_shuffle for_each transform unique __gcd),
    modern!("numeric" =>; "the STL's algorithms": accumulate iota gcd lcm),
    modern!("utility" => "_algorithm.h"; "the STL": pair make_pair move),
    modern!("array" =>; "the STL": array), modern!("bitset" =>; "the STL": bitset),
    modern!("deque" =>; "the STL": deque), modern!("list" =>; "the STL": list),
    modern!("forward_list" =>; "the STL": forward_list),
    modern!("map" => "utility"; "the STL": map multimap),
    modern!("set" =>; "the STL": set multiset),
    modern!("unordered_map" => "utility"; "the STL": unordered_map),
    modern!("unordered_set" =>; "the STL": unordered_set),
    modern!("queue" => "deque"; "the STL": queue priority_queue),
    modern!("stack" =>; "the STL": stack),
    modern!("vector" => "utility"; "the STL": vector),
    modern!("tuple" =>; "the STL": tuple make_tuple tie),
    modern!("iterator" =>; "the STL": back_inserter ostream_iterator istream_iterator),
    modern!("functional" =>; "the STL": function bind greater less),
    modern!("memory" =>; "smart pointers": unique_ptr shared_ptr make_unique make_shared),
    modern!("sstream" => "iostream";
        "string streams": stringstream istringstream ostringstream wstringstream),
    modern!("locale" => "locale.h"; "locales": locale),
    modern!("exception" =>; "exceptions": exception),
    modern!("stdexcept" => "exception";
        "exceptions": runtime_error logic_error out_of_range invalid_argument),
    modern!("typeinfo" =>; "typeid": type_info),
    modern!("chrono" => "time.h"; "std::chrono": chrono chrono_literals),
    modern!("random" =>;
        "the generators of <random>": random_device mt19937 mt19937_64 default_random_engine
        uniform_int_distribution uniform_real_distribution),
    modern!("thread" => "chrono"; "threads": thread this_thread),
    modern!("mutex" =>; "threads": mutex recursive_mutex lock_guard unique_lock),
    modern!("atomic" =>; "threads": atomic atomic_bool atomic_int),
    modern!("bits/stdc++.h" => "iostream", "iomanip", "fstream", "sstream", "limits", "algorithm",
        "numeric", "vector", "map", "set", "unordered_map", "unordered_set", "queue", "stack",
        "list", "bitset", "thread", "random", "climits", "cfloat", "cassert", "cstdint"),
];
