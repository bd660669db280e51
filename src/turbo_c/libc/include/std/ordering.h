#pragma provides less greater equal_to
/* The three operators as objects that containers use. */
#pragma once
#pragma modern

/* Without a type, as in `greater<>`, they take any. */
#define __FUNCTOR(name, Result, sign) \
    template <class T = void> struct name { \
        constexpr Result operator()(const T &a, const T &b) const { return a sign b; } \
    }; \
    template <> struct name<void> { \
        template <class A, class B> auto operator()(const A &a, const B &b) const { \
            return a sign b; \
        } \
    };

__FUNCTOR(less, bool, <)
__FUNCTOR(greater, bool, >)
__FUNCTOR(equal_to, bool, ==)
