/* Signals come from `raise`, Ctrl+C, `abort`, a division by zero or a bad pointer. */
#pragma once
typedef int sig_atomic_t;
typedef void (*__signal_handler)(int);
enum {
    SIGINT = 2, SIGILL = 4, SIGFPE = 8, SIGSEGV = 11, SIGTERM = 15, SIGBREAK = 21, SIGABRT, NSIG
};
#define SIG_DFL ((__signal_handler)0)
#define SIG_IGN ((__signal_handler)1)
#define SIG_ERR ((__signal_handler)-1)
void abort(void);
void __set_handler(int number, void far *handler);
/* Makes a crash that sends this signal call `entry`. */
void __catch(int number, __handler entry);
void __crash_after_all(void);

__signal_handler __signal_handlers[NSIG];
__signal_handler signal(int number, __signal_handler handler);

int raise(int number) {
    __signal_handler handler;
    if (number <= 0 || number >= NSIG) return 1;
    handler = __signal_handlers[number];
    if (handler == SIG_DFL) abort();
    if (handler == SIG_IGN) return 0;
    /* Only glibc, which goes with a long of 64 bits, keeps a handler once it has been called. */
    if (sizeof(long) < 8) signal(number, SIG_DFL);
    handler(number);
    return 0;
}

void __on_sigint(void) { raise(SIGINT); }
void __on_sigfpe(void) { raise(SIGFPE), __crash_after_all(); }
void __on_sigsegv(void) { raise(SIGSEGV), __crash_after_all(); }
void __on_sigabrt(void) { raise(SIGABRT), __crash_after_all(); }

__signal_handler signal(int number, __signal_handler handler) {
    __signal_handler old;
    int is_caught = handler != SIG_DFL;
    if (number <= 0 || number >= NSIG) return SIG_ERR;
    old = __signal_handlers[number];
    __signal_handlers[number] = handler;
    if (number == SIGINT) __set_handler(0x23, is_caught ? (void far *)__on_sigint : (void far *)0);
    if (number == SIGFPE) __catch(number, is_caught ? __on_sigfpe : (__handler)0);
    if (number == SIGSEGV) __catch(number, is_caught ? __on_sigsegv : (__handler)0);
    if (number == SIGABRT) __catch(number, is_caught ? __on_sigabrt : (__handler)0);
    return old;
}

#pragma offer "borland/coprocessor.h"
#ifndef __16_BIT__
#pragma offer "posix/signals.h"
#endif
