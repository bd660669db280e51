#pragma provides numeric_limits
#pragma once
#pragma modern
#include <float.h>

/* For the integers. */
template <class T> struct numeric_limits {
    static constexpr bool is_specialized = true, is_integer = true, is_exact = true;
    static constexpr bool is_bounded = true, is_iec559 = false;
    static constexpr bool has_infinity = false, has_quiet_NaN = false;
    static constexpr bool is_signed = (T)-1 < 0;
    static constexpr bool is_modulo = !is_signed;
    static constexpr int radix = 2;
    /* Only a bool cannot hold 2. */
    static constexpr int digits = (T)2 == 2 ? 8 * sizeof(T) - is_signed : 1;
    static constexpr int digits10 = digits * 30103 / 100000;
    static constexpr int max_digits10 = 0, min_exponent = 0, max_exponent = 0;
    static constexpr int min_exponent10 = 0, max_exponent10 = 0;

    static constexpr T max() { return (T)(~0ull >> (64 - digits)); }
    static constexpr T min() { return (T)(is_signed ? ~0ull << (digits & 63) : 0); }
    static constexpr T lowest() { return min(); }
    static constexpr T epsilon() { return 0; }
    static constexpr T infinity() { return 0; }
    static constexpr T quiet_NaN() { return 0; }
    static constexpr T denorm_min() { return 0; }
};

#define __FLOAT_LIMITS(T, PREFIX) \
    template <> struct numeric_limits<T> { \
        static constexpr bool is_specialized = true, is_integer = false, is_exact = false; \
        static constexpr bool is_bounded = true, is_iec559 = true; \
        static constexpr bool has_infinity = true, has_quiet_NaN = true; \
        static constexpr bool is_signed = true, is_modulo = false; \
        static constexpr int radix = 2, digits = PREFIX##_MANT_DIG, digits10 = PREFIX##_DIG; \
        static constexpr int max_digits10 = 2 + digits * 30103 / 100000; \
        static constexpr int min_exponent = PREFIX##_MIN_EXP, max_exponent = PREFIX##_MAX_EXP; \
        static constexpr int min_exponent10 = PREFIX##_MIN_10_EXP; \
        static constexpr int max_exponent10 = PREFIX##_MAX_10_EXP; \
        static constexpr T max() { return PREFIX##_MAX; } \
        static constexpr T min() { return PREFIX##_MIN; } \
        static constexpr T lowest() { return -PREFIX##_MAX; } \
        static constexpr T epsilon() { return PREFIX##_EPSILON; } \
        static constexpr T round_error() { return 0.5; } \
        static constexpr T infinity() { return 1e300 * 1e300; } \
        static T quiet_NaN() { return __not_a_number(); } \
        static T signaling_NaN() { return __not_a_number(); } \
        static constexpr T denorm_min() { return PREFIX##_MIN * PREFIX##_EPSILON; } \
    };
double __not_a_number() {
    unsigned long long bits = 0x7FF8000000000000;
    return *(double *)&bits;
}
__FLOAT_LIMITS(float, FLT)
__FLOAT_LIMITS(double, DBL)
__FLOAT_LIMITS(long double, LDBL)
