#pragma provides condition_variable condition_variable_any cv_status
#pragma once
#include <std/mutex.h>

enum class cv_status { no_timeout, timeout };

/* It takes any kind of lock, and never wakes without a reason. */
class condition_variable : __pinned {
    __condition __state = {};

    template <class Lock> bool __wait_by(Lock &lock, __deadline deadline) {
        __waiter waiter;
        __enlist(&__state, &waiter);
        lock.unlock();
        bool is_notified = __await_notice(&__state, &waiter, deadline);
        lock.lock();
        return is_notified;
    }

  public:
    void notify_one() { __notify_one(&__state); }
    void notify_all() { __notify_all(&__state); }

    template <class Lock> void wait(Lock &lock) { __wait_by(lock, __NEVER); }
    template <class Lock, class Test> void wait(Lock &lock, Test is_ready) {
        while (!is_ready()) wait(lock);
    }
    template <class Lock, class Span> cv_status wait_for(Lock &lock, const Span &span) {
        return __wait_by(lock, __deadline_of(span)) ? cv_status::no_timeout : cv_status::timeout;
    }
    template <class Lock, class Span, class Test> bool wait_for(Lock &lock, const Span &span, Test is_ready) {
        __deadline deadline = __deadline_of(span);
        while (!is_ready()) {
            if (!__wait_by(lock, deadline)) return is_ready();
        }
        return true;
    }
    template <class Lock, class Time> cv_status wait_until(Lock &lock, const Time &time) {
        return wait_for(lock, time);
    }
    template <class Lock, class Time, class Test> bool wait_until(Lock &lock, const Time &time, Test is_ready) {
        return wait_for(lock, time, is_ready);
    }
};
typedef condition_variable condition_variable_any;
