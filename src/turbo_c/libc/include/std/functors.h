#pragma provides less_equal greater_equal not_equal_to plus minus multiplies divides modulus negate
#pragma provides logical_and logical_or logical_not bit_and bit_or bit_xor not_fn unary_function
#pragma provides binary_function bind1st bind2nd ptr_fun not1
/* The other operators as objects, and the adaptors of older textbooks. */
#pragma once
#include <std/ordering.h>

__FUNCTOR(less_equal, bool, <=)
__FUNCTOR(greater_equal, bool, >=)
__FUNCTOR(not_equal_to, bool, !=)
__FUNCTOR(logical_and, bool, &&)
__FUNCTOR(logical_or, bool, ||)
__FUNCTOR(plus, T, +)
__FUNCTOR(minus, T, -)
__FUNCTOR(multiplies, T, *)
__FUNCTOR(divides, T, /)
__FUNCTOR(modulus, T, %)
__FUNCTOR(bit_and, T, &)
__FUNCTOR(bit_or, T, |)
__FUNCTOR(bit_xor, T, ^)

template <class T> struct negate {
    T operator()(const T &value) const { return -value; }
};
template <class T> struct logical_not {
    bool operator()(const T &value) const { return !value; }
};

template <class Argument, class Result> struct unary_function {
    typedef Argument argument_type;
    typedef Result result_type;
};
template <class First, class Second, class Result> struct binary_function {
    typedef First first_argument_type;
    typedef Second second_argument_type;
    typedef Result result_type;
};

template <class Test> struct __negated {
    Test test;
    template <class... Args> bool operator()(Args &&...args) const { return !test(args...); }
};
template <class Test> __negated<Test> not_fn(Test test) { return {test}; }
template <class Test> __negated<Test> not1(Test test) { return {test}; }
template <class Function> Function ptr_fun(Function function) { return function; }

template <class Function, class T> struct __with_first {
    Function function;
    T first;
    template <class X> auto operator()(const X &second) const { return function(first, second); }
};
template <class Function, class T> struct __with_second {
    Function function;
    T second;
    template <class X> auto operator()(const X &first) const { return function(first, second); }
};
template <class Function, class T> __with_first<Function, T> bind1st(Function function, T first) {
    return {function, first};
}
template <class Function, class T>
__with_second<Function, T> bind2nd(Function function, T second) {
    return {function, second};
}
