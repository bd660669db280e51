#pragma provides bind placeholders
#pragma once
#include <std/invoke.h>
#include <std/tuple.h>

template <size_t Index> struct __placeholder {};
namespace placeholders {
const __placeholder<0> _1 = {};
const __placeholder<1> _2 = {};
const __placeholder<2> _3 = {};
const __placeholder<3> _4 = {};
const __placeholder<4> _5 = {};
const __placeholder<5> _6 = {};
}

/* What a bound argument stands for, in a call with the arguments `given`. */
template <class T, class Given> T &__unbind(T &value, Given &) { return value; }
template <class T, class Given> T &__unbind(reference_wrapper<T> &wrapper, Given &) {
    return wrapper.get();
}
template <size_t Index, class Given>
typename tuple_element<Index, Given>::type &__unbind(__placeholder<Index> &, Given &given) {
    return std::get<Index>(given);
}

template <class Function, class Indexes, class... Bound> struct __binder;
template <class Function, size_t... Indexes, class... Bound>
struct __binder<Function, integer_sequence<size_t, Indexes...>, Bound...> {
    mutable Function function;
    mutable tuple<Bound...> bound;

    template <class... Args> decltype(auto) operator()(Args &&...args) const {
        tuple<Args &...> given{args...};
        return __invoke(function, __unbind(std::get<Indexes>(bound), given)...);
    }
};

template <class Function, class... Bound>
__binder<Function, index_sequence_for<Bound...>, Bound...> bind(Function function, Bound... bound) {
    return {function, tuple<Bound...>(bound...)};
}
