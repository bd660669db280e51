/* The iterator of a vector, a deque or a string. It holds an index and not an address, so that a
 * program which uses one too long can go on after its warning. */
#pragma once
#include <std/container.h>

struct __indexed {
    int __index;
    bool operator==(const __indexed &other) const { return __index == other.__index; }
    bool operator!=(const __indexed &other) const { return __index != other.__index; }
    bool operator<(const __indexed &other) const { return __index < other.__index; }
    bool operator>(const __indexed &other) const { return __index > other.__index; }
    bool operator<=(const __indexed &other) const { return __index <= other.__index; }
    bool operator>=(const __indexed &other) const { return __index >= other.__index; }
};

/* `Position` is derived from __indexed, and knows the container and whether that has changed. */
template <class Container, class T, class Position, class Reference = T &>
struct __index_iterator : Position {
    __ITERATOR_TYPES(random_access_iterator_tag, T, Reference)

    __index_iterator() {}
    explicit __index_iterator(const Position &at) : Position(at) {}
    operator __index_iterator<Container, const T, Position>() const {
        return __index_iterator<Container, const T, Position>((const Position &)*this);
    }

    Reference operator*() const {
        return static_cast<Reference>(((Container *)this->__container())->__follow(this->__index));
    }
    T *operator->() const { return &((Container *)this->__container())->__follow(this->__index); }
    __index_iterator &operator++() { return this->__step(), *this; }
    __index_iterator &operator--() { return *this += -1; }
    __index_iterator &operator+=(ptrdiff_t steps) {
        this->__container();
        this->__index += steps;
        return *this;
    }
    __JUMPS(__index_iterator)
    ptrdiff_t operator-(const __indexed &other) const { return this->__index - other.__index; }
};

template <class Container, class T, class Position, class Reference>
__index_iterator<Container, T, Position, Reference>
operator+(ptrdiff_t steps, __index_iterator<Container, T, Position, Reference> at) {
    return at + steps;
}

/* Keeps the index of a position within a container and its end. */
size_t __clamp_position(ptrdiff_t index, size_t size) {
    if ((size_t)index <= size) return index;
    __warn_of_iterator(__OUTSIDE);
    return index < 0 ? 0 : size;
}
