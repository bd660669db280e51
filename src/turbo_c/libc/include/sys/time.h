/* The clocks of POSIX, and Microsoft's checked forms of time.h. */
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

int localtime_s(struct tm *to, const time_t *seconds) { return !localtime_r(seconds, to); }
int gmtime_s(struct tm *to, const time_t *seconds) { return !gmtime_r(seconds, to); }
int ctime_s(char *to, size_t size, const time_t *seconds) {
    return !asctime_r(localtime(seconds), to);
}

#pragma offer "sys/select.h"
