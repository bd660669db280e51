#pragma provides priority_queue
#pragma once
#include <std/adaptor.h>
#include <std/heap.h>
#include <std/ordering.h>
#include <std/vector.h>

/* Its elements as the heap's functions take them, at the least cost. */
template <class T> T *__heap_of(vector<T> &elements) { return elements.data(); }
template <class Container> auto __heap_of(Container &elements) { return elements.begin(); }

template <class T, class Container = vector<T>, class Less = less<typename Container::value_type>>
class priority_queue : public __adaptor<Container> {
    typedef typename Container::value_type Value;

  protected:
    /* The standard's name. */
    Less comp;

  public:
    priority_queue() : comp() {}
    explicit priority_queue(const Less &less, Container given = Container())
        : __adaptor<Container>(static_cast<Container &&>(given)), comp(less) {
        __make_heap(__heap_of(this->c), this->c.size(), comp);
    }
    template <class It, class = __if_iterator<It>>
    priority_queue(It first, It last, const Less &less = Less())
        : priority_queue(less, Container(first, last)) {}

    const Value &top() const {
        __WARN_IF_EMPTY("priority_queue", "top");
        return this->c.front();
    }
    void push(const Value &value) { emplace(value); }
    void push(Value &&value) { emplace(static_cast<Value &&>(value)); }
    template <class... Args> void emplace(Args &&...args) {
        this->c.emplace_back(static_cast<Args &&>(args)...);
        __push_heap(__heap_of(this->c), this->c.size(), comp);
    }
    void pop() {
        __WARN_IF_EMPTY("priority_queue", "pop");
        __pop_heap(__heap_of(this->c), this->c.size(), comp);
        this->c.pop_back();
    }
};
