#pragma provides optional nullopt nullopt_t make_optional bad_optional_access in_place in_place_t
#pragma once
#include <std/container.h>

class bad_optional_access : public exception {
  public:
    const char *what() const noexcept override { return "bad optional access"; }
};

struct nullopt_t {
    explicit constexpr nullopt_t(int) {}
};
const nullopt_t nullopt(0);

struct in_place_t {
    explicit constexpr in_place_t() {}
};
const in_place_t in_place;

template <class T> class optional {
    /* Room for a T, aligned for any. */
    mutable long long __room[(sizeof(T) + 7) / 8];
    __FOR_DEBUGGER(T, __element_type)
    bool __is_there = false;

    T &__value() const { return *(T *)__room; }
    T &__checked(const char *function) const {
        return __is_there ? __value() : *(T *)__missing_end("optional", function, sizeof(T));
    }
    template <class U> void __assign(U &&value) {
        if (__is_there) __value() = static_cast<U &&>(value);
        else emplace(static_cast<U &&>(value));
    }

  public:
    typedef T value_type;

    optional() {}
    optional(nullopt_t) {}
    template <class... Args> explicit optional(in_place_t, Args &&...args) {
        emplace(static_cast<Args &&>(args)...);
    }
    template <class U = T, class = __if<!is_same<typename decay<U>::type, optional>::value>,
              class = __if_converts<U, T>>
    optional(U &&value) {
        emplace(static_cast<U &&>(value));
    }
    optional(const optional &other) {
        if (other) emplace(*other);
    }
    optional(optional &&other) {
        if (other) emplace(static_cast<T &&>(*other));
    }
    ~optional() { reset(); }

    optional &operator=(nullopt_t) { return reset(), *this; }
    /* `= {}` empties it, so that must not be taken for a number. */
    template <class U = T, class = __if<!is_same<typename decay<U>::type, optional>::value>,
              class = __if<__is_class(T) || !is_same<T, U>::value>,
              class = __if_converts<U, T>>
    optional &operator=(U &&value) {
        return __assign(static_cast<U &&>(value)), *this;
    }
    optional &operator=(const optional &other) {
        if (other) __assign(*other);
        else reset();
        return *this;
    }
    optional &operator=(optional &&other) {
        if (other) __assign(static_cast<T &&>(*other));
        else reset();
        return *this;
    }
    template <class... Args> T &emplace(Args &&...args) {
        reset();
        ::new ((void *)__room) T(static_cast<Args &&>(args)...);
        __is_there = true;
        return __value();
    }
    void reset() {
        if (std::exchange(__is_there, false)) __value().~T();
    }
    void swap(optional &other) { std::swap(*this, other); }

    bool has_value() const { return __is_there; }
    explicit operator bool() const { return __is_there; }
    T &operator*() { return __checked("*"); }
    const T &operator*() const { return __checked("*"); }
    T *operator->() { return &__checked("->"); }
    const T *operator->() const { return &__checked("->"); }
    T &value() {
        if (!__is_there) throw bad_optional_access();
        return __value();
    }
    const T &value() const { return const_cast<optional *>(this)->value(); }
    template <class U> T value_or(U &&other) const {
        return __is_there ? __value() : static_cast<T>(static_cast<U &&>(other));
    }
};

template <class T> optional<typename decay<T>::type> make_optional(T &&value) {
    return optional<typename decay<T>::type>(static_cast<T &&>(value));
}
template <class T, class... Args> optional<T> make_optional(Args &&...args) {
    return optional<T>(in_place, static_cast<Args &&>(args)...);
}

/* An empty one is less than any value. */
#define __OPTIONAL_COMPARISONS(head, left, right, equal, less) \
    __COMPARISON(head, left, right, ==, equal) \
    __COMPARISON(head, left, right, <, less) \
    __OTHER_COMPARISONS(head, left, right)
__OPTIONAL_COMPARISONS((class A, class B), (const optional<A> &), (const optional<B> &),
                       a && b ? *a == *b : !a && !b, b && (!a || *a < *b))
__OPTIONAL_COMPARISONS((class A, class B), (const optional<A> &), (const B &), a && *a == b,
                       !a || *a < b)
__OPTIONAL_COMPARISONS((class A, class B), (const A &), (const optional<B> &), b && a == *b,
                       b && a < *b)
__OPTIONAL_COMPARISONS((class T), (const optional<T> &), (nullopt_t), !a, false)
__OPTIONAL_COMPARISONS((class T), (nullopt_t), (const optional<T> &), !b, bool(b))
