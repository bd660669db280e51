#pragma provides next_permutation prev_permutation is_permutation
#pragma once
#include <std/copy.h>
#include <std/search.h>

template <class It, class Less> bool __permute(It first, It last, Less &less) {
    if (first == last) return false;
    /* The longest tail that never rises is in its last order, so what is before it must grow. */
    It tail = last;
    for (--tail; tail != first; --tail) {
        It before = tail;
        if (!less(*--before, *tail)) continue;
        It greater = last;
        while (!less(*before, *--greater)) {}
        swap(*before, *greater);
        std::reverse(tail, last);
        return true;
    }
    std::reverse(first, last);
    return false;
}

template <class It, class Less = __less>
bool next_permutation(It first, It last, Less less = Less()) {
    return __permute(__unchecked(first), __unchecked(last), less);
}
template <class It, class Less = __less>
bool prev_permutation(It first, It last, Less less = Less()) {
    return std::next_permutation(first, last, [&](auto &&a, auto &&b) { return less(b, a); });
}

template <class A, class B> bool is_permutation(A a, A a_last, B b, B b_last) {
    if (std::distance(a, a_last) != std::distance(b, b_last)) return false;
    for (A at = a; at != a_last; ++at)
        if (std::count(a, a_last, *at) != std::count(b, b_last, *at)) return false;
    return true;
}
template <class A, class B> bool is_permutation(A a, A a_last, B b) {
    return std::is_permutation(a, a_last, b, std::next(b, std::distance(a, a_last)));
}
