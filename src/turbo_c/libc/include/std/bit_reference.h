/* What stands for an element of a vector<bool>. The elements have a byte each, but a copy of this
 * can still change its element, as the standard says. */
#pragma once
#include <std/core.h>

/* It is a template so that other vectors need not read it. */
template <class Bool> class __bit_reference {
    Bool *__target;

  public:
    explicit __bit_reference(Bool &bit) noexcept : __target(&bit) {}
    __bit_reference(const __bit_reference &) = default;

    operator bool() const noexcept { return *__target; }
    __bit_reference &operator=(bool value) noexcept { return *__target = value, *this; }
    __bit_reference &operator=(const __bit_reference &other) noexcept {
        return *__target = *other.__target, *this;
    }
    void flip() noexcept { *__target = !*__target; }

    friend void swap(__bit_reference a, __bit_reference b) { std::swap(*a.__target, *b.__target); }
    friend void swap(__bit_reference a, bool &b) { std::swap(*a.__target, b); }
    friend void swap(bool &a, __bit_reference b) { std::swap(a, *b.__target); }
};
template <class Bool> struct __value_behind<__bit_reference<Bool>> { typedef Bool type; };

template <class T> struct __vector_reference { typedef T &type; };
template <> struct __vector_reference<bool> { typedef __bit_reference<bool> type; };
