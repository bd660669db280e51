#pragma provides future shared_future promise packaged_task async future_error future_status
#pragma once
#include <std/exception_ptr.h>
#include <std/function.h>
#include <std/shared_ptr.h>
#include <std/thread.h>

enum class launch { async = 1, deferred };
launch operator|(launch a, launch b) { return (launch)((int)a | (int)b); }
enum class future_status { ready, timeout, deferred };

struct future_error : logic_error {
    explicit future_error(const char *text) : logic_error(text) {}
};

/* Room for a result, which may be a reference or nothing. */
template <class T> struct __result {
    typedef const T &shared;
    T *value = nullptr;
    ~__result() { delete value; }
    template <class Call> void fill(Call &&call) { value = new T(call()); }
    T take() { return std::move(*value); }
    shared look() { return *value; }
};
template <class T> struct __result<T &> {
    typedef T &shared;
    T *value;
    template <class Call> void fill(Call &&call) { value = &call(); }
    T &take() { return *value; }
    shared look() { return *value; }
};
template <> struct __result<void> {
    typedef void shared;
    template <class Call> void fill(Call &&call) { call(); }
    void take() {}
    void look() {}
};

/* What a promise and its futures share. */
template <class T> struct __outcome {
    __result<T> result;
    exception_ptr error;
    bool is_ready = false, is_deferred = false;
    /* The thread of an `async`. */
    __thread_id worker = 0;

    virtual ~__outcome() {}
    virtual void work() {}

    void check_unset() {
        if (is_ready) throw future_error("std::future_error: Promise already satisfied");
    }
    void finish() { is_ready = true, __wake(this); }
    void fail(exception_ptr cause) { check_unset(), error = cause, finish(); }
    template <class Call> void settle(Call &&call) {
        check_unset();
        try {
            result.fill(call);
        } catch (...) {
            error = current_exception();
        }
        finish();
    }

    bool wait(__deadline deadline) {
        if (std::exchange(is_deferred, false)) work();
        while (!is_ready && __wait_until(this, worker, deadline, __FOR_FUTURE)) {}
        return is_ready;
    }
    __result<T> &get() {
        wait(__NEVER);
        if (error) rethrow_exception(error);
        return result;
    }
};

template <class T> struct __any_future {
    shared_ptr<__outcome<T>> __shared;

    __outcome<T> &__state() const {
        if (!__shared) throw future_error("std::future_error: No associated state");
        return *__shared;
    }
    bool valid() const { return (bool)__shared; }
    void wait() const { __state().wait(__NEVER); }
    template <class Span> future_status wait_for(const Span &span) const {
        if (__state().is_deferred) return future_status::deferred;
        return __state().wait(__deadline_of(span)) ? future_status::ready : future_status::timeout;
    }
    template <class Time> future_status wait_until(const Time &time) const { return wait_for(time); }
};

template <class T> class shared_future;

template <class T> class future : public __any_future<T> {
  public:
    future() {}
    explicit future(const shared_ptr<__outcome<T>> &shared) { this->__shared = shared; }
    future(future &&) = default;
    future &operator=(future &&) = default;

    T get() { return future(std::move(*this)).__state().get().take(); }
    shared_future<T> share() { return std::move(*this); }
};

template <class T> class shared_future : public __any_future<T> {
  public:
    shared_future() {}
    shared_future(future<T> &&single) { this->__shared = std::move(single.__shared); }
    typename __result<T>::shared get() const { return this->__state().get().look(); }
};

template <class T> class promise {
  protected:
    __any_future<T> __link;
    bool __is_retrieved = false;

  public:
    promise() { __link.__shared = shared_ptr<__outcome<T>>(new __outcome<T>); }
    promise(promise &&) = default;
    promise &operator=(promise &&other) {
        promise old(std::move(*this));
        __link.__shared = std::move(other.__link.__shared);
        __is_retrieved = other.__is_retrieved;
        return *this;
    }
    ~promise() {
        if (__link.valid() && !__link.__state().is_ready) {
            set_exception(make_exception_ptr(future_error("std::future_error: Broken promise")));
        }
    }

    future<T> get_future() {
        if (std::exchange(__is_retrieved, true)) throw future_error("std::future_error: Future already retrieved");
        return future<T>(__link.__shared);
    }
    void set_value() { __link.__state().settle([] {}); }
    template <class Value> void set_value(Value &&value) {
        __link.__state().settle([&]() -> T { return std::forward<Value>(value); });
    }
    void set_exception(exception_ptr error) { __link.__state().fail(error); }
};

template <class Signature> class packaged_task;
template <class T, class... Args> class packaged_task<T(Args...)> : promise<T> {
    function<T(Args...)> __function;

  public:
    packaged_task() {}
    packaged_task(packaged_task &&) = default;
    packaged_task &operator=(packaged_task &&) = default;
    template <class Function, class = __if<!is_same<Function, packaged_task>::value>>
    explicit packaged_task(Function function) : __function(std::move(function)) {}

    bool valid() const { return (bool)__function; }
    future<T> get_future() { return promise<T>::get_future(); }
    void operator()(Args... args) {
        this->__link.__state().settle([&]() -> T { return __function(std::forward<Args>(args)...); });
    }
};

/* Its last future waits for the thread. */
template <class T, class Call> struct __async_outcome : __outcome<T> {
    Call call;
    thread runner;

    __async_outcome(Call &&call) : call(std::move(call)) {}
    ~__async_outcome() { if (runner.joinable()) runner.join(); }
    void work() override { this->settle(call); }
};

template <class Function, class... Args> auto async(launch policy, Function &&function, Args &&...args) {
    typedef __later_call_of<Function, Args...> Call;
    typedef decltype(std::declval<Call &>()()) T;
    auto *outcome = new __async_outcome<T, Call>(
        Call{std::forward<Function>(function), tuple<typename decay<Args>::type...>(std::forward<Args>(args)...)});
    outcome->is_deferred = policy == launch::deferred;
    if (!outcome->is_deferred) outcome->runner = thread([outcome] { outcome->work(); });
    outcome->worker = outcome->runner.get_id().number;
    return future<T>(shared_ptr<__outcome<T>>(outcome));
}
template <class Function, class... Args, class = __if<!is_same<typename decay<Function>::type, launch>::value>>
auto async(Function &&function, Args &&...args) {
    return std::async(launch::async, std::forward<Function>(function), std::forward<Args>(args)...);
}
