#pragma provides QueryPerformanceCounter QueryPerformanceFrequency GetSystemTime GetCurrentTime
#pragma provides timeBeginPeriod timeEndPeriod SleepEx FILETIME GetSystemTimeAsFileTime
#pragma provides SystemTimeToFileTime FileTimeToSystemTime FileTimeToLocalFileTime CompareFileTime
/* The finer clocks, and the dates of files. */
#pragma once

void GetSystemTime(SYSTEMTIME *now);
DWORD GetCurrentTime(void) { return GetTickCount(); }
DWORD SleepEx(DWORD milliseconds, BOOL is_alertable) { return Sleep(milliseconds), 0; }
BOOL QueryPerformanceFrequency(LARGE_INTEGER *per_second) {
    return per_second->QuadPart = 1000000, TRUE;
}
BOOL QueryPerformanceCounter(LARGE_INTEGER *count) {
    return count->QuadPart = GetTickCount64() * 1000, TRUE;
}
/* The clock counts milliseconds anyway. */
enum { TIMERR_NOERROR };
MMRESULT timeBeginPeriod(UINT milliseconds) { return TIMERR_NOERROR; }
MMRESULT timeEndPeriod(UINT milliseconds) { return TIMERR_NOERROR; }

/* Tenths of a microsecond since 1601. */
typedef struct _FILETIME { unsigned dwLowDateTime, dwHighDateTime; } FILETIME, *PFILETIME, *LPFILETIME;
#define __SECONDS_BEFORE_1970 11644473600LL

BOOL __set_file_time(FILETIME *to, long long seconds, int milliseconds) {
    *(long long *)to = ((seconds + __SECONDS_BEFORE_1970) * 1000 + milliseconds) * 10000;
    return TRUE;
}
time_t __seconds_of(const FILETIME *at) { return *(const long long *)at / 10000000 - __SECONDS_BEFORE_1970; }
int __milliseconds_of(const FILETIME *at) { return *(const long long *)at / 10000 % 1000; }
/* As if the fields were in universal time. */
long long __seconds_since_1970(int year, int month, int day, long seconds) {
    /* The count starts in March, so that a leap day comes last. */
    if (month < 3) year--, month += 12;
    day += 365 * year + year / 4 - year / 100 + year / 400 + (153 * (month - 3) + 2) / 5;
    return (day - 719469) * 86400LL + seconds;
}

void GetSystemTimeAsFileTime(FILETIME *now) {
    int milliseconds;
    time_t seconds = __precise_time(&milliseconds);
    __set_file_time(now, seconds, milliseconds);
}
BOOL SystemTimeToFileTime(const SYSTEMTIME *at, FILETIME *to) {
    long seconds = at->wHour * 3600L + at->wMinute * 60 + at->wSecond;
    return __set_file_time(to, __seconds_since_1970(at->wYear, at->wMonth, at->wDay, seconds),
                           at->wMilliseconds);
}
BOOL FileTimeToSystemTime(const FILETIME *at, SYSTEMTIME *to) {
    time_t seconds = __seconds_of(at);
    struct tm fields;
    if (!gmtime_r(&seconds, &fields)) return FALSE;
    to->wYear = fields.tm_year + 1900, to->wMonth = fields.tm_mon + 1, to->wDay = fields.tm_mday;
    to->wDayOfWeek = fields.tm_wday, to->wHour = fields.tm_hour, to->wMinute = fields.tm_min;
    to->wSecond = fields.tm_sec, to->wMilliseconds = __milliseconds_of(at);
    return TRUE;
}
BOOL FileTimeToLocalFileTime(const FILETIME *at, FILETIME *to) {
    time_t seconds = __seconds_of(at);
    struct tm local;
    if (!localtime_r(&seconds, &local)) return FALSE;
    seconds = __seconds_since_1970(local.tm_year + 1900, local.tm_mon + 1, local.tm_mday,
                                   local.tm_hour * 3600L + local.tm_min * 60 + local.tm_sec);
    return __set_file_time(to, seconds, __milliseconds_of(at));
}
LONG CompareFileTime(const FILETIME *a, const FILETIME *b) {
    long long difference = *(const long long *)a - *(const long long *)b;
    return (difference > 0) - (difference < 0);
}
