#pragma provides make_heap push_heap pop_heap sort_heap is_heap is_heap_until
/* Binary heaps. Equal elements come out in the order that g++ gives. */
#pragma once
#include <std/iterator.h>

/* Fills the hole with `value`, or with its parents up to `top` while those are less. */
template <class It, class T, class Less>
void __rise(It heap, ptrdiff_t hole, ptrdiff_t top, T &value, Less &less) {
    while (hole > top) {
        ptrdiff_t parent = (hole - 1) >> 1;
        if (!less(heap[parent], value)) break;
        heap[hole] = static_cast<T &&>(heap[parent]);
        hole = parent;
    }
    heap[hole] = static_cast<T &&>(value);
}

/* The hole goes all the way down and `value` rises from there, which takes fewer comparisons. */
template <class It, class T, class Less>
void __sink(It heap, ptrdiff_t top, ptrdiff_t size, T &value, Less &less) {
    ptrdiff_t hole = top;
    for (ptrdiff_t child = 2 * hole + 1; child < size; child = 2 * hole + 1) {
        if (child + 1 < size && !less(heap[child + 1], heap[child])) child++;
        heap[hole] = static_cast<T &&>(heap[child]);
        hole = child;
    }
    __rise(heap, hole, top, value, less);
}

/* Puts the top of the heap at `outside`, and what was there into the heap. */
template <class It, class Less>
void __exchange_top(It heap, ptrdiff_t size, ptrdiff_t outside, Less &less) {
    typedef __value_of<It> T;
    T value = static_cast<T &&>(heap[outside]);
    heap[outside] = static_cast<T &&>(heap[0]);
    __sink(heap, 0, size, value, less);
}

template <class It, class Less> void __make_heap(It heap, ptrdiff_t size, Less &less) {
    typedef __value_of<It> T;
    for (ptrdiff_t top = size / 2 - 1; top >= 0; top--) {
        T value = static_cast<T &&>(heap[top]);
        __sink(heap, top, size, value, less);
    }
}
template <class It, class Less> void __push_heap(It heap, ptrdiff_t size, Less &less) {
    typedef __value_of<It> T;
    if (size < 1) return;
    T value = static_cast<T &&>(heap[size - 1]);
    __rise(heap, size - 1, 0, value, less);
}
template <class It, class Less> void __pop_heap(It heap, ptrdiff_t size, Less &less) {
    if (size > 1) __exchange_top(heap, size - 1, size - 1, less);
}
template <class It, class Less> void __sort_heap(It heap, ptrdiff_t size, Less &less) {
    for (; size > 1; size--) __pop_heap(heap, size, less);
}

#define __HEAP_ALGORITHM(name) \
    template <class It, class Less = __less> void name(It first, It last, Less less = Less()) { \
        auto heap = __unchecked(first); \
        __##name(heap, __unchecked(last) - heap, less); \
    }
__HEAP_ALGORITHM(make_heap)
__HEAP_ALGORITHM(push_heap)
__HEAP_ALGORITHM(pop_heap)
__HEAP_ALGORITHM(sort_heap)

template <class It, class Less = __less> It is_heap_until(It first, It last, Less less = Less()) {
    for (ptrdiff_t child = 1; child < last - first; child++)
        if (less(first[(child - 1) / 2], first[child])) return first + child;
    return last;
}
template <class It, class Less = __less> bool is_heap(It first, It last, Less less = Less()) {
    return std::is_heap_until(first, last, less) == last;
}
