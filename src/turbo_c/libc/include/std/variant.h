#pragma provides variant monostate bad_variant_access holds_alternative get_if variant_npos
#pragma provides variant_size variant_size_v variant_alternative_t
#pragma once
#include <std/exception.h>
#include <std/tuple.h>

class bad_variant_access : public exception {
  public:
    const char *what() const noexcept override { return "std::get: wrong index for variant"; }
};
struct monostate {
    bool operator==(monostate) const { return true; }
    bool operator<(monostate) const { return false; }
};
const size_t variant_npos = -1;

template <size_t Index, class... Types> using __type_at = tuple_element_t<Index, tuple<Types...>>;

/* Whether a `From` may become the alternative `To`. It must lose nothing. */
template <class From, class To> constexpr bool __keeps_value() {
    if (is_same<To, bool>::value) return is_same<From, bool>::value;
    if (!__is_integral(From) && !__is_floating_point(From)) return true;
    if (!__is_integral(To) && !__is_floating_point(To)) return true;
    return __is_integral(From) == __is_integral(To) && sizeof(To) >= sizeof(From);
}
/* It has a `pick` for each alternative that suits, so that overloading chooses among them. */
template <class From, size_t Index, class... Types> struct __alternatives {
    static void pick();
};
template <class From, size_t Index, class T, class... Rest>
struct __alternatives<From, Index, T, Rest...> : __alternatives<From, Index + 1, Rest...> {
    struct Unsuited {};
    using __alternatives<From, Index + 1, Rest...>::pick;
    static integral_constant<size_t, Index>
    pick(typename conditional<__keeps_value<From, T>(), T, Unsuited>::type);
};

template <class... Types> constexpr size_t __largest_size() {
    size_t largest = 1;
    ((largest = sizeof(Types) > largest ? sizeof(Types) : largest), ...);
    return largest;
}

template <class... Types> class variant {
    /* Room for any of them, aligned for any. */
    mutable long long __room[(__largest_size<Types...>() + 7) / 8];
    size_t __which = variant_npos;

    template <class From>
    using __chosen = decltype(__alternatives<typename decay<From>::type, 0, Types...>::pick(
        std::declval<From>()));
    template <class From>
    using __if_other = __if<!is_same<typename decay<From>::type, variant>::value>;

  public:
    variant() { emplace<0>(); }
    template <class From, class = __if_other<From>, class Index = __chosen<From>>
    variant(From &&value) {
        emplace<Index::value>(static_cast<From &&>(value));
    }
    variant(const variant &other) {
        other.__with(
            [&](auto index, const auto &value) { emplace<decltype(index)::value>(value); });
    }
    variant(variant &&other) noexcept { __take(other); }
    ~variant() { __reset(); }
    variant &operator=(variant other) { return __take(other), *this; }

    size_t index() const { return __which; }
    bool valueless_by_exception() const { return __which == variant_npos; }
    void swap(variant &other) { std::swap(*this, other); }

    template <size_t Index, class... Args> __type_at<Index, Types...> &emplace(Args &&...args) {
        __reset();
        ::new ((void *)__room) __type_at<Index, Types...>(static_cast<Args &&>(args)...);
        __which = Index;
        return __get<Index>();
    }
    template <class T, class... Args> T &emplace(Args &&...args) {
        return emplace<__index_of_type<T, Types...>::value>(static_cast<Args &&>(args)...);
    }

    template <size_t Index> __type_at<Index, Types...> &__get() const {
        if (__which != Index) throw bad_variant_access();
        return *(__type_at<Index, Types...> *)__room;
    }
    /* Calls `work` with the index, as a type, and the value. */
    template <size_t Index = 0, class Work> decltype(auto) __with(Work &&work) const {
        if constexpr (Index + 1 < sizeof...(Types)) {
            if (__which != Index) return __with<Index + 1>(work);
        }
        return work(integral_constant<size_t, Index>(), __get<Index>());
    }

  private:
    template <class T> static void __end(T &value) { value.~T(); }
    void __reset() {
        if (__which != variant_npos) __with([](auto, auto &value) { __end(value); });
        __which = variant_npos;
    }
    void __take(variant &other) {
        if (other.__which == variant_npos) return __reset();
        other.__with(
            [&](auto index, auto &value) { emplace<decltype(index)::value>(std::move(value)); });
    }
};

template <class T> struct variant_size;
template <class... Types>
struct variant_size<variant<Types...>> : integral_constant<size_t, sizeof...(Types)> {};
template <class T> constexpr size_t variant_size_v = variant_size<T>::value;
/* This gives `get` by index. */
template <size_t Index, class... Types> struct tuple_element<Index, variant<Types...>> {
    typedef __type_at<Index, Types...> type;
    static type &__of(variant<Types...> &whole) { return whole.template __get<Index>(); }
};
template <size_t Index, class T> using variant_alternative_t = tuple_element_t<Index, T>;

template <class T, class... Types> bool holds_alternative(const variant<Types...> &whole) {
    return whole.index() == __index_of_type<T, Types...>::value;
}

#define __VARIANT_ACCESS(constness) \
    template <class T, class... Types> constness T &get(constness variant<Types...> &whole) { \
        return std::get<__index_of_type<T, Types...>::value>(whole); \
    } \
    template <size_t Index, class... Types> \
    constness __type_at<Index, Types...> *get_if(constness variant<Types...> *whole) { \
        return whole && whole->index() == Index ? &std::get<Index>(*whole) : nullptr; \
    } \
    template <class T, class... Types> constness T *get_if(constness variant<Types...> *whole) { \
        return std::get_if<__index_of_type<T, Types...>::value>(whole); \
    }
__VARIANT_ACCESS()
__VARIANT_ACCESS(const)

template <class Visitor> decltype(auto) visit(Visitor &&visitor) { return visitor(); }
template <class Visitor, class First, class... Rest,
          class = decltype(std::declval<First>().index())>
decltype(auto) visit(Visitor &&visitor, First &&first, Rest &&...rest) {
    return first.__with([&](auto index, auto &) -> decltype(auto) {
        auto &value = std::get<decltype(index)::value>(first);
        auto with_others = [&](auto &...others) -> decltype(auto) {
            return visitor(value, others...);
        };
        return std::visit(with_others, rest...);
    });
}

template <class Variant, class Test> bool __holds_for_values(Variant &a, Variant &b, Test test) {
    return a.__with([&](auto index, auto &value) -> bool {
        return test(value, std::get<decltype(index)::value>(b));
    });
}
template <class... Types> bool operator==(const variant<Types...> &a, const variant<Types...> &b) {
    return a.index() == b.index() && __holds_for_values(a, b, __equal());
}
template <class... Types> bool operator<(const variant<Types...> &a, const variant<Types...> &b) {
    return a.index() == b.index() ? __holds_for_values(a, b, __less()) : a.index() < b.index();
}
__OTHER_COMPARISONS((class... Types), (const variant<Types...> &), (const variant<Types...> &))
