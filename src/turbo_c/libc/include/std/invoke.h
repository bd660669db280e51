#pragma provides invoke invoke_result invoke_result_t result_of reference_wrapper ref cref mem_fn
/* Calling whatever can be called, a pointer to a member included. */
#pragma once
#include <std/core.h>

template <class T> class reference_wrapper {
    T *__target;

  public:
    typedef T type;
    reference_wrapper(T &target) : __target(std::addressof(target)) {}
    operator T &() const { return *__target; }
    T &get() const { return *__target; }
    template <class... Args> decltype(auto) operator()(Args &&...args) const {
        return (*__target)(static_cast<Args &&>(args)...);
    }
};
template <class T> reference_wrapper<T> ref(T &target) { return target; }
template <class T> reference_wrapper<const T> cref(const T &target) { return target; }

/* The object of a member, given itself, a wrapper of it, or any kind of pointer to it. */
template <class Class, class Object, class = __if_converts<Object &, const Class &>>
Class &__object(Object &object, int) {
    const Class &found = object;
    return const_cast<Class &>(found);
}
template <class Class, class Pointer> Class &__object(Pointer &pointer, long) {
    return __object<Class>(*pointer, 0);
}

template <class Function, class... Args>
auto __invoke(Function &&function, Args &&...args)
    -> decltype(function(static_cast<Args &&>(args)...)) {
    return function(static_cast<Args &&>(args)...);
}
template <class Member, class Class, class Object, class... Args>
auto __invoke(Member Class::*member, Object &&object, Args &&...args)
    -> decltype((std::declval<Class &>().*member)(static_cast<Args &&>(args)...)) {
    return (__object<Class>(object, 0).*member)(static_cast<Args &&>(args)...);
}

template <class Function, class... Args>
decltype(auto) invoke(Function &&function, Args &&...args) {
    return __invoke(function, static_cast<Args &&>(args)...);
}

template <class Function, class... Args>
using invoke_result_t = decltype(__invoke(std::declval<Function>(), std::declval<Args>()...));
template <class Function, class... Args> struct invoke_result {
    typedef invoke_result_t<Function, Args...> type;
};
template <class Call> struct result_of;
template <class Function, class... Args>
struct result_of<Function(Args...)> : invoke_result<Function, Args...> {};

template <class Member> struct __member_caller {
    Member member;
    template <class... Args> decltype(auto) operator()(Args &&...args) const {
        return __invoke(member, static_cast<Args &&>(args)...);
    }
};
template <class Member> __member_caller<Member> mem_fn(Member member) { return {member}; }
