#pragma provides max min clamp
#pragma once
#include <std/core.h>

/* Numbers go by value, so that the variables which are compared can stay in registers. */
template <class T> constexpr __if<!__is_class(T), T> max(T a, T b) { return a < b ? b : a; }
template <class T> constexpr __if<!__is_class(T), T> min(T a, T b) { return b < a ? b : a; }
template <class T> __if<__is_class(T), const T &> max(const T &a, const T &b) {
    return a < b ? b : a;
}
template <class T> __if<__is_class(T), const T &> min(const T &a, const T &b) {
    return b < a ? b : a;
}
/* Borland's and Microsoft's were macros, so their arguments may differ in type. */
double max(double a, double b) { return a < b ? b : a; }
double min(double a, double b) { return b < a ? b : a; }

template <class T, class Less> const T &max(const T &a, const T &b, Less less) {
    return less(a, b) ? b : a;
}
template <class T, class Less> const T &min(const T &a, const T &b, Less less) {
    return less(b, a) ? b : a;
}
template <class T, class Less = __less> T max(initializer_list<T> values, Less less = Less()) {
    const T *best = values.begin();
    for (const T *at = best + 1; at < values.end(); at++)
        if (less(*best, *at)) best = at;
    return *best;
}
template <class T, class Less = __less> T min(initializer_list<T> values, Less less = Less()) {
    const T *best = values.begin();
    for (const T *at = best + 1; at < values.end(); at++)
        if (less(*at, *best)) best = at;
    return *best;
}

template <class T, class Less = __less>
const T &clamp(const T &value, const T &low, const T &high, Less less = Less()) {
    return less(value, low) ? low : less(high, value) ? high : value;
}
