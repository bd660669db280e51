#pragma provides begin end cbegin cend rbegin rend size empty data
#pragma once
#include <std/iterator.h>

#define __BY_MEMBER(name) \
    template <class Range> auto name(Range &range) -> decltype(range.name()) { \
        return range.name(); \
    } \
    template <class Range> auto name(const Range &range) -> decltype(range.name()) { \
        return range.name(); \
    }
__BY_MEMBER(begin) __BY_MEMBER(end) __BY_MEMBER(rbegin) __BY_MEMBER(rend) __BY_MEMBER(size)
__BY_MEMBER(empty) __BY_MEMBER(data)

template <class T, size_t Count> constexpr T *begin(T (&items)[Count]) { return items; }
template <class T, size_t Count> constexpr T *end(T (&items)[Count]) { return items + Count; }
template <class T, size_t Count> constexpr T *data(T (&items)[Count]) { return items; }
template <class T, size_t Count> constexpr size_t size(const T (&)[Count]) { return Count; }
template <class T, size_t Count> reverse_iterator<T *> rbegin(T (&items)[Count]) {
    return reverse_iterator<T *>(items + Count);
}
template <class T, size_t Count> reverse_iterator<T *> rend(T (&items)[Count]) {
    return reverse_iterator<T *>(items);
}
template <class T> reverse_iterator<const T *> rbegin(initializer_list<T> list) {
    return reverse_iterator<const T *>(list.end());
}
template <class T> reverse_iterator<const T *> rend(initializer_list<T> list) {
    return reverse_iterator<const T *>(list.begin());
}
template <class Range> auto cbegin(const Range &range) { return std::begin(range); }
template <class Range> auto cend(const Range &range) { return std::end(range); }
