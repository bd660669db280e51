#pragma provides sigaction sigset_t sigemptyset kill alarm ualarm pause setitimer itimerval
#pragma provides SIGHUP SIGQUIT SIGKILL SIGUSR1 SIGUSR2 SIGPIPE SIGALRM SIGWINCH SIGCHLD SIGCONT
#pragma provides SIGSTOP SIGTSTP
/* What POSIX adds to signal.h. Of the new signals, only SIGALRM comes by itself. */
#pragma once
#pragma modern
#include <_threads.h>
#include <errno.h>
#include <process.h>
#include <signal.h>
#include <sys/time.h>

enum {
    SIGHUP = 1, SIGQUIT = 3, SIGKILL = 9, SIGUSR1, SIGUSR2 = 12, SIGPIPE, SIGALRM,
    SIGWINCH = 16, SIGCHLD, SIGCONT, SIGSTOP, SIGTSTP
};

typedef unsigned long sigset_t;
int sigemptyset(sigset_t *set) { return *set = 0; }
int sigfillset(sigset_t *set) { return *set = -1, 0; }
int sigaddset(sigset_t *set, int number) { return *set |= 1ul << number, 0; }
int sigdelset(sigset_t *set, int number) { return *set &= ~(1ul << number), 0; }
int sigismember(const sigset_t *set, int number) { return *set >> number & 1; }

/* The mask and the flags have no effect. */
struct sigaction { __signal_handler sa_handler; sigset_t sa_mask; int sa_flags; };
enum { SA_RESTART = 0x10000000, SA_NODEFER = 0x40000000 };

int sigaction(int number, const struct sigaction *action, struct sigaction *old) {
    if (number <= 0 || number >= NSIG) return errno = EINVAL, -1;
    if (old) memset(old, 0, sizeof *old), old->sa_handler = __signal_handlers[number];
    if (action) signal(number, action->sa_handler);
    return 0;
}

int kill(pid_t process, int number) {
    if (process != 0 && process != getpid()) return errno = ESRCH, -1;
    if (number == SIGKILL) __halt(128 + number);
    return number ? raise(number) : 0;
}

struct itimerval { struct timeval it_interval, it_value; };
enum { ITIMER_REAL };

/* A thread stands for the timer. Its times are in microseconds. */
struct { __thread_id thread; long long due, period; int is_set; } __timer;

void *__run_timer(void *unused) {
    while (__timer.is_set) {
        if (__wait_until(&__timer, 0, (__timer.due + 999) / 1000, __FOR_OTHER)) continue;
        __timer.is_set = __timer.period > 0;
        __timer.due += __timer.period;
        if (__timer.due < __now() * 1000) __timer.due = __now() * 1000 + __timer.period;
        __suspend_thread(__MAIN_THREAD, 1);
        raise(SIGALRM);
        __suspend_thread(__MAIN_THREAD, -1);
        __wake(__signal_handlers);
    }
    return 0;
}

/* Gives the time that was left. */
long long __set_timer(long long wait, long long period) {
    long long left = __timer.is_set ? __timer.due - __now() * 1000 : 0;
    __timer.is_set = wait > 0;
    __timer.due = __now() * 1000 + wait;
    __timer.period = period;
    if (__timer.is_set && !__is_alive(__timer.thread)) __timer.thread = __spawn((void *)__run_timer, 0);
    __wake(&__timer);
    return left;
}

unsigned alarm(unsigned seconds) { return (__set_timer(seconds * 1000000LL, 0) + 999999) / 1000000; }
unsigned ualarm(unsigned wait, unsigned period) { return __set_timer(wait, period); }

long long __from_timeval(struct timeval span) { return span.tv_sec * 1000000LL + span.tv_usec; }
void __to_timeval(struct timeval *to, long long span) { to->tv_sec = span / 1000000, to->tv_usec = span % 1000000; }

int setitimer(int which, const struct itimerval *setting, struct itimerval *old) {
    long long period = __timer.period;
    long long left = __set_timer(__from_timeval(setting->it_value), __from_timeval(setting->it_interval));
    if (old) __to_timeval(&old->it_value, left), __to_timeval(&old->it_interval, period);
    return 0;
}

int pause(void) {
    __wait(__signal_handlers, 0, __NEVER, __FOR_SIGNAL);
    return errno = EINTR, -1;
}

#pragma lacks sigprocmask pthread_sigmask sigwait siginfo_t "the masks and details of POSIX signals"
