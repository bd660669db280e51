/* Read before every source file: how a program starts and ends, and what natives share with it.
 * In these headers a function with no body is a native, written in Rust. */
#pragma once

#if defined __cplusplus && defined __SMALL__
#define NULL 0
#elif defined __cplusplus
#define NULL 0L
#else
#define NULL ((void *)0)
#endif
typedef __size_t size_t;

/* A FILE holds nothing. Its index in _streams is the file's handle. */
typedef struct { char __unused[16]; } FILE;
#ifdef __16_BIT__
FILE _streams[20];
#else
FILE _streams[256];
#endif
int errno, _fmode, _argc;
int _wscroll = 1, directvideo = 1;
char **_argv;

typedef void (*__handler)(void);
char **__begin(FILE *streams, int *error, int *file_mode, int *scrolls, int *direct, int *count);
__handler __next_exit_handler(void);
void __halt(int status);
void __pure_virtual(void);
/* For a function that cannot do its job here. Each warns once, at the line that called it. */
void __warn(const char *function, const char *effect);
int __refuse_program(const char *function);
void *__allocate(size_t size);
void __delete(void *block);

void __exit(int status) {
    __handler handler;
    while ((handler = __next_exit_handler()) != 0) handler();
    __destruct();
    __halt(status);
}

void __start(void) {
    _argv = __begin(_streams, &errno, &_fmode, &_wscroll, &directvideo, &_argc);
    __construct();
    __exit(__main(_argc, _argv, _argv + _argc));
}

__handler _new_handler;
void __out_of_memory(size_t size);

void *__new(size_t size) {
    void *block;
    while ((block = __allocate(size ? size : 1)) == 0 && _new_handler) _new_handler();
#ifndef __16_BIT__
    if (!block) __out_of_memory(size);
#endif
    return block;
}

#if defined __cplusplus && !defined __16_BIT__
/* What the compiler calls for static variables. Only one thread at a time may try to build one. */
void __destroy_at_exit(__handler destructor);
int __try_static(char *flag);
void __unlock_static(char *flag);
void __lock_static(char *flag) {
    while (!__try_static(flag)) {}
}

#pragma offer "std/exception.h"
#pragma offer "std/compare.h"
#pragma offer "gcc/int128.h"
#endif
#ifndef __16_BIT__
#pragma offer "gcc/bits.h"
#endif
