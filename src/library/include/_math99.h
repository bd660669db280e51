/* What C99 added to math.h. */
#pragma once
#pragma modern
#include <math.h>
#define INFINITY (1e300 * 1e300)
#define NAN fabs(INFINITY - INFINITY)
#ifndef HUGE_VAL
#define HUGE_VAL INFINITY
#endif

double round(double x), trunc(double x), rint(double x), nearbyint(double x);
double cbrt(double x), exp2(double x), expm1(double x), log2(double x), log1p(double x);
double asinh(double x), acosh(double x), atanh(double x);
double erf(double x), erfc(double x), tgamma(double x), lgamma(double x);
double fmax(double x, double y), fmin(double x, double y), fdim(double x, double y);
double copysign(double x, double y), remainder(double x, double y), nextafter(double x, double y);
long double roundl(long double x), truncl(long double x), cbrtl(long double x),
                   log2l(long double x);
long lround(double x) { return (long)round(x); }
long lroundf(float x) { return (long)round(x); }
long lrint(double x) { return (long)rint(x); }
long long llround(double x) { return (long long)round(x); }

float sinf(float x), cosf(float x), tanf(float x), asinf(float x), acosf(float x), atanf(float x);
float sinhf(float x), coshf(float x), tanhf(float x), atan2f(float y, float x);
float expf(float x), logf(float x), log10f(float x), log2f(float x), exp2f(float x);
float sqrtf(float x), cbrtf(float x), powf(float x, float y), hypotf(float x, float y);
float floorf(float x), ceilf(float x), roundf(float x), truncf(float x), fabsf(float x);
float fmodf(float x, float y), fmaxf(float x, float y), fminf(float x, float y);
float copysignf(float x, float y);
float modff(float x, float *whole) { return x - (*whole = truncf(x)); }

int isnan(double x) { return x != x; }
int isinf(double x) { return fabs(x) == INFINITY; }
int isfinite(double x) { return fabs(x) < INFINITY; }
int signbit(double x) { return copysign(1, x) < 0; }
