/* The least that a program needs. `check` fails the test unless it is given a true value. */
#pragma once
#define NULL 0
#define CHECK(test) __check((test) != 0, __LINE__)
void __check(int holds, int line);
void __halt(void);
void __pure_virtual(void);
void __delete(void *block);
void *__new(__size_t size);
void record(long value);
int printf(const char *format, ...);
int scanf(const char *format, ...);
void clrscr(void);
int system(const char *command);
int _getch(void);
char *strcpy(char *to, const char *from) { char *next = to; while ((*next++ = *from++) != 0); return to; }
void __lock_static(char *flag);
void __unlock_static(char *flag);
void (*__destructors[32])(void);
int __destructor_count;
void __destroy_at_exit(void (*destructor)(void)) { __destructors[__destructor_count++] = destructor; }
void __start(void) {
    __construct();
    __main(0, 0, 0);
    while (__destructor_count) __destructors[--__destructor_count]();
    __destruct();
    __halt();
}
