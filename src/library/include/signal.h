/* Only `raise` sends a signal. */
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

__signal_handler __signal_handlers[NSIG];

__signal_handler signal(int number, __signal_handler handler) {
    __signal_handler old;
    if (number <= 0 || number >= NSIG) return SIG_ERR;
    old = __signal_handlers[number];
    __signal_handlers[number] = handler;
    return old;
}

int raise(int number) {
    __signal_handler handler = signal(number, SIG_DFL);
    if (handler == SIG_ERR) return 1;
    if (handler == SIG_DFL) abort();
    else if (handler == SIG_IGN) signal(number, SIG_IGN);
    else handler(number);
    return 0;
}

#pragma lacks sigaction "POSIX signals"
#pragma lacks sigset_t "POSIX signals"
#pragma lacks SIGALRM "POSIX signals"
#pragma lacks kill "POSIX signals"
