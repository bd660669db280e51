#pragma once
#include <_abs.h>
#define M_E 2.7182818284590452
#define M_LOG2E 1.4426950408889634
#define M_LOG10E 0.43429448190325183
#define M_LN2 0.69314718055994531
#define M_LN10 2.3025850929940457
#define M_PI 3.1415926535897932
#define M_PI_2 1.5707963267948966
#define M_PI_4 0.78539816339744831
#define M_1_PI 0.31830988618379067
#define M_2_PI 0.63661977236758134
#define M_1_SQRTPI 0.56418958354775629
#define M_2_SQRTPI 1.1283791670955126
#define M_SQRT2 1.4142135623730950
#define M_SQRT_2 0.70710678118654752
#define M_SQRT1_2 M_SQRT_2

double sin(double x), cos(double x), tan(double x);
double asin(double x), acos(double x), atan(double x), atan2(double y, double x);
double sinh(double x), cosh(double x), tanh(double x);
double exp(double x), log(double x), log10(double x);
double sqrt(double x), pow(double x, double y), hypot(double x, double y);
double floor(double x), ceil(double x), fabs(double x), fmod(double x, double y);
double modf(double x, double *whole), frexp(double x, int *exponent), ldexp(double x, int exponent);
double pow10(int power) { return pow(10, power); }
double poly(double x, int degree, double *coefficients) {
    double sum = 0;
    while (degree >= 0) sum = sum * x + coefficients[degree--];
    return sum;
}

/* The forms for long double end in l, and those for float in f. */
long double sinl(long double x), cosl(long double x), tanl(long double x);
long double asinl(long double x), acosl(long double x), atanl(long double x);
long double atan2l(long double y, long double x), hypotl(long double x, long double y);
long double sinhl(long double x), coshl(long double x), tanhl(long double x);
long double expl(long double x), logl(long double x), log10l(long double x);
long double sqrtl(long double x), powl(long double x, long double y);
long double floorl(long double x), ceill(long double x), fabsl(long double x);
long double fmodl(long double x, long double y);
long double modfl(long double x, long double *whole), frexpl(long double x, int *exponent);
long double ldexpl(long double x, int exponent);
long double pow10l(int power) { return powl(10, power); }
long double polyl(long double x, int degree, long double *coefficients) {
    long double sum = 0;
    while (degree >= 0) sum = sum * x + coefficients[degree--];
    return sum;
}

#ifdef __16_BIT__
#define HUGE_VAL 1.7976931348623157e308
#define _LHUGE_VAL 1.18973149535723176502e4932L
#pragma offer "borland/matherr.h"
#pragma offer "borland/matherrl.h"
#ifndef __cplusplus
#pragma offer "borland/cabs.h"
#endif
#else
#include <_math99.h>
#endif
