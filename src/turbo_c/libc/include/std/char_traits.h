#pragma provides char_traits traits_type
#pragma once
#include <std/text.h>

template <class C> struct char_traits {
    typedef C char_type;
    typedef int int_type;
    static constexpr int eof() { return -1; }
    static constexpr bool eq(C a, C b) { return a == b; }
    static constexpr int to_int_type(C character) {
        return sizeof(C) == 1 ? character & 255 : character;
    }
    static constexpr C to_char_type(int number) { return number; }
    static size_t length(const C *text) { return __length(text); }
    static int compare(const C *a, const C *b, size_t count) {
        return __compare_text(sizeof(C), a, count, b, count);
    }
    static C *copy(C *to, const C *from, size_t count) {
        return (C *)memmove(to, from, count * sizeof(C));
    }
};
