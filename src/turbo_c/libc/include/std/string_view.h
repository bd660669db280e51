#pragma provides string_view wstring_view basic_string_view
#pragma once
#include <std/text.h>

typedef basic_string_view<char> string_view;
typedef basic_string_view<wchar_t> wstring_view;

string_view operator""sv(const char *text, size_t size) { return string_view(text, size); }

#define __VIEW_COMPARISON(sign) \
    bool operator sign(string_view a, string_view b) { return a.compare(b) sign 0; } \
    bool operator sign(wstring_view a, wstring_view b) { return a.compare(b) sign 0; }
__VIEW_COMPARISON(==) __VIEW_COMPARISON(!=) __VIEW_COMPARISON(<) __VIEW_COMPARISON(>)
__VIEW_COMPARISON(<=) __VIEW_COMPARISON(>=)

template <class C> ostream &operator<<(ostream &stream, basic_string_view<C> text) {
    __put_sized_text(stream.__record(), text.data(), text.size());
    return stream;
}
