#pragma once
#pragma modern
#include <limits.h>
typedef signed char int8_t, int_least8_t, int_fast8_t;
typedef unsigned char uint8_t, uint_least8_t, uint_fast8_t;
typedef short int16_t, int_least16_t;
typedef unsigned short uint16_t, uint_least16_t;
#ifdef __16_BIT__
typedef long int32_t, int_least32_t;
typedef unsigned long uint32_t, uint_least32_t;
#else
typedef int int32_t, int_least32_t;
typedef unsigned uint32_t, uint_least32_t;
#endif
#ifdef __UNIX_MODEL__
typedef long int64_t;
typedef unsigned long uint64_t;
#else
typedef long long int64_t;
typedef unsigned long long uint64_t;
#endif
typedef long intptr_t, int_fast16_t, int_fast32_t;
typedef unsigned long uintptr_t, uint_fast16_t, uint_fast32_t;
typedef int64_t int_least64_t, int_fast64_t, intmax_t;
typedef uint64_t uint_least64_t, uint_fast64_t, uintmax_t;

#define INT8_MAX 127
#define INT8_MIN (-128)
#define UINT8_MAX 255
#define INT16_MAX 32767
#define INT16_MIN (-32767 - 1)
#define UINT16_MAX 0xFFFF
#define INT32_MAX 2147483647
#define INT32_MIN (-2147483647 - 1)
#define UINT32_MAX 0xFFFFFFFFU
#define INT64_MAX LLONG_MAX
#define INT64_MIN LLONG_MIN
#define UINT64_MAX ULLONG_MAX
#define INTMAX_MAX LLONG_MAX
#define INTMAX_MIN LLONG_MIN
#define UINTMAX_MAX ULLONG_MAX
#define INTPTR_MAX LONG_MAX
#define UINTPTR_MAX ULONG_MAX
#define PTRDIFF_MAX LONG_MAX
#define SIZE_MAX ULONG_MAX

#define INT8_C(value) value
#define UINT8_C(value) value
#define INT16_C(value) value
#define UINT16_C(value) value
#define INT32_C(value) value
#define UINT32_C(value) value##U
#define INT64_C(value) value##LL
#define UINT64_C(value) value##ULL
