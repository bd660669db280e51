#pragma provides move forward exchange declval addressof as_const nullptr_t enable_if
#pragma provides conditional remove_reference remove_const decay is_same integral_constant
#pragma provides true_type false_type
/* What all other parts build on. */
#pragma once
#pragma modern
#include <stddef.h>
#include <std/initializer_list.h>
#include <std/swap.h>

typedef decltype(nullptr) nullptr_t;

template <class T, T Value> struct integral_constant {
    typedef T value_type;
    typedef integral_constant type;
    static constexpr T value = Value;
    constexpr operator T() const { return Value; }
    constexpr T operator()() const { return Value; }
};
typedef integral_constant<bool, true> true_type;
typedef integral_constant<bool, false> false_type;

template <class A, class B> struct is_same : false_type {};
template <class T> struct is_same<T, T> : true_type {};

template <bool Holds, class T = void> struct enable_if {};
template <class T> struct enable_if<true, T> { typedef T type; };
template <bool Holds, class Then, class Else> struct conditional { typedef Then type; };
template <class Then, class Else> struct conditional<false, Then, Else> { typedef Else type; };

template <class T> struct remove_reference { typedef T type; };
template <class T> struct remove_reference<T &> { typedef T type; };
template <class T> struct remove_reference<T &&> { typedef T type; };
template <class T> struct remove_const { typedef T type; };
template <class T> struct remove_const<const T> { typedef T type; };

template <class T> T &&declval() noexcept;

/* The type that a parameter gets when it is passed by value. */
template <class T> struct __passed { typedef T type; };
template <class T> struct __passed<const T> { typedef T type; };
template <class T, size_t Count> struct __passed<T[Count]> { typedef T *type; };
template <class T, size_t Count> struct __passed<const T[Count]> { typedef const T *type; };
template <class Result, class... Args> struct __passed<Result(Args...)> {
    typedef Result (*type)(Args...);
};
template <class T> struct decay : __passed<typename remove_reference<T>::type> {};

/* Each of these names a type only if its condition holds, and so takes a template out of the
 * overloads otherwise. */
template <class T> void __accept(T value);
template <bool Holds, class T = void> using __if = typename enable_if<Holds, T>::type;
template <class From, class To>
using __if_converts = decltype(__accept<To>(std::declval<From>()));
template <class T, class... Args>
using __if_makes = decltype(::new T(std::declval<Args>()...));
template <class It> using __if_iterator = decltype(*std::declval<It &>());

/* The type of an iterator's elements, from what its `*` gives. */
template <class T> struct __value_behind { typedef T type; };
template <class T> struct __value_behind<const T> { typedef T type; };
template <class It>
using __value_of =
    typename __value_behind<typename remove_reference<__if_iterator<It>>::type>::type;

template <class T> constexpr typename remove_reference<T>::type &&move(T &&value) noexcept {
    return static_cast<typename remove_reference<T>::type &&>(value);
}
template <class In, class Out> Out move(In first, In last, Out to) {
    for (; first != last; ++first, ++to) *to = std::move(*first);
    return to;
}
template <class T> constexpr T &&forward(typename remove_reference<T>::type &value) noexcept {
    return static_cast<T &&>(value);
}
template <class T> constexpr T &&forward(typename remove_reference<T>::type &&value) noexcept {
    return static_cast<T &&>(value);
}
template <class T> T *addressof(T &object) noexcept { return (T *)&(char &)object; }
template <class T> const T &as_const(T &object) noexcept { return object; }

template <class T, class New = T> T exchange(T &object, New &&value) {
    T old = static_cast<T &&>(object);
    object = static_cast<New &&>(value);
    return old;
}

/* What the algorithms compare with if they are given nothing. */
struct __less {
    template <class A, class B> bool operator()(A &&a, B &&b) const { return a < b; }
};
struct __equal {
    template <class A, class B> bool operator()(A &&a, B &&b) const { return a == b; }
};

/* The other four comparisons of a template that has == and <. `head` is its parameters and
 * `left` and `right` the operands' types, each in parentheses. */
#define __BARE(...) __VA_ARGS__
#define __COMPARISON(head, left, right, sign, result) \
    template <__BARE head> bool operator sign(__BARE left a, __BARE right b) { return result; }
#define __OTHER_COMPARISONS(head, left, right) \
    __COMPARISON(head, left, right, !=, !(a == b)) \
    __COMPARISON(head, left, right, >, b < a) \
    __COMPARISON(head, left, right, <=, !(b < a)) \
    __COMPARISON(head, left, right, >=, !(a < b))
