#pragma provides tuple make_tuple tie forward_as_tuple tuple_cat tuple_size tuple_size_v
#pragma provides tuple_element tuple_element_t get ignore apply index_sequence integer_sequence
#pragma provides make_index_sequence index_sequence_for make_from_tuple piecewise_construct
/* A tuple is its first element and a tuple of the rest. */
#pragma once
#include <std/pair.h>

template <class... Types> class tuple;

template <> class tuple<> {
  public:
    template <class Other> void __assign(Other &&) {}
};

template <class Head, class... Rest> class tuple<Head, Rest...> {
  public:
    static const int __tuple_size = 1 + sizeof...(Rest);
    Head __head;
    tuple<Rest...> __rest;

    tuple() : __head(), __rest() {}
    tuple(const Head &head, const Rest &...rest) : __head(head), __rest(rest...) {}
    template <class X, class... Others, class = __if<sizeof...(Others) == sizeof...(Rest)>,
              class = __if_converts<X, Head>>
    tuple(X &&head, Others &&...rest)
        : __head(static_cast<X &&>(head)), __rest(static_cast<Others &&>(rest)...) {}
    template <class X, class... Others, class = __if<sizeof...(Others) == sizeof...(Rest)>>
    tuple(const tuple<X, Others...> &other) : __head(other.__head), __rest(other.__rest) {}
    template <class A, class B>
    tuple(const pair<A, B> &other) : __head(other.first), __rest(other.second) {}
    tuple(const tuple &) = default;
    tuple(tuple &&) = default;

    /* A tuple of references assigns to what they refer to. */
    template <class Other> void __assign(Other &&other) {
        __head = static_cast<Other &&>(other).__head;
        __rest.__assign(static_cast<Other &&>(other).__rest);
    }
    tuple &operator=(const tuple &other) { return __assign(other), *this; }
    tuple &operator=(tuple &&other) { return __assign(static_cast<tuple &&>(other)), *this; }
    template <class... Others> tuple &operator=(const tuple<Others...> &other) {
        return __assign(other), *this;
    }
    template <class A, class B> tuple &operator=(const pair<A, B> &other) {
        __head = other.first;
        __rest.__head = other.second;
        return *this;
    }
    void swap(tuple &other) { std::swap(*this, other); }
};
template <class... Types> tuple(Types...) -> tuple<Types...>;

bool operator==(const tuple<> &, const tuple<> &) { return true; }
bool operator<(const tuple<> &, const tuple<> &) { return false; }
template <class... A, class... B> bool operator==(const tuple<A...> &a, const tuple<B...> &b) {
    return a.__head == b.__head && a.__rest == b.__rest;
}
template <class... A, class... B> bool operator<(const tuple<A...> &a, const tuple<B...> &b) {
    return a.__head < b.__head || (!(b.__head < a.__head) && a.__rest < b.__rest);
}
__OTHER_COMPARISONS((class... A, class... B), (const tuple<A...> &), (const tuple<B...> &))

template <class T, size_t Count> struct array;

template <class T> struct tuple_size;
template <class T> struct tuple_size<const T> : tuple_size<T> {};
template <class... Types>
struct tuple_size<tuple<Types...>> : integral_constant<size_t, sizeof...(Types)> {};
template <class A, class B> struct tuple_size<pair<A, B>> : integral_constant<size_t, 2> {};
template <class T, size_t Count>
struct tuple_size<array<T, Count>> : integral_constant<size_t, Count> {};
template <class T> constexpr size_t tuple_size_v = tuple_size<T>::value;

/* Besides its type, each of these knows how to reach the element. */
template <size_t Index, class T> struct tuple_element;
template <size_t Index, class T> struct tuple_element<Index, const T> {
    typedef const typename tuple_element<Index, T>::type type;
    static type &__of(const T &whole) { return tuple_element<Index, T>::__of((T &)whole); }
};
template <class Head, class... Rest> struct tuple_element<0, tuple<Head, Rest...>> {
    typedef Head type;
    static type &__of(tuple<Head, Rest...> &whole) { return whole.__head; }
};
template <size_t Index, class Head, class... Rest>
struct tuple_element<Index, tuple<Head, Rest...>> {
    typedef tuple_element<Index - 1, tuple<Rest...>> __inner;
    typedef typename __inner::type type;
    static type &__of(tuple<Head, Rest...> &whole) { return __inner::__of(whole.__rest); }
};
template <class A, class B> struct tuple_element<0, pair<A, B>> {
    typedef A type;
    static type &__of(pair<A, B> &whole) { return whole.first; }
};
template <class A, class B> struct tuple_element<1, pair<A, B>> {
    typedef B type;
    static type &__of(pair<A, B> &whole) { return whole.second; }
};
template <size_t Index, class T, size_t Count> struct tuple_element<Index, array<T, Count>> {
    typedef T type;
    static type &__of(array<T, Count> &whole) { return whole[Index]; }
};
template <size_t Index, class T> using tuple_element_t = typename tuple_element<Index, T>::type;

template <size_t Index, class T> typename tuple_element<Index, T>::type &get(T &whole) {
    return tuple_element<Index, T>::__of(whole);
}
template <size_t Index, class T> typename tuple_element<Index, T>::type &&get(T &&whole) {
    typedef tuple_element<Index, T> Element;
    return static_cast<typename Element::type &&>(Element::__of(whole));
}

template <class T, class... Types> struct __index_of_type;
template <class T, class... Rest>
struct __index_of_type<T, T, Rest...> : integral_constant<size_t, 0> {};
template <class T, class Head, class... Rest>
struct __index_of_type<T, Head, Rest...>
    : integral_constant<size_t, 1 + __index_of_type<T, Rest...>::value> {};
template <class T, class... Types> T &get(tuple<Types...> &whole) {
    return std::get<__index_of_type<T, Types...>::value>(whole);
}
template <class T, class... Types> const T &get(const tuple<Types...> &whole) {
    return std::get<__index_of_type<T, Types...>::value>(whole);
}

template <class... Types> tuple<__kept<Types>...> make_tuple(Types &&...values) {
    return tuple<__kept<Types>...>(static_cast<Types &&>(values)...);
}
template <class... Types> tuple<Types &...> tie(Types &...objects) {
    return tuple<Types &...>(objects...);
}
template <class... Types> tuple<Types &&...> forward_as_tuple(Types &&...values) {
    return tuple<Types &&...>(static_cast<Types &&>(values)...);
}

struct __ignored {
    template <class T> const __ignored &operator=(const T &) const { return *this; }
};
const __ignored ignore = {};

template <class T, T... Values> struct integer_sequence {
    static constexpr size_t size() { return sizeof...(Values); }
};
template <size_t... Values> using index_sequence = integer_sequence<size_t, Values...>;
template <size_t Count, size_t... Values>
struct __count_up : __count_up<Count - 1, Count - 1, Values...> {};
template <size_t... Values> struct __count_up<0, Values...> {
    typedef integer_sequence<size_t, Values...> type;
};
template <size_t Count> using make_index_sequence = typename __count_up<Count>::type;
template <class... Types> using index_sequence_for = make_index_sequence<sizeof...(Types)>;
template <class Tuple>
using __indexes_of = make_index_sequence<tuple_size<typename decay<Tuple>::type>::value>;

template <class Function, class Tuple, size_t... Indexes>
decltype(auto) __apply(Function &function, Tuple &&values, integer_sequence<size_t, Indexes...>) {
    return function(std::get<Indexes>(static_cast<Tuple &&>(values))...);
}
template <class Function, class Tuple> decltype(auto) apply(Function &&function, Tuple &&values) {
    return __apply(function, static_cast<Tuple &&>(values), __indexes_of<Tuple>());
}

template <class T> struct __maker {
    template <class... Args> T operator()(Args &&...args) const {
        return T(static_cast<Args &&>(args)...);
    }
};
template <class T, class Tuple> T make_from_tuple(Tuple &&values) {
    return std::apply(__maker<T>(), static_cast<Tuple &&>(values));
}
const piecewise_construct_t piecewise_construct = {};

template <class A, class B, size_t... InA, size_t... InB>
auto __join(const A &a, const B &b, integer_sequence<size_t, InA...>,
            integer_sequence<size_t, InB...>) {
    return std::make_tuple(std::get<InA>(a)..., std::get<InB>(b)...);
}
template <class A> A tuple_cat(const A &a) { return a; }
template <class A, class B, class... Rest>
auto tuple_cat(const A &a, const B &b, const Rest &...rest) {
    return std::tuple_cat(__join(a, b, __indexes_of<A>(), __indexes_of<B>()), rest...);
}

template <class... Types> tuple(Types...) -> tuple<Types...>;
