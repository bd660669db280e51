#pragma provides this_thread
#pragma once
#include <_threads.h>
#include <std/chrono.h>

void __sleep_microseconds(long long count);

/* Rounded up, and no longer than any run. */
template <class Rep, class Period> long long __microseconds(const chrono::duration<Rep, Period> &span) {
    double count = (double)span.count() * Period::num * 1e6 / Period::den;
    return count <= 0 ? 0 : count > 1e15 ? 1000000000000000 : (long long)(count + 0.999);
}
template <class Rep, class Period> __deadline __deadline_of(const chrono::duration<Rep, Period> &span) {
    return __now() + (__microseconds(span) + 999) / 1000;
}
template <class Clock, class Duration> __deadline __deadline_of(const chrono::time_point<Clock, Duration> &time) {
    return __deadline_of(time - Clock::now());
}

/* This is thread::id. */
struct __thread_name {
    __thread_id number = 0;
    bool operator==(__thread_name other) const { return number == other.number; }
    bool operator!=(__thread_name other) const { return number != other.number; }
    bool operator<(__thread_name other) const { return number < other.number; }
    bool operator>(__thread_name other) const { return number > other.number; }
};
template <class Stream> Stream &operator<<(Stream &stream, __thread_name id) {
    stream << id.number;
    return stream;
}

namespace this_thread {
__thread_name get_id() { return {__this_thread()}; }
void yield() { __yield(); }
template <class Rep, class Period> void sleep_for(const chrono::duration<Rep, Period> &span) {
    __sleep_microseconds(__microseconds(span));
}
template <class Clock, class Duration> void sleep_until(const chrono::time_point<Clock, Duration> &time) {
    __sleep_microseconds((__microseconds(time - Clock::now()) + 999) / 1000 * 1000);
}
}
