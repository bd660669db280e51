#pragma once
typedef __ptrdiff_t ptrdiff_t;
typedef __wchar_t wchar_t;
#define offsetof(type, member) ((size_t)&((type *)0)->member)
