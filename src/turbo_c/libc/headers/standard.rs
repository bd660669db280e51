//! The headers of standard C++, and the parts that they offer.

use super::Header;

/// A file of `include/std`.
macro_rules! part {
    ($name:ident) => {
        own!(concat!("std/", stringify!($name), ".h"))
    };
}

/// Of the headers that offer a part, the one that the standard names for it comes first.
#[rustfmt::skip]
pub(super) const TABLE: &[Header] = &[
    // C's.
    modern!("cassert" => "assert.h"), modern!("cctype" => "ctype.h"),
    modern!("cerrno" => "errno.h"), modern!("cfloat" => "float.h"),
    modern!("cinttypes" => "inttypes.h"), modern!("climits" => "limits.h"),
    modern!("clocale" => "locale.h"), modern!("cmath" => "math.h"),
    modern!("csetjmp" => "setjmp.h"), modern!("csignal" => "signal.h"),
    modern!("cstdarg" => "stdarg.h"), modern!("cstdbool" =>), modern!("cstddef" => "stddef.h"),
    modern!("cstdint" => "stdint.h"), modern!("cstdio" => "stdio.h"),
    modern!("cstdlib" => "stdlib.h"), modern!("cstring" => "string.h"),
    modern!("ctime" => "time.h"), modern!("cwchar" => "wchar.h"), modern!("cwctype" => "wchar.h"),
    modern!("ciso646" =>),

    // Strings and streams.
    modern!("string" => "_basics", "string.h", "stdio.h", "stdlib.h", "ctype.h"
        [string string_numbers string_view char_traits]),
    modern!("string_view" => "_basics" [string_view]),
    modern!("locale" => "string", "locale.h" [locale]),
    modern!("iostream" => "_streams.h", "string"
        [wide_streams locale stream_failure stream_iterators];
        "hexadecimal floats in streams": hexfloat),
    modern!("istream" => "iostream"), modern!("ostream" => "iostream"),
    modern!("ios" => "iostream"), modern!("iosfwd" => "iostream"),
    modern!("streambuf" => "iostream"),
    modern!("iomanip" => "iostream", "_manipulators.h" [quoted put_time]),
    modern!("fstream" => "iostream", "_file_streams.h"),
    modern!("sstream" => "iostream" [sstream]),
    own!("_standard_streams.h"),

    // Containers.
    modern!("vector" => "_basics" [vector]), modern!("array" => "_basics" [array]),
    modern!("deque" => "_basics" [deque]), modern!("list" => "_basics" [list]),
    modern!("forward_list" => "_basics" [forward_list]),
    modern!("map" => "tuple" [map]), modern!("set" => "tuple" [set]),
    modern!("unordered_map" => "tuple" [unordered_map]),
    modern!("unordered_set" => "tuple" [unordered_set]),
    modern!("stack" => "deque" [stack]),
    modern!("queue" => "deque", "vector", "tuple" [queue priority_queue]),
    modern!("bitset" => "string" [bitset]),

    // Algorithms and numbers.
    modern!("algorithm" => "_basics", "stdlib.h"
        [search copy remove sort stable sorted heap permutation shuffle gcd];
        "<ranges>": ranges views),
    modern!("numeric" => "_basics" [numeric gcd]),
    modern!("iterator" => "_basics" [iterator range_access inserters stream_iterators]),
    modern!("limits" => "float.h", "limits.h" [limits]),
    modern!("complex" => "iostream", "math.h" [complex]),
    modern!("random" => "string", "vector", "limits", "numeric", "tuple", "math.h", "stdint.h"
        [engines distributions]),

    // The rest.
    modern!("utility" => "_basics" [core swap pair tuple]),
    modern!("tuple" => "_basics" [tuple]), modern!("optional" => "_basics" [optional]),
    modern!("variant" => "_basics" [variant]), modern!("filesystem" => "fstream" [filesystem]),
    modern!("initializer_list" => [initializer_list]), modern!("compare" => [compare]),
    modern!("type_traits" => [core type_traits]),
    modern!("functional" => "algorithm", "array", "unordered_map", "vector"
        [function invoke bind ordering functors hash]),
    modern!("memory" => "tuple" [unique_ptr shared_ptr allocator]),
    modern!("stdexcept" => "exception", "string" [stdexcept]),
    modern!("ratio" => [ratio]), modern!("chrono" => "_basics", "ratio", "time.h" [chrono]),
    modern!("new" => [new]), modern!("exception" => [exception exception_ptr]),
    modern!("typeinfo" => [exception]), modern!("typeindex" => [type_index]),
    modern!("system_error" => "stdexcept" [system_error]),

    // Threads.
    modern!("thread" => "chrono" [thread this_thread]), modern!("atomic" => [atomic]),
    modern!("mutex" => "chrono" [mutex]), modern!("shared_mutex" => "mutex"),
    modern!("condition_variable" => "mutex" [condition_variable]),
    modern!("future" => "thread", "condition_variable", "atomic", "memory", "functional" [future]),

    // A program may include these, as long as it does not use them.
    modern!("regex" => "string"; "<regex>": regex wregex smatch regex_match regex_search),
    modern!("any" =>; "<any>": any any_cast),
    modern!("valarray" =>; "<valarray>": valarray), modern!("span" =>; "<span>": span),
    modern!("format" => "string"; "<format>": format),
    modern!("ranges" =>; "<ranges>": ranges views),
    modern!("coroutine" =>; "coroutines": coroutine_handle suspend_always suspend_never),
    modern!("numbers" =>; "<numbers>": numbers), modern!("execution" =>; "<execution>": execution),
    modern!("charconv" =>; "<charconv>": from_chars to_chars),
    modern!("concepts" =>; "concepts": integral floating_point same_as convertible_to),
    modern!("codecvt" => "locale"; "<codecvt>": wstring_convert codecvt_utf8 codecvt_utf8_utf16),

    // What most headers bring with them in other compilers, and programs have come to rely on.
    modern!("_basics" => "_minmax.h", "std/initializer_list.h"
        [core swap pair iterator range_access inserters copy ordering functors hash limits
        type_traits stdexcept exception_ptr new literals integers erase];
        "C++20": lerp midpoint ssize; "C++23": and_then or_else append_range resize_and_overwrite;
        "a rare member of a standard class": get_allocator value_comp max_bucket_count owner_before
        target_type getloc readsome register_callback widen xalloc iword pword pubsetbuf sputn sgetn
        snextc pubseekpos pubseekoff pubsync _Find_first _Find_next),
    modern!("bits/stdc++.h" => "iostream", "iomanip", "fstream", "sstream", "locale", "array",
        "list", "forward_list", "map", "set", "unordered_map", "unordered_set", "stack", "queue",
        "bitset", "algorithm", "iterator", "random", "utility", "optional", "type_traits",
        "functional", "memory", "stdexcept", "new", "typeinfo", "typeindex", "future", "complex",
        "charconv", "regex", "valarray", "variant", "filesystem", "cassert", "cerrno", "cfloat",
        "cinttypes", "climits", "cstdarg"),

    part!(adaptor), part!(allocator), part!(array), part!(atomic), part!(bind), part!(bitset),
    part!(char_traits), part!(chrono), part!(compare), part!(complex), part!(condition_variable),
    part!(container), part!(copy), part!(core), part!(deque), part!(distributions), part!(engines),
    part!(erase), part!(exception), part!(exception_ptr), part!(forward_list), part!(function),
    part!(functors), part!(future), part!(gcd), part!(hash), part!(heap), part!(index_iterator),
    part!(initializer_list), part!(inserters), part!(integers), part!(invoke), part!(iterator),
    part!(keyed), part!(limits), part!(links), part!(list), part!(literals), part!(locale),
    part!(map), part!(minmax), part!(mutex), part!(new), part!(numeric), part!(optional),
    part!(ordering), part!(pair), part!(permutation), part!(priority_queue), part!(put_time),
    part!(queue), part!(quoted), part!(range_access), part!(ratio), part!(remove), part!(search),
    part!(sequence), part!(set), part!(shared_ptr), part!(shuffle), part!(sort), part!(sorted),
    part!(sstream), part!(stable), part!(stack), part!(stdexcept), part!(stream_failure),
    part!(stream_iterators), part!(string), part!(string_numbers), part!(string_view), part!(swap),
    part!(system_error), part!(table), part!(text), part!(this_thread), part!(thread), part!(tree),
    part!(tuple), part!(type_index), part!(type_traits), part!(uniform), part!(unique_ptr),
    part!(unordered_map), part!(unordered_set), part!(vector), part!(wide_streams),
    part!(bit_reference), part!(block), part!(node), part!(variant), part!(path),
    part!(plain_data),
    part!(filesystem),
];
