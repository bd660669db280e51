#pragma provides stable_sort stable_partition inplace_merge
/* The algorithms that keep equal elements in order, by setting some aside. */
#pragma once
#include <std/sort.h>
#include <std/vector.h>

template <class It, class T, class Less>
void __merge_halves(It first, It middle, It last, vector<T> &aside, Less &less) {
    aside.clear();
    for (It at = first; at != middle; ++at) aside.push_back(static_cast<T &&>(*at));
    T *left = aside.data();
    for (T *end = left + aside.size(); left != end; ++first) {
        if (middle != last && less(*middle, *left)) *first = static_cast<T &&>(*middle++);
        else *first = static_cast<T &&>(*left++);
    }
}

template <class It, class T, class Less>
void __merge_sort(It first, It last, vector<T> &aside, Less &less) {
    if (last - first <= 8) return __insertion_sort(first, last, less);
    It middle = first + (last - first) / 2;
    __merge_sort(first, middle, aside, less);
    __merge_sort(middle, last, aside, less);
    __merge_halves(first, middle, last, aside, less);
}

template <class It, class Less = __less> void stable_sort(It first, It last, Less less = Less()) {
    vector<__value_of<It>> aside;
    __merge_sort(__unchecked(first), __unchecked(last), aside, less);
}

template <class It, class Less = __less>
void inplace_merge(It first, It middle, It last, Less less = Less()) {
    vector<__value_of<It>> aside;
    __merge_halves(first, middle, last, aside, less);
}

template <class It, class Test> It stable_partition(It first, It last, Test test) {
    vector<__value_of<It>> aside;
    It kept = first;
    for (; first != last; ++first) {
        if (!test(*first)) {
            aside.push_back(std::move(*first));
            continue;
        }
        if (kept != first) *kept = std::move(*first);
        ++kept;
    }
    It to = kept;
    for (auto &&element : aside) *to++ = std::move(element);
    return kept;
}
