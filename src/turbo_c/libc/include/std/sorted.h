#pragma provides lower_bound upper_bound equal_range binary_search partition_point merge includes
#pragma provides set_union set_intersection set_difference set_symmetric_difference
/* The algorithms for ranges that are in order. */
#pragma once
#include <std/copy.h>
#include <std/pair.h>

template <class It, class Test> It partition_point(It first, It last, Test test) {
    auto start = __unchecked(first);
    auto low = start;
    for (ptrdiff_t count = std::distance(low, __unchecked(last)); count > 0;) {
        ptrdiff_t half = count >> 1;
        auto middle = low;
        __advance(middle, half, 0);
        if (test(*middle)) {
            low = ++middle;
            count -= half + 1;
        } else {
            count = half;
        }
    }
    return std::next(first, std::distance(start, low));
}
template <class It, class T, class Less = __less>
It lower_bound(It first, It last, const T &value, Less less = Less()) {
    auto is_before = [&](__if_iterator<It> element) -> bool { return less(element, value); };
    return std::partition_point(first, last, is_before);
}
template <class It, class T, class Less = __less>
It upper_bound(It first, It last, const T &value, Less less = Less()) {
    auto is_not_after = [&](__if_iterator<It> element) -> bool { return !less(value, element); };
    return std::partition_point(first, last, is_not_after);
}
template <class It, class T, class Less = __less>
pair<It, It> equal_range(It first, It last, const T &value, Less less = Less()) {
    first = std::lower_bound(first, last, value, less);
    return pair<It, It>(first, std::upper_bound(first, last, value, less));
}
template <class It, class T, class Less = __less>
bool binary_search(It first, It last, const T &value, Less less = Less()) {
    first = std::lower_bound(first, last, value, less);
    return first != last && !less(value, *first);
}

template <class A, class B, class Out, class Less = __less>
Out merge(A a, A a_last, B b, B b_last, Out to, Less less = Less()) {
    for (; a != a_last && b != b_last; ++to) {
        if (less(*b, *a)) *to = *b++;
        else *to = *a++;
    }
    return std::copy(b, b_last, std::copy(a, a_last, to));
}
template <class A, class B, class Less = __less>
bool includes(A a, A a_last, B b, B b_last, Less less = Less()) {
    for (; b != b_last; ++a) {
        if (a == a_last || less(*b, *a)) return false;
        if (!less(*a, *b)) ++b;
    }
    return true;
}

/* Walks two ranges, and copies the elements of the kinds that are `wanted`. */
enum { __ONLY_IN_A = 1, __ONLY_IN_B = 2, __IN_BOTH = 4 };
template <class A, class B, class Out, class Less>
Out __combine_sets(A a, A a_last, B b, B b_last, Out to, Less &less, int wanted) {
    while (a != a_last && b != b_last) {
        int kind = less(*a, *b) ? __ONLY_IN_A : less(*b, *a) ? __ONLY_IN_B : __IN_BOTH;
        if (kind & wanted & __ONLY_IN_B) *to++ = *b;
        else if (kind & wanted) *to++ = *a;
        if (kind != __ONLY_IN_B) ++a;
        if (kind != __ONLY_IN_A) ++b;
    }
    if (wanted & __ONLY_IN_A) to = std::copy(a, a_last, to);
    return wanted & __ONLY_IN_B ? std::copy(b, b_last, to) : to;
}
#define __SET_ALGORITHM(name, wanted) \
    template <class A, class B, class Out, class Less = __less> \
    Out name(A a, A a_last, B b, B b_last, Out to, Less less = Less()) { \
        return __combine_sets(a, a_last, b, b_last, to, less, wanted); \
    }
__SET_ALGORITHM(set_union, __ONLY_IN_A | __ONLY_IN_B | __IN_BOTH)
__SET_ALGORITHM(set_intersection, __IN_BOTH)
__SET_ALGORITHM(set_difference, __ONLY_IN_A)
__SET_ALGORITHM(set_symmetric_difference, __ONLY_IN_A | __ONLY_IN_B)
