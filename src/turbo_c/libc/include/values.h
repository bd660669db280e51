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
#define HIBITS 0x8000
#define HIBITI (1U << (8 * sizeof(int) - 1))
#define HIBITL 0x80000000UL
#define DMAXEXP DBL_MAX_10_EXP
#define FMAXEXP FLT_MAX_10_EXP
#define DMINEXP DBL_MIN_10_EXP
#define FMINEXP FLT_MIN_10_EXP
#define DSIGNIF DBL_MANT_DIG
#define FSIGNIF FLT_MANT_DIG
#define DMAXPOWTWO (DBL_MAX_EXP - 1)
#define FMAXPOWTWO (FLT_MAX_EXP - 1)
#define _DEXPLEN 11
#define _FEXPLEN 8
