#pragma once
#include <time.h>
struct timeb { time_t time; unsigned short millitm; short timezone, dstflag; };
#define _timeb timeb

void ftime(struct timeb *now) {
    int milliseconds;
    struct tm local;
    now->time = __precise_time(&milliseconds);
    now->millitm = milliseconds;
    tzset();
    now->timezone = timezone / 60;
    now->dstflag = localtime_r(&now->time, &local)->tm_isdst;
}
void _ftime(struct timeb *now) { ftime(now); }
