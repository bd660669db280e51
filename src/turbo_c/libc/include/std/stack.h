#pragma provides stack
#pragma once
#include <std/adaptor.h>
#include <std/deque.h>

template <class T, class Container = deque<T>> class stack : public __adaptor<Container> {
  public:
    stack() {}
    explicit stack(Container given) : __adaptor<Container>(static_cast<Container &&>(given)) {}

    typename Container::reference top() {
        __WARN_IF_EMPTY("stack", "top");
        return this->c.back();
    }
    const T &top() const {
        __WARN_IF_EMPTY("stack", "top");
        return this->c.back();
    }
    void push(const T &value) { this->c.push_back(value); }
    void push(T &&value) { this->c.push_back(static_cast<T &&>(value)); }
    template <class... Args> typename Container::reference emplace(Args &&...args) {
        return this->c.emplace_back(static_cast<Args &&>(args)...);
    }
    void pop() {
        __WARN_IF_EMPTY("stack", "pop");
        this->c.pop_back();
    }
};
