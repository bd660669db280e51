#pragma provides remove remove_if remove_copy remove_copy_if replace replace_if replace_copy
#pragma provides replace_copy_if unique unique_copy partition partition_copy is_partitioned
/* The algorithms that pick elements out. */
#pragma once
#include <std/search.h>

template <class It, class Test> It remove_if(It first, It last, Test test) {
    It kept = first = std::find_if(first, last, test);
    if (first == last) return last;
    while (++first != last)
        if (!test(*first)) *kept++ = std::move(*first);
    return kept;
}
template <class It, class T> It remove(It first, It last, const T &value) {
    return std::remove_if(first, last, [&](__if_iterator<It> element) { return element == value; });
}
template <class In, class Out, class T> Out remove_copy(In first, In last, Out to, const T &value) {
    for (; first != last; ++first)
        if (!(*first == value)) *to++ = *first;
    return to;
}
template <class In, class Out, class Test>
Out remove_copy_if(In first, In last, Out to, Test test) {
    for (; first != last; ++first)
        if (!test(*first)) *to++ = *first;
    return to;
}

template <class It, class T> void replace(It first, It last, const T &old, const T &value) {
    for (; first != last; ++first)
        if (*first == old) *first = value;
}
template <class It, class Test, class T>
void replace_if(It first, It last, Test test, const T &value) {
    for (; first != last; ++first)
        if (test(*first)) *first = value;
}
template <class In, class Out, class T>
Out replace_copy(In first, In last, Out to, const T &old, const T &value) {
    for (; first != last; ++first, ++to) *to = *first == old ? value : *first;
    return to;
}
template <class In, class Out, class Test, class T>
Out replace_copy_if(In first, In last, Out to, Test test, const T &value) {
    for (; first != last; ++first, ++to) *to = test(*first) ? value : *first;
    return to;
}

template <class It, class Same = __equal> It unique(It first, It last, Same same = Same()) {
    It kept = first;
    if (first == last) return last;
    while (++first != last)
        if (!same(*kept, *first) && ++kept != first) *kept = std::move(*first);
    return ++kept;
}
template <class In, class Out, class Same = __equal>
Out unique_copy(In first, In last, Out to, Same same = Same()) {
    while (first != last) {
        __value_of<In> value = *first;
        *to++ = value;
        while (++first != last && same(value, *first)) {}
    }
    return to;
}

template <class It, class Test> It partition(It first, It last, Test test) {
    while ((first = std::find_if_not(first, last, test)) != last) {
        do {
            if (--last == first) return first;
        } while (!test(*last));
        swap(*first, *last);
        ++first;
    }
    return first;
}
template <class In, class Yes, class No, class Test>
pair<Yes, No> partition_copy(In first, In last, Yes yes, No no, Test test) {
    for (; first != last; ++first) {
        if (test(*first)) *yes++ = *first;
        else *no++ = *first;
    }
    return pair<Yes, No>(yes, no);
}
template <class It, class Test> bool is_partitioned(It first, It last, Test test) {
    return std::none_of(std::find_if_not(first, last, test), last, test);
}
