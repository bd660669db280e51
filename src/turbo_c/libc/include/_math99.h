/* What C99 added to math.h. */
#pragma once
#pragma modern
#include <math.h>
#define INFINITY (1e300 * 1e300)
#define NAN ((double)-(0.0L / 0))
#ifndef HUGE_VAL
#define HUGE_VAL INFINITY
#endif
#define HUGE_VALF ((float)INFINITY)
#define HUGE_VALL ((long double)INFINITY)
#define FP_ILOGB0 (-2147483647 - 1)
#define FP_ILOGBNAN FP_ILOGB0
enum { FP_NAN, FP_INFINITE, FP_ZERO, FP_SUBNORMAL, FP_NORMAL };
typedef float float_t;
typedef double double_t;

double round(double x), trunc(double x), rint(double x), nearbyint(double x);
double cbrt(double x), exp2(double x), expm1(double x), log2(double x), log1p(double x);
double asinh(double x), acosh(double x), atanh(double x);
double erf(double x), erfc(double x), tgamma(double x), lgamma(double x);
double fmax(double x, double y), fmin(double x, double y), fdim(double x, double y);
double copysign(double x, double y), remainder(double x, double y), nextafter(double x, double y);
double fma(double x, double y, double z), scalbn(double x, int exponent);

float sinf(float x), cosf(float x), tanf(float x), asinf(float x), acosf(float x), atanf(float x);
float sinhf(float x), coshf(float x), tanhf(float x), atan2f(float y, float x);
float asinhf(float x), acoshf(float x), atanhf(float x), expm1f(float x), log1pf(float x);
float expf(float x), logf(float x), log10f(float x), log2f(float x), exp2f(float x);
float sqrtf(float x), cbrtf(float x), powf(float x, float y), hypotf(float x, float y);
float floorf(float x), ceilf(float x), roundf(float x), truncf(float x), fabsf(float x);
float rintf(float x), nearbyintf(float x), fdimf(float x, float y);
float erff(float x), erfcf(float x), tgammaf(float x), lgammaf(float x);
float fmodf(float x, float y), fmaxf(float x, float y), fminf(float x, float y);
float copysignf(float x, float y), remainderf(float x, float y), nextafterf(float x, float y);
float modff(float x, float *whole), frexpf(float x, int *exponent), ldexpf(float x, int exponent);
float fmaf(float x, float y, float z), scalbnf(float x, int exponent);

long double roundl(long double x), truncl(long double x), rintl(long double x);
long double nearbyintl(long double x), cbrtl(long double x), exp2l(long double x);
long double expm1l(long double x), log2l(long double x), log1pl(long double x);
long double asinhl(long double x), acoshl(long double x), atanhl(long double x);
long double erfl(long double x), erfcl(long double x), tgammal(long double x);
long double lgammal(long double x), fdiml(long double x, long double y);
long double fmaxl(long double x, long double y), fminl(long double x, long double y);
long double copysignl(long double x, long double y), remainderl(long double x, long double y);
long double nextafterl(long double x, long double y), scalbnl(long double x, int exponent);
long double fmal(long double x, long double y, long double z);

long lround(double x) { return (long)round(x); }
long lroundf(float x) { return (long)round(x); }
long lroundl(long double x) { return (long)roundl(x); }
long long llround(double x) { return (long long)round(x); }
long long llroundf(float x) { return (long long)round(x); }
long long llroundl(long double x) { return (long long)roundl(x); }
long lrint(double x) { return (long)rint(x); }
long lrintf(float x) { return (long)rint(x); }
long lrintl(long double x) { return (long)rintl(x); }
long long llrint(double x) { return (long long)rint(x); }
long long llrintf(float x) { return (long long)rint(x); }
long long llrintl(long double x) { return (long long)rintl(x); }

double nan(const char *tag) { return NAN; }
float nanf(const char *tag) { return NAN; }
long double nanl(const char *tag) { return NAN; }

/* A long double holds every float and double, so these serve all three. */
long double logbl(long double x) {
    int exponent;
    if (x == 0) return -INFINITY;
    return fabsl(frexpl(x, &exponent)) < 1 ? exponent - 1 : fabsl(x);
}
int ilogbl(long double x) { return fabsl(x) == INFINITY ? 2147483647 : (int)fmaxl(logbl(x), FP_ILOGB0); }
long double scalblnl(long double x, long exponent) { return ldexpl(x, fmax(fmin(exponent, 1e5), -1e5)); }
long double remquol(long double x, long double y, int *quotient) {
    long double rest = remainderl(x, y);
    *quotient = (int)rintl((fmodl(x, 8 * y) - rest) / y) % 8;
    return rest;
}
long double nexttowardl(long double x, long double y) { return nextafterl(x, y); }
double logb(double x) { return logbl(x); }
float logbf(float x) { return logbl(x); }
int ilogb(double x) { return ilogbl(x); }
int ilogbf(float x) { return ilogbl(x); }
double scalbln(double x, long exponent) { return scalblnl(x, exponent); }
float scalblnf(float x, long exponent) { return scalblnl(x, exponent); }
double remquo(double x, double y, int *quotient) { return remquol(x, y, quotient); }
float remquof(float x, float y, int *quotient) { return remquol(x, y, quotient); }
double nexttoward(double x, long double y) { return x == y ? y : nextafter(x, (y - x) * INFINITY); }
float nexttowardf(float x, long double y) { return x == y ? y : nextafterf(x, (y - x) * INFINITY); }

#if defined __cplusplus && !defined __16_BIT__
typedef bool __truth;
#else
typedef int __truth;
#endif
__truth isnan(double x) { return x != x; }
__truth signbit(double x) { return copysign(1, x) < 0; }
__truth isgreater(long double x, long double y) { return x > y; }
__truth isgreaterequal(long double x, long double y) { return x >= y; }
__truth isless(long double x, long double y) { return x < y; }
__truth islessequal(long double x, long double y) { return x <= y; }
__truth islessgreater(long double x, long double y) { return x < y || x > y; }
__truth isunordered(double x, double y) { return x != x || y != y; }

/* These answers depend on the argument's type, which `size` tells. */
int __classify(long double x, int size) {
    long double least = ldexpl(1, size == sizeof(float) ? -126 : size == sizeof(double) ? -1022 : -16382);
    if (x != x) return FP_NAN;
    if (x == 0) return FP_ZERO;
    return fabsl(x) == INFINITY ? FP_INFINITE : fabsl(x) < least ? FP_SUBNORMAL : FP_NORMAL;
}
int __isinf(double x) { return fabs(x) == INFINITY; }
int __isfinite(double x) { return fabs(x) < INFINITY; }
#define __IS_LONG(x) (sizeof(x) > sizeof(double))
#define __FPCLASSIFY(x) __classify(x, sizeof(x))
#define __ISINF(x) (__IS_LONG(x) ? fabsl(x) == INFINITY : __isinf(x))
#define __ISFINITE(x) (__IS_LONG(x) ? fabsl(x) < INFINITY : __isfinite(x))
#ifdef __cplusplus
    template <class T> int fpclassify(T x) { return __FPCLASSIFY(x); }
    template <class T> __truth isnormal(T x) { return __FPCLASSIFY(x) == FP_NORMAL; }
    template <class T> __truth isinf(T x) { return __ISINF(x); }
    template <class T> __truth isfinite(T x) { return __ISFINITE(x); }
#else
    #define fpclassify(x) __FPCLASSIFY(x)
    #define isnormal(x) (__FPCLASSIFY(x) == FP_NORMAL)
    #define isinf(x) __ISINF(x)
    #define isfinite(x) __ISFINITE(x)
#endif
