/* Every clock that a program can read is the Console's. */
enum zone { GREENWICH, LOCAL };

API void delay(unsigned milliseconds) { rest(milliseconds); }
API void Sleep(unsigned long milliseconds) { rest((uint32_t)milliseconds); }

API unsigned sleep(unsigned seconds) {
    rest(seconds * 1000);
    return 0;
}

static int rest_microseconds(uint64_t microseconds) {
    static uint64_t owed;
    microseconds += owed;
    owed = microseconds % 1000;
    rest((uint32_t)(microseconds / 1000));
    return 0;
}

API int usleep(useconds_t microseconds) { return rest_microseconds(microseconds); }

API int nanosleep(const struct timespec *span, struct timespec *left) {
    (void)left;
    return rest_microseconds((uint64_t)span->tv_sec * 1000000 + (uint64_t)span->tv_nsec / 1000);
}

API clock_t clock(void) { return (clock_t)polled(ASK("clock")); }

API long biostime(int command, long ticks) { return command == 0 ? (long)clock() : ticks; }

API time_t time(time_t *copy) {
    time_t now = (uint32_t)polled(ASK("time"));
    if (copy) *copy = now;
    return now;
}

int ts_gettimeofday(struct timeval *now) {
    ASK("now", GREENWICH);
    now->tv_sec = (time_t)(uint32_t)inbox.numbers[8];
    now->tv_usec = inbox.numbers[7] * 1000;
    return polled(0);
}

/* The C++ library's clocks come here. */
API int clock_gettime(clockid_t which, struct timespec *now) {
    struct timeval read;
    (void)which;
    ts_gettimeofday(&read);
    *now = (struct timespec){.tv_sec = read.tv_sec, .tv_nsec = read.tv_usec * 1000};
    return 0;
}

void ts_ftime(struct timeb *now) {
    struct timeval read;
    ts_gettimeofday(&read);
    *now = (struct timeb){.time = read.tv_sec, .millitm = (unsigned short)(read.tv_usec / 1000)};
}

static SYSTEMTIME calendar(enum zone zone) {
    ASK("now", zone);
    const int32_t *at = inbox.numbers;
    SYSTEMTIME now = {at[0], at[1], at[2], at[3], at[4], at[5], at[6], at[7]};
    polled(0);
    return now;
}

API void GetLocalTime(SYSTEMTIME *now) { *now = calendar(LOCAL); }
API void GetSystemTime(SYSTEMTIME *now) { *now = calendar(GREENWICH); }

API void gettime(struct time *now) {
    SYSTEMTIME at = calendar(LOCAL);
    *now = (struct time){at.wMinute, at.wHour, at.wMilliseconds / 10, at.wSecond};
}

void ts_getdate(struct date *today) {
    SYSTEMTIME at = calendar(LOCAL);
    *today = (struct date){at.wYear, at.wDay, at.wMonth};
}

API void _dos_gettime(struct dostime_t *now) {
    SYSTEMTIME at = calendar(LOCAL);
    *now = (struct dostime_t){at.wHour, at.wMinute, at.wSecond, at.wMilliseconds / 10};
}

API void _dos_getdate(struct dosdate_t *today) {
    SYSTEMTIME at = calendar(LOCAL);
    *today = (struct dosdate_t){at.wDay, at.wMonth, at.wYear, at.wDayOfWeek};
}

API char *_strdate(char *text) {
    SYSTEMTIME at = calendar(LOCAL);
    sprintf(text, "%02d/%02d/%02d", at.wMonth, at.wDay, at.wYear % 100);
    return text;
}

API char *_strtime(char *text) {
    SYSTEMTIME at = calendar(LOCAL);
    sprintf(text, "%02d:%02d:%02d", at.wHour, at.wMinute, at.wSecond);
    return text;
}

API DWORD GetTickCount(void) { return (DWORD)polled(ASK("milliseconds")); }

API BOOL QueryPerformanceFrequency(LARGE_INTEGER *per_second) {
    per_second->QuadPart = 1000000;
    return TRUE;
}

API BOOL QueryPerformanceCounter(LARGE_INTEGER *count) {
    count->QuadPart = (LONGLONG)GetTickCount() * 1000;
    return TRUE;
}
