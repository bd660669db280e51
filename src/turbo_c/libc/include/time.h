/* Every clock that a program can read is the Console's. */
#pragma once
#include <_calendar.h>
typedef long clock_t;
#ifdef __WINDOWS_CONSOLE__
#define CLOCKS_PER_SEC 1000
#else
#define CLOCKS_PER_SEC 18.2
#endif
#define CLK_TCK CLOCKS_PER_SEC

clock_t clock(void);
time_t time(time_t *copy);
double difftime(time_t later, time_t earlier) { return (double)later - earlier; }
size_t strftime(char *to, size_t size, const char *format, const struct tm *fields);

struct tm *gmtime_r(const time_t *seconds, struct tm *to);
char *asctime_r(const struct tm *fields, char *to);
struct tm __broken_time;
struct tm *gmtime(const time_t *seconds) { return gmtime_r(seconds, &__broken_time); }
struct tm *localtime(const time_t *seconds) { return localtime_r(seconds, &__broken_time); }
char *asctime(const struct tm *fields) {
    static char text[26];
    return asctime_r(fields, text);
}
char *ctime(const time_t *seconds) { return asctime(localtime(seconds)); }

int stime(time_t *seconds) {
    struct tm at;
    if (!localtime_r(seconds, &at)) return -1;
    if (__set_clock(0x2B00, at.tm_year + 1900, (at.tm_mon + 1) << 8 | at.tm_mday)) return -1;
    return __set_clock(0x2D00, at.tm_hour << 8 | at.tm_min, at.tm_sec << 8) ? -1 : 0;
}

long timezone = 18000;
int daylight = 1;
char __zone_names[2][8] = {"EST", "EDT"};
char *tzname[2] = {__zone_names[0], __zone_names[1]};
void __describe_zone(long *seconds_west, int *has_summer_time, char *winter, char *summer);
void tzset(void) { __describe_zone(&timezone, &daylight, __zone_names[0], __zone_names[1]); }

/* The present as `time` gives it, and its milliseconds. */
time_t __precise_time(int *milliseconds);

int sprintf(char *to, const char *format, ...);
char *_strdate(char *to) {
    struct __moment now;
    GetLocalTime(&now);
    sprintf(to, "%02d/%02d/%02d", now.month, now.day, now.year % 100);
    return to;
}
char *_strtime(char *to) {
    struct __moment now;
    GetLocalTime(&now);
    sprintf(to, "%02d:%02d:%02d", now.hour, now.minute, now.second);
    return to;
}

#ifndef __16_BIT__
#include <sys/time.h>
#endif
