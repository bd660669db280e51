/* Ranges of plain data in memory, which are copied, filled and compared in native code. */
#pragma once
#include <std/core.h>
#include <string.h>

/* Where `count` elements from `at` on lie in memory, if they do and are plain data. It is
 * overloaded for a vector and a string, and gives null if they have fewer. */
template <class T, class = __if<__is_trivially_copyable(T)>> T *__plain_data(T *at, size_t) {
    return at;
}
template <class It, class = void> struct __has_plain_data : false_type {};
template <class It>
struct __has_plain_data<It, decltype((void)__plain_data(std::declval<It>(), 0))> : true_type {};

template <class A, class B>
constexpr bool __are_plain_data = __has_plain_data<A>::value && __has_plain_data<B>::value;

/* False if that cannot be done. The two ranges may overlap, as they may in g++. */
template <class In, class Out> bool __copy_plain_data(In from, ptrdiff_t count, Out to) {
    if constexpr (is_same<__value_of<In>, __value_of<Out>>::value) {
        auto source = count > 0 ? __plain_data(from, count) : nullptr;
        auto target = source ? __plain_data(to, count) : nullptr;
        if (target) memmove((void *)target, source, count * sizeof *source);
        return target;
    }
    return false;
}

/* For no more than these, a loop is quicker than `__repeat_first`. */
enum { __FEW_ITEMS = 48 };
template <class T> void __repeat_first(T *items, size_t count) {
    for (size_t done = 1; done < count; done *= 2) {
        size_t more = done < count - done ? done : count - done;
        memcpy((void *)(items + done), items, more * sizeof(T));
    }
}

template <class T> bool __same_items(const T *a, const T *b, size_t count) {
    if constexpr (__is_integral(T)) {
        return count == 0 || memcmp(a, b, count * sizeof(T)) == 0;
    } else {
        for (; count > 0; count--)
            if (!(*a++ == *b++)) return false;
        return true;
    }
}
