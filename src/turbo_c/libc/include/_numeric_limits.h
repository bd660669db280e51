#pragma once
#pragma modern
#include <float.h>
#include <limits.h>
#define __LIMITS(type, least, most) \
    type __least(type *) { return least; } \
    type __most(type *) { return most; }
__LIMITS(char, CHAR_MIN, CHAR_MAX)
__LIMITS(unsigned char, 0, UCHAR_MAX)
__LIMITS(short, SHRT_MIN, SHRT_MAX)
__LIMITS(unsigned short, 0, USHRT_MAX)
__LIMITS(int, INT_MIN, INT_MAX)
__LIMITS(unsigned, 0, UINT_MAX)
__LIMITS(long, LONG_MIN, LONG_MAX)
__LIMITS(unsigned long, 0, ULONG_MAX)
__LIMITS(long long, LLONG_MIN, LLONG_MAX)
__LIMITS(unsigned long long, 0, ULLONG_MAX)
__LIMITS(float, FLT_MIN, FLT_MAX)
__LIMITS(double, DBL_MIN, DBL_MAX)
__LIMITS(long double, LDBL_MIN, LDBL_MAX)

template <class T> struct numeric_limits {
    static T min() { return __least((T *)0); }
    static T max() { return __most((T *)0); }
    static T lowest() { return min() > 0 ? -max() : min(); }
    static T epsilon() {
        if (sizeof(T) > sizeof(double)) return LDBL_EPSILON;
        return sizeof(T) == sizeof(float) ? FLT_EPSILON : DBL_EPSILON;
    }
    static T infinity() { return 1e300 * 1e300; }
};
