#pragma provides chrono
#pragma once
#include <std/core.h>
#include <std/ratio.h>
#include <stdint.h>
#include <time.h>

/* The milliseconds since the program started. */
unsigned long long _GetTickCount64(void);

namespace chrono {

template <class Rep, class Period = ratio<1>> class duration;

/* How many `To` make one `From`. */
template <class From, class To> struct __rate {
    static const long long nums = __common_divisor<From::num, To::num>::value;
    static const long long dens = __common_divisor<From::den, To::den>::value;
    static const long long num = From::num / nums * (To::den / dens);
    static const long long den = From::den / dens * (To::num / nums);
};

template <class To, class Rep, class Period>
constexpr To duration_cast(const duration<Rep, Period> &from) {
    typedef __rate<Period, typename To::period> Rate;
    typedef decltype(Rep() * typename To::rep() * 1ll) Number;
    return To((typename To::rep)((Number)from.count() * Rate::num / Rate::den));
}

template <class Rep, class Period> class duration {
    Rep __count;

  public:
    typedef Rep rep;
    typedef Period period;

    constexpr duration() : __count(0) {}
    template <class Number, class = __if<!__is_class(Number)>>
    constexpr explicit duration(Number count) : __count(count) {}
    /* Only if nothing is lost. */
    template <class R, class P,
              class = __if<__is_floating_point(Rep) ||
                           (!__is_floating_point(R) && __rate<P, Period>::den == 1)>>
    constexpr duration(const duration<R, P> &other)
        : __count(chrono::duration_cast<duration>(other).count()) {}

    constexpr Rep count() const { return __count; }
    static constexpr duration zero() { return duration(0); }
    static constexpr duration max() { return duration(~0ull >> (65 - 8 * sizeof(Rep))); }
    static constexpr duration min() { return duration(-max().count() - 1); }

    constexpr duration operator+() const { return *this; }
    constexpr duration operator-() const { return duration(-__count); }
    duration &operator++() { return ++__count, *this; }
    duration &operator--() { return --__count, *this; }
    duration operator++(int) { return duration(__count++); }
    duration operator--(int) { return duration(__count--); }
    duration &operator+=(const duration &other) { return __count += other.__count, *this; }
    duration &operator-=(const duration &other) { return __count -= other.__count, *this; }
    duration &operator%=(const duration &other) { return __count %= other.__count, *this; }
    duration &operator*=(Rep factor) { return __count *= factor, *this; }
    duration &operator/=(Rep divisor) { return __count /= divisor, *this; }
    duration &operator%=(Rep divisor) { return __count %= divisor, *this; }
};

typedef duration<int64_t, nano> nanoseconds;
typedef duration<int64_t, micro> microseconds;
typedef duration<int64_t, milli> milliseconds;
typedef duration<int64_t> seconds;
typedef duration<int64_t, ratio<60>> minutes;
typedef duration<int64_t, ratio<3600>> hours;

/* The coarsest duration that can hold both. */
template <class R1, class P1, class R2, class P2> struct __common {
    typedef __rate<P1, P2> Rate;
    typedef ratio<Rate::nums, P1::den / Rate::dens * P2::den> Period;
    typedef duration<decltype(R1() + R2()), Period> type;
};

#define __BETWEEN_DURATIONS(sign, result) \
    template <class R1, class P1, class R2, class P2> \
    constexpr auto operator sign(const duration<R1, P1> &a, const duration<R2, P2> &b) { \
        typedef typename __common<R1, P1, R2, P2>::type Common; \
        return result(Common(a).count() sign Common(b).count()); \
    }
__BETWEEN_DURATIONS(+, Common) __BETWEEN_DURATIONS(-, Common) __BETWEEN_DURATIONS(%, Common)
__BETWEEN_DURATIONS(/, ) __BETWEEN_DURATIONS(==, ) __BETWEEN_DURATIONS(!=, )
__BETWEEN_DURATIONS(<, ) __BETWEEN_DURATIONS(>, ) __BETWEEN_DURATIONS(<=, )
__BETWEEN_DURATIONS(>=, )

#define __SCALING(sign) \
    template <class Rep, class Period, class Number, class = __if<!__is_class(Number)>> \
    constexpr auto operator sign(const duration<Rep, Period> &span, Number number) { \
        return duration<decltype(Rep() + number), Period>(span.count() sign number); \
    }
__SCALING(*) __SCALING(/) __SCALING(%)
template <class Number, class Rep, class Period, class = __if<!__is_class(Number)>>
constexpr auto operator*(Number number, const duration<Rep, Period> &span) {
    return span * number;
}

template <class To, class Rep, class Period> To floor(const duration<Rep, Period> &span) {
    To cut = chrono::duration_cast<To>(span);
    return cut > span ? --cut : cut;
}
template <class To, class Rep, class Period> To ceil(const duration<Rep, Period> &span) {
    return -chrono::floor<To>(-span);
}
/* A half goes to the even one. */
template <class To, class Rep, class Period> To round(const duration<Rep, Period> &span) {
    To low = chrono::floor<To>(span);
    auto below = span - low;
    auto above = low + To(1) - span;
    return below > above || (below == above && low.count() % 2 != 0) ? ++low : low;
}

template <class Clock, class Duration = typename Clock::duration> class time_point {
    Duration __since_epoch;

  public:
    typedef Clock clock;
    typedef Duration duration;

    time_point() {}
    explicit time_point(const Duration &since_epoch) : __since_epoch(since_epoch) {}
    template <class Other, class = __if_converts<Other, Duration>>
    time_point(const time_point<Clock, Other> &other) : __since_epoch(other.time_since_epoch()) {}

    Duration time_since_epoch() const { return __since_epoch; }
    time_point &operator+=(const Duration &span) { return __since_epoch += span, *this; }
    time_point &operator-=(const Duration &span) { return __since_epoch -= span, *this; }
    static time_point min() { return time_point(Duration::min()); }
    static time_point max() { return time_point(Duration::max()); }

#define __MOVED_BY(sign) \
    template <class Rep, class Period> \
    auto operator sign(const chrono::duration<Rep, Period> &span) const { \
        return time_point<Clock, decltype(__since_epoch + span)>(__since_epoch sign span); \
    }
    __MOVED_BY(+) __MOVED_BY(-)
#define __BETWEEN_POINTS(sign) \
    template <class Other> auto operator sign(const time_point<Clock, Other> &other) const { \
        return __since_epoch sign other.time_since_epoch(); \
    }
    __BETWEEN_POINTS(-) __BETWEEN_POINTS(==) __BETWEEN_POINTS(!=) __BETWEEN_POINTS(<)
    __BETWEEN_POINTS(>) __BETWEEN_POINTS(<=) __BETWEEN_POINTS(>=)
};

template <class To, class Clock, class Duration>
time_point<Clock, To> time_point_cast(const time_point<Clock, Duration> &point) {
    return time_point<Clock, To>(chrono::duration_cast<To>(point.time_since_epoch()));
}

struct __clock {
    typedef nanoseconds duration;
    typedef int64_t rep;
    typedef nano period;
};
struct steady_clock : __clock {
    typedef chrono::time_point<steady_clock, nanoseconds> time_point;
    static const bool is_steady = true;
    static time_point now() { return time_point(milliseconds(_GetTickCount64())); }
};
struct system_clock : __clock {
    typedef chrono::time_point<system_clock, nanoseconds> time_point;
    static const bool is_steady = false;
    static time_point now() {
        int part;
        time_t whole = __precise_time(&part);
        return from_time_t(whole) += milliseconds(part);
    }
    static time_point from_time_t(time_t whole) { return time_point(seconds(whole)); }
    static time_t to_time_t(const time_point &point) {
        return chrono::duration_cast<seconds>(point.time_since_epoch()).count();
    }
};
/* As in g++. */
typedef system_clock high_resolution_clock;

} // namespace chrono

#define __DURATION_LITERAL(suffix, Whole) \
    constexpr chrono::Whole operator"" suffix(unsigned long long count) { \
        return chrono::Whole(count); \
    } \
    constexpr auto operator"" suffix(long double count) { \
        return chrono::duration<long double, chrono::Whole::period>(count); \
    }
__DURATION_LITERAL(ns, nanoseconds) __DURATION_LITERAL(us, microseconds)
__DURATION_LITERAL(ms, milliseconds) __DURATION_LITERAL(s, seconds)
__DURATION_LITERAL(min, minutes) __DURATION_LITERAL(h, hours)
