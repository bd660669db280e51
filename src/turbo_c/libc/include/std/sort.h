#pragma provides sort partial_sort partial_sort_copy nth_element is_sorted is_sorted_until
/* Musser's introsort. Its pivot and its threshold leave equal elements where g++ leaves them. No
 * loop leaves the range, even with a comparison such as <= that is no strict order. */
#pragma once
#include <std/heap.h>

template <class It, class Less> void __insertion_sort(It first, It last, Less &less) {
    typedef __value_of<It> T;
    if (first == last) return;
    for (It next = first + 1; next < last; ++next) {
        if (!less(*next, *(next - 1))) continue;
        T value = static_cast<T &&>(*next);
        It hole = next;
        do {
            *hole = static_cast<T &&>(*(hole - 1));
            --hole;
        } while (hole != first && less(value, *(hole - 1)));
        *hole = static_cast<T &&>(value);
    }
}

template <class It, class Less> It __median(It a, It b, It c, Less &less) {
    if (less(*a, *b)) return less(*b, *c) ? b : less(*a, *c) ? c : a;
    return less(*a, *c) ? a : less(*b, *c) ? c : b;
}

/* Returns a place before which no element is greater than any from there on. */
template <class It, class Less> It __split(It first, It last, Less &less) {
    swap(*first, *__median(first + 1, first + (last - first) / 2, last - 1, less));
    It left = first + 1;
    It right = last - 1;
    It end = right;
    while (true) {
        while (left < end && less(*left, *first)) ++left;
        while (first < right && less(*first, *right)) --right;
        if (!(left < right)) return left;
        swap(*left, *right);
        ++left;
        --right;
    }
}

/* Leaves the `count` least elements at the front, as a heap. */
template <class It, class Less>
void __select_least(It first, ptrdiff_t count, ptrdiff_t size, Less &less) {
    if (count == 0) return;
    __make_heap(first, count, less);
    for (ptrdiff_t i = count; i < size; i++)
        if (less(first[i], *first)) __exchange_top(first, count, i, less);
}

/* How many splits there may be before a heap takes over. */
int __depth_for(ptrdiff_t size) { return size > 1 ? 2 + __depth_for(size / 2) : 0; }

template <class It, class Less> void __introsort(It first, It last, int depth, Less &less) {
    while (last - first > 16) {
        if (depth-- == 0) {
            __make_heap(first, last - first, less);
            return __sort_heap(first, last - first, less);
        }
        It cut = __split(first, last, less);
        __introsort(cut, last, depth, less);
        last = cut;
    }
    __insertion_sort(first, last, less);
}

template <class It, class Less = __less> void sort(It first, It last, Less less = Less()) {
    auto from = __unchecked(first);
    auto to = __unchecked(last);
    __introsort(from, to, __depth_for(to - from), less);
}

template <class It, class Less = __less>
void partial_sort(It first, It middle, It last, Less less = Less()) {
    auto from = __unchecked(first);
    ptrdiff_t count = __unchecked(middle) - from;
    __select_least(from, count, __unchecked(last) - from, less);
    __sort_heap(from, count, less);
}

template <class In, class It, class Less = __less>
It partial_sort_copy(In first, In last, It to, It to_last, Less less = Less()) {
    ptrdiff_t count = 0;
    for (; first != last && to + count != to_last; ++first) to[count++] = *first;
    __make_heap(to, count, less);
    for (; first != last && count > 0; ++first) {
        __value_of<It> value = *first;
        if (less(value, *to)) __sink(to, 0, count, value, less);
    }
    __sort_heap(to, count, less);
    return to + count;
}

template <class It, class Less = __less>
void nth_element(It first, It nth, It last, Less less = Less()) {
    auto from = __unchecked(first);
    auto wanted = __unchecked(nth);
    auto to = __unchecked(last);
    if (wanted == to) return;
    for (int depth = __depth_for(to - from); to - from > 3; depth--) {
        if (depth == 0) {
            __select_least(from, wanted - from + 1, to - from, less);
            return swap(*from, *wanted);
        }
        auto cut = __split(from, to, less);
        if (wanted < cut) to = cut;
        else from = cut;
    }
    __insertion_sort(from, to, less);
}

template <class It, class Less = __less> It is_sorted_until(It first, It last, Less less = Less()) {
    if (first == last) return last;
    for (It before = first; ++first != last; before = first)
        if (less(*first, *before)) break;
    return first;
}
template <class It, class Less = __less> bool is_sorted(It first, It last, Less less = Less()) {
    return std::is_sorted_until(first, last, less) == last;
}
