#pragma provides copy copy_if copy_n copy_backward move_backward fill fill_n generate generate_n
#pragma provides transform iter_swap swap_ranges reverse reverse_copy rotate rotate_copy
/* The algorithms that write a range, or turn it round. */
#pragma once
#include <std/iterator.h>
#include <std/plain_data.h>

template <class In, class Out> Out copy_backward(In first, In last, Out to) {
    if constexpr (__are_plain_data<In, Out>) {
        Out start = to - (last - first);
        if (__copy_plain_data(first, last - first, start)) return start;
    }
    while (first != last) *--to = *--last;
    return to;
}
template <class In, class Out> Out copy(In first, In last, Out to) {
    if constexpr (__are_plain_data<In, Out>) {
        if (__copy_plain_data(first, last - first, to)) return to + (last - first);
    }
    for (; first != last; ++first, ++to) *to = *first;
    return to;
}
template <class In, class Out, class Test> Out copy_if(In first, In last, Out to, Test test) {
    for (; first != last; ++first)
        if (test(*first)) *to++ = *first;
    return to;
}
/* It steps no further than it reads, since a step may take input. */
template <class In, class Out> Out copy_n(In first, ptrdiff_t count, Out to) {
    while (count > 0) {
        *to++ = *first;
        if (--count > 0) ++first;
    }
    return to;
}
template <class In, class Out> Out move_backward(In first, In last, Out to) {
    while (first != last) *--to = std::move(*--last);
    return to;
}

template <class It, class T> void fill(It first, It last, const T &value) {
    if constexpr (__has_plain_data<It>::value && !__is_class(__value_of<It>)) {
        ptrdiff_t count = last - first;
        if (auto items = count > __FEW_ITEMS ? __plain_data(first, count) : nullptr) {
            items[0] = value;
            return __repeat_first(items, count);
        }
    }
    auto end = __unchecked(last);
    for (auto at = __unchecked(first); at != end; ++at) *at = value;
}
template <class Out, class T> Out fill_n(Out to, ptrdiff_t count, const T &value) {
    if constexpr (__has_plain_data<Out>::value) {
        if (count > 0 && __plain_data(to, count)) {
            std::fill(to, to + count, value);
            return to + count;
        }
    }
    for (; count > 0; count--, ++to) *to = value;
    return to;
}
template <class It, class Make> void generate(It first, It last, Make make) {
    for (; first != last; ++first) *first = make();
}
template <class Out, class Make> Out generate_n(Out to, ptrdiff_t count, Make make) {
    for (; count > 0; count--, ++to) *to = make();
    return to;
}
template <class In, class Out, class Change>
Out transform(In first, In last, Out to, Change change) {
    for (; first != last; ++first, ++to) *to = change(*first);
    return to;
}
template <class A, class B, class Out, class Combine>
Out transform(A a, A a_last, B b, Out to, Combine combine) {
    for (; a != a_last; ++a, ++b, ++to) *to = combine(*a, *b);
    return to;
}

template <class A, class B> void iter_swap(A a, B b) { swap(*a, *b); }
template <class A, class B> B swap_ranges(A a, A a_last, B b) {
    for (; a != a_last; ++a, ++b) swap(*a, *b);
    return b;
}
template <class It> void reverse(It first, It last) {
    auto left = __unchecked(first);
    for (auto right = __unchecked(last); left != right && left != --right; ++left)
        swap(*left, *right);
}
template <class In, class Out> Out reverse_copy(In first, In last, Out to) {
    for (; first != last; ++to) *to = *--last;
    return to;
}
template <class It> It rotate(It first, It middle, It last) {
    std::reverse(first, middle);
    std::reverse(middle, last);
    std::reverse(first, last);
    return std::next(first, std::distance(middle, last));
}
template <class In, class Out> Out rotate_copy(In first, In middle, In last, Out to) {
    return std::copy(first, middle, std::copy(middle, last, to));
}
