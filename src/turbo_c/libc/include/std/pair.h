#pragma provides pair make_pair
#pragma once
#include <std/core.h>

/* Asks for a pair whose second half is made from all the arguments after the first half. */
struct __in_parts {};
/* The same for both halves, each from a tuple. */
struct piecewise_construct_t {};
template <class T, class Tuple> T make_from_tuple(Tuple &&values);

template <class A, class B> struct pair {
    typedef A first_type;
    typedef B second_type;
    A first;
    B second;

    constexpr pair() : first(), second() {}
    constexpr pair(const A &a, const B &b) : first(a), second(b) {}
    template <class X = A, class Y = B, class = __if_makes<A, X>, class = __if_makes<B, Y>>
    constexpr pair(X &&a, Y &&b) : first(static_cast<X &&>(a)), second(static_cast<Y &&>(b)) {}
    template <class X, class Y, class = __if_makes<A, const X &>, class = __if_makes<B, const Y &>>
    constexpr pair(const pair<X, Y> &other) : first(other.first), second(other.second) {}
    template <class X, class Y, class = __if_makes<A, X>, class = __if_makes<B, Y>>
    constexpr pair(pair<X, Y> &&other)
        : first(static_cast<X &&>(other.first)), second(static_cast<Y &&>(other.second)) {}
    template <class X, class... Args>
    pair(__in_parts, X &&a, Args &&...args)
        : first(static_cast<X &&>(a)), second(static_cast<Args &&>(args)...) {}
    template <class X, class Y>
    pair(piecewise_construct_t, X a, Y b)
        : first(make_from_tuple<A>(std::move(a))), second(make_from_tuple<B>(std::move(b))) {}

    void swap(pair &other) { std::swap(*this, other); }
};

/* What `make_pair` and `make_tuple` hold for an argument: a copy, unless it is `ref(x)`. */
template <class T> class reference_wrapper;
template <class T> struct __unwrapped { typedef T type; };
template <class T> struct __unwrapped<reference_wrapper<T>> { typedef T &type; };
template <class T> using __kept = typename __unwrapped<typename decay<T>::type>::type;

template <class A, class B> constexpr pair<__kept<A>, __kept<B>> make_pair(A &&a, B &&b) {
    return pair<__kept<A>, __kept<B>>(static_cast<A &&>(a), static_cast<B &&>(b));
}

template <class A, class B> bool operator==(const pair<A, B> &a, const pair<A, B> &b) {
    return a.first == b.first && a.second == b.second;
}
template <class A, class B> bool operator<(const pair<A, B> &a, const pair<A, B> &b) {
    return a.first < b.first || (!(b.first < a.first) && a.second < b.second);
}
__OTHER_COMPARISONS((class A, class B), (const pair<A, B> &), (const pair<A, B> &))

template <class A, class B> pair(A, B) -> pair<A, B>;
