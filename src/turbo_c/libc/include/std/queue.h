#pragma provides queue
#pragma once
#include <std/adaptor.h>
#include <std/deque.h>

template <class T, class Container = deque<T>> class queue : public __adaptor<Container> {
  public:
    queue() {}
    explicit queue(Container given) : __adaptor<Container>(static_cast<Container &&>(given)) {}

    T &front() {
        __WARN_IF_EMPTY("queue", "front");
        return this->c.front();
    }
    T &back() {
        __WARN_IF_EMPTY("queue", "back");
        return this->c.back();
    }
    const T &front() const { return const_cast<queue *>(this)->front(); }
    const T &back() const { return const_cast<queue *>(this)->back(); }
    void push(const T &value) { this->c.push_back(value); }
    void push(T &&value) { this->c.push_back(static_cast<T &&>(value)); }
    template <class... Args> T &emplace(Args &&...args) {
        return this->c.emplace_back(static_cast<Args &&>(args)...);
    }
    void pop() {
        __WARN_IF_EMPTY("queue", "pop");
        this->c.pop_front();
    }
};
