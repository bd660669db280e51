/* Kept out of stdlib.h, since so many programs define a max of their own. */
#pragma once
#if defined __cplusplus && !defined __16_BIT__
#pragma offer "std/minmax.h"
#elif defined __cplusplus
template <class T> T max(T a, T b) { return a < b ? b : a; }
template <class T> T min(T a, T b) { return b < a ? b : a; }
/* The originals were macros, so their arguments may differ in type. */
double max(double a, double b) { return a < b ? b : a; }
double min(double a, double b) { return b < a ? b : a; }
#else
#define max(a, b) ((a) > (b) ? (a) : (b))
#define min(a, b) ((a) < (b) ? (a) : (b))
#endif
