#pragma provides mutex recursive_mutex timed_mutex recursive_timed_mutex shared_mutex shared_timed_mutex
#pragma provides lock_guard unique_lock scoped_lock shared_lock once_flag call_once
#pragma once
#include <std/invoke.h>
#include <std/system_error.h>
#include <std/this_thread.h>

struct __pinned {
    __pinned() = default;
    __pinned(const __pinned &) = delete;
    __pinned &operator=(const __pinned &) = delete;
};

template <bool IsRecursive> struct __basic_mutex : __pinned {
    __mutex __state = {};

    void lock() { __lock(&__state, IsRecursive, __NEVER); }
    bool try_lock() { return __lock(&__state, IsRecursive, 0); }
    void unlock() { __unlock(&__state); }
    template <class Span> bool try_lock_for(const Span &span) {
        return __lock(&__state, IsRecursive, __deadline_of(span));
    }
    template <class Time> bool try_lock_until(const Time &time) { return try_lock_for(time); }
};
class mutex : public __basic_mutex<false> {};
class timed_mutex : public __basic_mutex<false> {};
class recursive_mutex : public __basic_mutex<true> {};
class recursive_timed_mutex : public __basic_mutex<true> {};

class shared_mutex : __pinned {
    __shared_mutex __state = {};

  public:
    void lock() { __lock_to_write(&__state, __NEVER); }
    bool try_lock() { return __lock_to_write(&__state, 0); }
    void unlock() { __unlock_shared(&__state); }
    void lock_shared() { __lock_to_read(&__state, __NEVER); }
    bool try_lock_shared() { return __lock_to_read(&__state, 0); }
    void unlock_shared() { __unlock_shared(&__state); }
};
typedef shared_mutex shared_timed_mutex;

struct defer_lock_t {};
struct try_to_lock_t {};
struct adopt_lock_t {};
const defer_lock_t defer_lock = {};
const try_to_lock_t try_to_lock = {};
const adopt_lock_t adopt_lock = {};

template <class Mutex> class lock_guard : __pinned {
    Mutex &__held;

  public:
    explicit lock_guard(Mutex &mutex) : __held(mutex) { mutex.lock(); }
    lock_guard(Mutex &mutex, adopt_lock_t) : __held(mutex) {}
    ~lock_guard() { __held.unlock(); }
};

void __misuse_lock(int code) { throw system_error(code, generic_category()); }

template <class Mutex> class unique_lock {
    Mutex *__target = nullptr;
    bool __owns = false;

    Mutex &__unowned() {
        if (!__target || __owns) __misuse_lock(__owns ? EDEADLK : EPERM);
        return *__target;
    }

  public:
    unique_lock() {}
    explicit unique_lock(Mutex &mutex) : __target(&mutex) { lock(); }
    unique_lock(Mutex &mutex, defer_lock_t) : __target(&mutex) {}
    unique_lock(Mutex &mutex, try_to_lock_t) : __target(&mutex) { try_lock(); }
    unique_lock(Mutex &mutex, adopt_lock_t) : __target(&mutex), __owns(true) {}
    template <class Rep, class Period>
    unique_lock(Mutex &mutex, const chrono::duration<Rep, Period> &span) : __target(&mutex) { try_lock_for(span); }
    unique_lock(unique_lock &&other) noexcept { swap(other); }
    unique_lock &operator=(unique_lock &&other) noexcept {
        unique_lock(std::move(other)).swap(*this);
        return *this;
    }
    ~unique_lock() { if (__owns) __target->unlock(); }

    void lock() { __unowned().lock(), __owns = true; }
    bool try_lock() { return __owns = __unowned().try_lock(); }
    template <class Span> bool try_lock_for(const Span &span) { return __owns = __unowned().try_lock_for(span); }
    template <class Time> bool try_lock_until(const Time &time) { return try_lock_for(time); }
    void unlock() {
        if (!__owns) __misuse_lock(EPERM);
        __owns = false;
        __target->unlock();
    }

    bool owns_lock() const { return __owns; }
    explicit operator bool() const { return __owns; }
    Mutex *mutex() const { return __target; }
    Mutex *release() { return __owns = false, std::exchange(__target, nullptr); }
    void swap(unique_lock &other) { std::swap(__target, other.__target), std::swap(__owns, other.__owns); }
};

template <class Mutex> class shared_lock : __pinned {
    Mutex &__target;
    bool __owns = false;

  public:
    explicit shared_lock(Mutex &mutex) : __target(mutex) { lock(); }
    shared_lock(Mutex &mutex, defer_lock_t) : __target(mutex) {}
    ~shared_lock() { if (__owns) unlock(); }
    void lock() { __target.lock_shared(), __owns = true; }
    bool try_lock() { return __owns = __target.try_lock_shared(); }
    void unlock() { __owns = false, __target.unlock_shared(); }
    bool owns_lock() const { return __owns; }
};

/* Anything that can be locked, whatever its type. */
struct __lockable {
    enum Action { LOCK, TRY, UNLOCK };
    void *target;
    bool (*act)(void *target, Action action);

    bool operator()(Action action) const { return act(target, action); }
};
template <class Mutex> bool __act_on(void *target, __lockable::Action action) {
    Mutex &mutex = *(Mutex *)target;
    if (action == __lockable::TRY) return mutex.try_lock();
    if (action == __lockable::LOCK) mutex.lock();
    else mutex.unlock();
    return true;
}
template <class Mutex> __lockable __as_lockable(Mutex &mutex) { return {&mutex, __act_on<Mutex>}; }

/* Tries all but the one that is `held`. Gives -1, or lets go of them and gives the one that was busy. */
int __try_each(const __lockable *all, int count, int held) {
    for (int index = 0; index < count; index++) {
        if (index == held || all[index](__lockable::TRY)) continue;
        for (int taken = 0; taken < index; taken++) {
            if (taken != held) all[taken](__lockable::UNLOCK);
        }
        return index;
    }
    return -1;
}

/* It never waits while it holds one, so the order cannot cause a deadlock. */
void __lock_each(const __lockable *all, int count) {
    for (int first = 0; first >= 0;) {
        all[first](__lockable::LOCK);
        int busy = __try_each(all, count, first);
        if (busy >= 0) all[first](__lockable::UNLOCK);
        first = busy;
    }
}

template <class A, class B, class... Rest> void lock(A &a, B &b, Rest &...rest) {
    __lockable all[] = {__as_lockable(a), __as_lockable(b), __as_lockable(rest)...};
    __lock_each(all, 2 + sizeof...(Rest));
}
template <class A, class B, class... Rest> int try_lock(A &a, B &b, Rest &...rest) {
    __lockable all[] = {__as_lockable(a), __as_lockable(b), __as_lockable(rest)...};
    return __try_each(all, 2 + sizeof...(Rest), -1);
}

template <class... Mutexes> class scoped_lock : __pinned {
    __lockable __all[sizeof...(Mutexes)];

  public:
    explicit scoped_lock(Mutexes &...mutexes) : __all{__as_lockable(mutexes)...} {
        __lock_each(__all, sizeof...(Mutexes));
    }
    ~scoped_lock() {
        for (const __lockable &each : __all) each(__lockable::UNLOCK);
    }
};

struct once_flag {
    mutex __running;
    bool __is_done = false;
};
template <class Function, class... Args> void call_once(once_flag &flag, Function &&function, Args &&...args) {
    lock_guard<mutex> guard(flag.__running);
    if (!flag.__is_done) __invoke(function, std::forward<Args>(args)...);
    flag.__is_done = true;
}
