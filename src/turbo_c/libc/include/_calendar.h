/* What time.h and dos.h share. The function `time` is left out: it hides dos.h's `struct time`. */
#pragma once
typedef long time_t;
struct tm { int tm_sec, tm_min, tm_hour, tm_mday, tm_mon, tm_year, tm_wday, tm_yday, tm_isdst; };
time_t mktime(struct tm *fields);
struct tm *localtime_r(const time_t *seconds, struct tm *to);

/* The present, laid out as Windows' SYSTEMTIME. */
struct __moment { unsigned short year, month, weekday, day, hour, minute, second, millisecond; };
void GetLocalTime(void *moment);

/* DOS's services that set the date and the time. It returns 0 unless there is no such moment. */
int __set_clock(unsigned ax, unsigned cx, unsigned dx);
