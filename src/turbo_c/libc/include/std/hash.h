#pragma provides hash
#pragma once
#include <std/core.h>

size_t __hash_bytes(const void *bytes, size_t size);

template <class C> class basic_string;
template <class C> class basic_string_view;
template <class T> class vector;

/* For integers, enums and pointers. A program specialises it for its own types. */
template <class T> struct hash {
    size_t operator()(const T &value) const {
        static_assert(!__is_class(T), "a `hash<{T}>`: write one, or use a `map` or a `set`");
        return (size_t)value;
    }
};
template <> struct hash<float> {
    size_t operator()(float value) const { return value ? __hash_bytes(&value, sizeof value) : 0; }
};
template <> struct hash<double> {
    size_t operator()(double value) const { return value ? __hash_bytes(&value, sizeof value) : 0; }
};
template <class C> struct hash<basic_string<C>> {
    size_t operator()(const basic_string<C> &text) const {
        return __hash_bytes(text.data(), text.size() * sizeof(C));
    }
};
template <class C> struct hash<basic_string_view<C>> {
    size_t operator()(basic_string_view<C> text) const {
        return __hash_bytes(text.data(), text.size() * sizeof(C));
    }
};
template <> struct hash<vector<bool>> {
    template <class Bits> size_t operator()(const Bits &bits) const {
        return __hash_bytes(bits.data(), bits.size());
    }
};
