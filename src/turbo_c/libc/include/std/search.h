#pragma provides all_of any_of none_of for_each for_each_n find find_if find_if_not find_first_of
#pragma provides find_end adjacent_find count count_if mismatch equal search search_n
#pragma provides lexicographical_compare min_element max_element minmax_element minmax
/* The algorithms that only read a range. */
#pragma once
#include <std/iterator.h>
#include <std/pair.h>
#include <std/plain_data.h>

template <class It, class Action> Action for_each(It first, It last, Action action) {
    for (; first != last; ++first) action(*first);
    return action;
}
template <class It, class Action> It for_each_n(It first, ptrdiff_t count, Action action) {
    for (; count > 0; count--, ++first) action(*first);
    return first;
}

template <class It, class T> It find(It first, It last, const T &value) {
    while (first != last && !(*first == value)) ++first;
    return first;
}
template <class It, class Test> It find_if(It first, It last, Test test) {
    while (first != last && !test(*first)) ++first;
    return first;
}
template <class It, class Test> It find_if_not(It first, It last, Test test) {
    while (first != last && test(*first)) ++first;
    return first;
}
template <class It, class Test> bool all_of(It first, It last, Test test) {
    return std::find_if_not(first, last, test) == last;
}
template <class It, class Test> bool any_of(It first, It last, Test test) {
    return std::find_if(first, last, test) != last;
}
template <class It, class Test> bool none_of(It first, It last, Test test) {
    return std::find_if(first, last, test) == last;
}

template <class It, class T> ptrdiff_t count(It first, It last, const T &value) {
    ptrdiff_t count = 0;
    for (; first != last; ++first)
        if (*first == value) count++;
    return count;
}
template <class It, class Test> ptrdiff_t count_if(It first, It last, Test test) {
    ptrdiff_t count = 0;
    for (; first != last; ++first)
        if (test(*first)) count++;
    return count;
}

template <class It, class Same = __equal> It adjacent_find(It first, It last, Same same = Same()) {
    if (first == last) return last;
    for (It next = first; ++next != last; first = next)
        if (same(*first, *next)) return first;
    return last;
}
template <class It, class Set, class Same = __equal>
It find_first_of(It first, It last, Set set, Set set_last, Same same = Same()) {
    for (; first != last; ++first)
        for (Set at = set; at != set_last; ++at)
            if (same(*first, *at)) return first;
    return last;
}

template <class A, class B, class Same = __equal>
pair<A, B> mismatch(A a, A a_last, B b, B b_last, Same same = Same()) {
    for (; a != a_last && b != b_last && same(*a, *b); ++a) ++b;
    return pair<A, B>(a, b);
}
template <class A, class B, class Same = __equal, class = __if<!is_same<B, Same>::value>>
pair<A, B> mismatch(A a, A a_last, B b, Same same = Same()) {
    if constexpr (__are_plain_data<A, B> && is_same<Same, __equal>::value) {
        typedef __value_of<A> T;
        if constexpr (is_same<T, __value_of<B>>::value && __is_integral(T)) {
            ptrdiff_t count = a_last - a;
            auto left = count > 0 ? __plain_data(a, count) : nullptr;
            auto right = left ? __plain_data(b, count) : nullptr;
            if (right) return __same_items(left, right, count);
        }
    }
    for (; a != a_last && same(*a, *b); ++a) ++b;
    return pair<A, B>(a, b);
}
template <class A, class B, class Same = __equal>
bool equal(A a, A a_last, B b, B b_last, Same same = Same()) {
    pair<A, B> ends = std::mismatch(a, a_last, b, b_last, same);
    return ends.first == a_last && ends.second == b_last;
}
template <class A, class B, class Same = __equal, class = __if<!is_same<B, Same>::value>>
bool equal(A a, A a_last, B b, Same same = Same()) {
    for (; a != a_last && same(*a, *b); ++a) ++b;
    return a == a_last;
}
template <class A, class B, class Less = __less>
bool lexicographical_compare(A a, A a_last, B b, B b_last, Less less = Less()) {
    for (; a != a_last && b != b_last; ++a, ++b) {
        if (less(*a, *b)) return true;
        if (less(*b, *a)) return false;
    }
    return b != b_last;
}

template <class It, class Part, class Same = __equal>
It search(It first, It last, Part part, Part part_last, Same same = Same()) {
    for (; first != last; ++first)
        if (std::mismatch(first, last, part, part_last, same).second == part_last) break;
    return first;
}
template <class It, class Part, class Same = __equal>
It find_end(It first, It last, Part part, Part part_last, Same same = Same()) {
    It found = last;
    if (part == part_last) return last;
    for (; (first = std::search(first, last, part, part_last, same)) != last; ++first)
        found = first;
    return found;
}
template <class It, class T, class Same = __equal>
It search_n(It first, It last, ptrdiff_t count, const T &value, Same same = Same()) {
    It start = first;
    for (ptrdiff_t run = 0; run < count;) {
        if (first == last) return last;
        run = same(*first, value) ? run + 1 : 0;
        ++first;
        if (run == 0) start = first;
    }
    return start;
}

template <class It, class Less = __less> It min_element(It first, It last, Less less = Less()) {
    It best = first;
    if (first == last) return last;
    while (++first != last)
        if (less(*first, *best)) best = first;
    return best;
}
template <class It, class Less = __less> It max_element(It first, It last, Less less = Less()) {
    It best = first;
    if (first == last) return last;
    while (++first != last)
        if (less(*best, *first)) best = first;
    return best;
}
/* Of several greatest elements it gives the last. */
template <class It, class Less = __less>
pair<It, It> minmax_element(It first, It last, Less less = Less()) {
    pair<It, It> best(first, first);
    if (first == last) return best;
    while (++first != last) {
        if (less(*first, *best.first)) best.first = first;
        if (!less(*first, *best.second)) best.second = first;
    }
    return best;
}
template <class T, class Less = __less>
pair<T, T> minmax(const T &a, const T &b, Less less = Less()) {
    return less(b, a) ? pair<T, T>(b, a) : pair<T, T>(a, b);
}
template <class T> pair<T, T> minmax(initializer_list<T> values) {
    auto best = std::minmax_element(values.begin(), values.end());
    return pair<T, T>(*best.first, *best.second);
}
