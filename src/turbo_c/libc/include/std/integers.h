#pragma provides int8_t int16_t int32_t int64_t uint8_t uint16_t uint32_t uint64_t
#pragma provides intptr_t uintptr_t intmax_t uintmax_t SIZE_MAX INT32_MAX INT32_MIN INT64_MAX
#pragma provides INT64_MIN UINT32_MAX UINT64_MAX
/* Other compilers have these with almost any header. */
#pragma once
#include <stdint.h>
