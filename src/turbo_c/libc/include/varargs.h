/* The forerunner of stdarg.h, for old-style definitions. */
#pragma once
#include <stdarg.h>
#undef va_start
#define va_dcl int va_alist;
#define va_start(list) ((list) = (va_list)&va_alist)
