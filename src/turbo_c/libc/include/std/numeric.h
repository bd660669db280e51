#pragma provides accumulate reduce inner_product partial_sum adjacent_difference iota
#pragma provides transform_reduce inclusive_scan exclusive_scan
#pragma once
#include <std/core.h>

struct __plus {
    template <class A, class B> auto operator()(A &&a, B &&b) const { return a + b; }
};
struct __minus {
    template <class A, class B> auto operator()(A &&a, B &&b) const { return a - b; }
};
struct __times {
    template <class A, class B> auto operator()(A &&a, B &&b) const { return a * b; }
};

template <class It, class T, class Add = __plus>
T accumulate(It first, It last, T sum, Add add = Add()) {
    for (; first != last; ++first) sum = add(sum, *first);
    return sum;
}
template <class It, class T = __value_of<It>, class Add = __plus>
T reduce(It first, It last, T sum = T(), Add add = Add()) {
    return std::accumulate(first, last, sum, add);
}
template <class A, class B, class T, class Add = __plus, class Multiply = __times>
T inner_product(A a, A a_last, B b, T sum, Add add = Add(), Multiply multiply = Multiply()) {
    for (; a != a_last; ++a, ++b) sum = add(sum, multiply(*a, *b));
    return sum;
}

template <class In, class Out, class Add = __plus>
Out partial_sum(In first, In last, Out to, Add add = Add()) {
    if (first == last) return to;
    __value_of<In> sum = *first;
    for (*to = sum; ++first != last; *++to = sum) sum = add(sum, *first);
    return ++to;
}
template <class In, class Out, class Subtract = __minus>
Out adjacent_difference(In first, In last, Out to, Subtract subtract = Subtract()) {
    if (first == last) return to;
    __value_of<In> before = *first;
    *to = before;
    while (++first != last) {
        __value_of<In> value = *first;
        *++to = subtract(value, before);
        before = value;
    }
    return ++to;
}

template <class It, class T> void iota(It first, It last, T value) {
    for (; first != last; ++first, ++value) *first = value;
}

template <class In, class T, class Combine, class Change>
T transform_reduce(In first, In last, T total, Combine combine, Change change) {
    for (; first != last; ++first) total = combine(std::move(total), change(*first));
    return total;
}
template <class A, class B, class T> T transform_reduce(A a, A a_last, B b, T total) {
    return std::inner_product(a, a_last, b, total);
}
template <class A, class B, class T, class Add, class Multiply>
T transform_reduce(A a, A a_last, B b, T total, Add add, Multiply multiply) {
    return std::inner_product(a, a_last, b, total, add, multiply);
}
template <class In, class Out, class... Combine>
Out inclusive_scan(In first, In last, Out to, Combine... combine) {
    return std::partial_sum(first, last, to, combine...);
}
template <class In, class Out, class T> Out exclusive_scan(In first, In last, Out to, T total) {
    for (; first != last; ++first, ++to) *to = std::exchange(total, total + *first);
    return to;
}
