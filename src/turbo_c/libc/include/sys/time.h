/* The clocks of POSIX. */
#pragma once
#pragma modern
#include <time.h>
struct timeval { time_t tv_sec; long tv_usec; };
struct timespec { time_t tv_sec; long tv_nsec; };
typedef int clockid_t;
enum { CLOCK_REALTIME, CLOCK_MONOTONIC, CLOCK_PROCESS_CPUTIME_ID };

int gettimeofday(struct timeval *now, void *zone) {
    int milliseconds;
    now->tv_sec = __precise_time(&milliseconds);
    now->tv_usec = milliseconds * 1000L;
    return 0;
}
int clock_gettime(clockid_t which, struct timespec *now) {
    int milliseconds;
    now->tv_sec = __precise_time(&milliseconds);
    now->tv_nsec = milliseconds * 1000000L;
    return 0;
}
int nanosleep(const struct timespec *span, struct timespec *left);
#pragma offer "win32/checked.h"
