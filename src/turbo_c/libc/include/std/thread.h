#pragma provides thread jthread
#pragma once
#include <std/hash.h>
#include <std/invoke.h>
#include <std/system_error.h>
#include <std/this_thread.h>
#include <std/tuple.h>

template <class Function, class... Args>
auto __can_call(int) -> decltype(__invoke(std::declval<Function &>(), std::declval<Args>()...), void(), char());
template <class Function, class... Args> long __can_call(long);

/* A call that is made later, with its own copies of the arguments. */
template <class Function, class... Args> struct __later_call {
    Function function;
    tuple<Args...> arguments;

    static_assert(sizeof(__can_call<Function, Args...>(0)) == 1,
                  "arguments that fit its function: wrap a reference in `std::ref`, and give a member function its object");

    decltype(auto) operator()() { return call(index_sequence_for<Args...>()); }
    template <size_t... Indexes> decltype(auto) call(integer_sequence<size_t, Indexes...>) {
        return __invoke(function, std::move(std::get<Indexes>(arguments))...);
    }
};
template <class Function, class... Args>
using __later_call_of = __later_call<typename decay<Function>::type, typename decay<Args>::type...>;

template <class Call> void *__run_and_delete(void *call) {
    (*(Call *)call)();
    delete (Call *)call;
    return nullptr;
}

void __fail_in_thread(int code) { throw system_error(code, generic_category()); }

class thread {
    __thread_id __number = 0;

    void __check_joinable() const { if (!__number) __fail_in_thread(EINVAL); }
    void __check_done() const {
        if (__number) __abort_with("a `thread` is destroyed or replaced before `join()` or `detach()` is called on it");
    }

  public:
    typedef __thread_name id;
#ifdef _WIN32
    typedef void *native_handle_type;
    native_handle_type native_handle() { return (void *)(size_t)(__THREAD_HANDLES + __number); }
#else
    typedef unsigned long native_handle_type;
    native_handle_type native_handle() { return __number; }
#endif

    thread() {}
    template <class Function, class... Args,
              class = __if<!is_same<typename decay<Function>::type, thread>::value>>
    explicit thread(Function &&function, Args &&...args) {
        typedef __later_call_of<Function, Args...> Call;
        Call *call = new Call{std::forward<Function>(function),
                              tuple<typename decay<Args>::type...>(std::forward<Args>(args)...)};
        __thread_function run = __run_and_delete<Call>;
        __number = __spawn((void *)run, call);
        if (!__number) __fail_in_thread(EAGAIN);
    }
    thread(thread &&other) noexcept { swap(other); }
    thread &operator=(thread &&other) noexcept {
        __check_done();
        swap(other);
        return *this;
    }
    ~thread() { __check_done(); }

    bool joinable() const { return __number != 0; }
    id get_id() const { return {__number}; }
    void swap(thread &other) { std::swap(__number, other.__number); }
    static unsigned hardware_concurrency() { return 4; }

    void join() {
        __check_joinable();
        if (__number == __this_thread()) __fail_in_thread(EDEADLK);
        __join(__number);
        __number = 0;
    }
    void detach() {
        __check_joinable();
        __number = 0;
    }
};

/* It has no stop_token. */
struct jthread : thread {
    using thread::thread;
    jthread() {}
    jthread(jthread &&) = default;
    jthread &operator=(jthread &&other) noexcept {
        if (joinable()) join();
        swap(other);
        return *this;
    }
    ~jthread() { if (joinable()) join(); }
};

template <> struct hash<__thread_name> {
    size_t operator()(__thread_name id) const { return id.number; }
};
