#pragma once
#include <float.h>
#include <limits.h>
#define BITSPERBYTE 8
#define MAXSHORT SHRT_MAX
#define MAXINT INT_MAX
#define MAXLONG 0x7FFFFFFFL
#define MAXFLOAT FLT_MAX
#define MINFLOAT FLT_MIN
#define MAXDOUBLE DBL_MAX
#define MINDOUBLE DBL_MIN
#define MAXLDOUBLE LDBL_MAX
#define MINLDOUBLE LDBL_MIN
