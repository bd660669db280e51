#pragma provides function bad_function_call
#pragma once
#include <std/exception.h>
#include <std/invoke.h>

class bad_function_call : public exception {
  public:
    const char *what() const noexcept override { return "bad_function_call"; }
};

template <class Result, class... Args> struct __callable {
    virtual ~__callable() {}
    virtual __callable *copy() const = 0;
    virtual Result call(Args &&...args) = 0;
};

template <class Target, class Result, class... Args>
struct __callable_holder : __callable<Result, Args...> {
    Target target;
    template <class Given> __callable_holder(Given &&given) : target(static_cast<Given &&>(given)) {}
    __callable<Result, Args...> *copy() const override { return new __callable_holder(target); }
    Result call(Args &&...args) override {
        return static_cast<Result>(__invoke(target, static_cast<Args &&>(args)...));
    }
};

template <class T> bool __is_null(const T &) { return false; }
template <class T> bool __is_null(T *pointer) { return !pointer; }

template <class Signature> class function;

template <class Result, class... Args> class function<Result(Args...)> {
    __callable<Result, Args...> *__callee = nullptr;

  public:
    typedef Result result_type;

    function() noexcept {}
    function(nullptr_t) noexcept {}
    function(const function &other) : __callee(other ? other.__callee->copy() : nullptr) {}
    function(function &&other) noexcept { swap(other); }
    template <class Given, class Target = typename decay<Given>::type,
              class = __if<!is_same<Target, function>::value>,
              class = invoke_result_t<Target &, Args...>>
    function(Given &&given) {
        if (__is_null(given)) return;
        __callee = new __callable_holder<Target, Result, Args...>(static_cast<Given &&>(given));
    }
    ~function() { delete __callee; }

    function &operator=(function other) noexcept { return swap(other), *this; }
    void swap(function &other) noexcept { std::swap(__callee, other.__callee); }

    explicit operator bool() const noexcept { return __callee != nullptr; }
    bool operator==(nullptr_t) const noexcept { return !__callee; }
    bool operator!=(nullptr_t) const noexcept { return __callee != nullptr; }

    Result operator()(Args... args) const {
        if (!__callee) throw bad_function_call();
        return __callee->call(static_cast<Args &&>(args)...);
    }
};
