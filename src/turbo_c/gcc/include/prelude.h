/* Comes before every source file, since old programs call much that they never declare.
 * TS_WINDOWS selects the Windows console. A C++ program's own standard headers come first. */
#ifndef TS_PRELUDE_H
#define TS_PRELUDE_H

#include "system.h"

#ifdef __cplusplus
extern "C" {
#endif
#include "conio.h"
#include "dos.h"
#include "library.h"
#ifdef TS_WINDOWS
#include "wintypes.h"
#include "windows.h"
#endif
#ifdef __cplusplus
}
#include "cplusplus.h"
#endif

#include "redirect.h"

/* A portable program takes its DOS or Windows branch. */
#undef linux
#undef unix
#undef __linux
#undef __linux__
#undef __unix
#undef __unix__
#undef __APPLE__
#undef __MACH__
#if defined TS_WINDOWS || defined TS_EXPECTS_WIN32
#define _WIN32 1
#define WIN32 1
#else
#define __TURBOC__ 0x0201
#define __MSDOS__ 1
#endif

#endif
