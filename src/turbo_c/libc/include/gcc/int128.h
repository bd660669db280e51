#pragma provides __int128 __int128_t __uint128_t
/* gcc's integers of 128 bits, as a class. The preprocessor reads `unsigned __int128` as
 * `__uint128_t`. */
#pragma once
#include <std/core.h>

template <bool Signed> struct __wide_integer {
    typedef unsigned long long __half;
    typedef __wide_integer __self;
    __half __low, __high;

    __wide_integer() = default;
    constexpr __wide_integer(__half low, __half high) : __low(low), __high(high) {}
    constexpr __wide_integer(int n) : __low(n), __high(n < 0 ? -1 : 0) {}
    constexpr __wide_integer(long n) : __low(n), __high(n < 0 ? -1 : 0) {}
    constexpr __wide_integer(long long n) : __low(n), __high(n < 0 ? -1 : 0) {}
    constexpr __wide_integer(unsigned n) : __low(n), __high(0) {}
    constexpr __wide_integer(unsigned long n) : __low(n), __high(0) {}
    constexpr __wide_integer(__half n) : __low(n), __high(0) {}
    __wide_integer(double n) : __wide_integer((long double)n) {}
    __wide_integer(long double n) {
        long double size = n < 0 ? -n : n;
        __high = size / 0x1p64L;
        __low = size - __high * 0x1p64L;
        if (n < 0) *this = -*this;
    }
    template <bool Other>
    constexpr __wide_integer(__wide_integer<Other> n) : __low(n.__low), __high(n.__high) {}

    /* The first serves every whole-number type. */
    constexpr operator long long() const { return __low; }
    operator long double() const {
        __self size = __size();
        long double n = size.__high * 0x1p64L + size.__low;
        return __is_negative() ? -n : n;
    }
    operator double() const { return (long double)*this; }
    operator float() const { return (long double)*this; }
    constexpr explicit operator bool() const { return __low || __high; }

    bool __is_negative() const { return Signed && (long long)__high < 0; }
    __self __size() const { return __is_negative() ? -*this : *this; }
    static bool __is_below(__self a, __self b) {
        return a.__high != b.__high ? a.__high < b.__high : a.__low < b.__low;
    }
    /* Divides without signs, and leaves the remainder in `rest`. */
    static __self __divide(__self &rest, __self by) {
        if (!by.__high && (!rest.__high || !by.__low)) {
            __half whole = rest.__low / by.__low;
            rest.__low %= by.__low;
            return whole;
        }
        __self whole = 0;
        int shift = 0;
        for (; (long long)by.__high >= 0 && __is_below(by, rest); shift++) by += by;
        for (; shift >= 0; shift--) {
            whole += whole;
            if (!__is_below(rest, by)) {
                rest -= by;
                whole.__low |= 1;
            }
            by = __self(by.__low >> 1 | by.__high << 63, by.__high >> 1);
        }
        return whole;
    }

    __self operator+() const { return *this; }
    __self operator~() const { return __self(~__low, ~__high); }
    __self operator-() const { return __self(-__low, ~__high + !__low); }
    __self &operator++() { return *this += 1; }
    __self &operator--() { return *this -= 1; }
    __self operator++(int) { return ++*this - 1; }
    __self operator--(int) { return --*this + 1; }

    __self &operator+=(__self n) {
        __low += n.__low;
        __high += n.__high + (__low < n.__low);
        return *this;
    }
    __self &operator-=(__self n) { return *this += -n; }
    __self &operator*=(__self n) {
        __half a = (unsigned)__low, b = __low >> 32, c = (unsigned)n.__low, d = n.__low >> 32;
        __half middle = (a * c >> 32) + b * c;
        __half carry = (middle >> 32) + (((unsigned)middle + a * d) >> 32);
        __high = __high * n.__low + __low * n.__high + b * d + carry;
        __low *= n.__low;
        return *this;
    }
    __self &operator/=(__self n) {
        __self rest = __size();
        __self whole = __divide(rest, n.__size());
        return *this = __is_negative() != n.__is_negative() ? -whole : whole;
    }
    __self &operator%=(__self n) {
        __self rest = __size();
        __divide(rest, n.__size());
        return *this = __is_negative() ? -rest : rest;
    }
    __self &operator&=(__self n) { return *this = __self(__low & n.__low, __high & n.__high); }
    __self &operator|=(__self n) { return *this = __self(__low | n.__low, __high | n.__high); }
    __self &operator^=(__self n) { return *this = __self(__low ^ n.__low, __high ^ n.__high); }
    __self &operator<<=(__self n) {
        int count = n.__low & 63;
        if (n.__low & 64) *this = __self(0, __low);
        if (count) *this = __self(__low << count, __high << count | __low >> (64 - count));
        return *this;
    }
    __self &operator>>=(__self n) {
        if (__is_negative()) return *this = ~(~*this >> n);
        int count = n.__low & 63;
        if (n.__low & 64) *this = __self(__high, 0);
        if (count) *this = __self(__low >> count | __high << (64 - count), __high >> count);
        return *this;
    }

#define __WIDE_OPERATOR(sign) \
    friend __self operator sign(__self a, __self b) { return a sign## = b; }
    __WIDE_OPERATOR(+) __WIDE_OPERATOR(-) __WIDE_OPERATOR(*) __WIDE_OPERATOR(/) __WIDE_OPERATOR(%)
    __WIDE_OPERATOR(&) __WIDE_OPERATOR(|) __WIDE_OPERATOR(^) __WIDE_OPERATOR(<<) __WIDE_OPERATOR(>>)

    friend bool operator==(__self a, __self b) { return a.__low == b.__low && a.__high == b.__high; }
    friend bool operator<(__self a, __self b) {
        return a.__is_negative() != b.__is_negative() ? a.__is_negative() : __is_below(a, b);
    }
    friend bool operator!=(__self a, __self b) { return !(a == b); }
    friend bool operator>(__self a, __self b) { return b < a; }
    friend bool operator<=(__self a, __self b) { return !(b < a); }
    friend bool operator>=(__self a, __self b) { return !(a < b); }
};

/* With a floating operand, the arithmetic is that type's. */
#define __MIXED_OPERATOR(sign) \
    template <bool Signed, class T, class = __if<__is_floating_point(T)>> \
    auto operator sign(__wide_integer<Signed> a, T b) { return (T)a sign b; } \
    template <class T, bool Signed, class = __if<__is_floating_point(T)>> \
    auto operator sign(T a, __wide_integer<Signed> b) { return a sign (T)b; }
__MIXED_OPERATOR(+) __MIXED_OPERATOR(-) __MIXED_OPERATOR(*) __MIXED_OPERATOR(/)
__MIXED_OPERATOR(==) __MIXED_OPERATOR(!=) __MIXED_OPERATOR(<) __MIXED_OPERATOR(>)
__MIXED_OPERATOR(<=) __MIXED_OPERATOR(>=)

typedef __wide_integer<true> __int128, __int128_t;
typedef __wide_integer<false> __uint128_t;
