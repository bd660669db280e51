//! The headers of standard C++, and the parts that they offer.

use super::Header;

#[rustfmt::skip]
pub(super) const TABLE: &[Header] = &[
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
