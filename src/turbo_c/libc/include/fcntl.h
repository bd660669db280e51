#pragma once
#include <io.h>
#ifdef __16_BIT__
#define O_RDONLY 1
#define O_WRONLY 2
#define O_RDWR 4
#else
#define O_RDONLY 0
#define O_WRONLY 1
#define O_RDWR 2
#endif
#define O_CREAT 0x100
#define O_TRUNC 0x200
#define O_EXCL 0x400
#define O_APPEND 0x800
#define O_TEXT 0x4000
#define O_BINARY 0x8000
enum {
    _O_RDONLY = O_RDONLY, _O_WRONLY = O_WRONLY, _O_RDWR = O_RDWR, _O_CREAT = O_CREAT,
    _O_TRUNC = O_TRUNC, _O_APPEND = O_APPEND, _O_TEXT = O_TEXT, _O_BINARY = O_BINARY
};
#define _O_U16TEXT 0x20000L
#define _O_U8TEXT 0x40000L

#ifndef __16_BIT__
#pragma offer "posix/fcntl.h"
#endif
