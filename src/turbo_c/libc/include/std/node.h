/* An element that is in no map or set, as `extract` gives it. */
#pragma once
#include <std/links.h>

template <class T, class Link> struct __node {
    Link *__held;

    explicit __node(Link *link) : __held(link) {}
    __node() : __held(nullptr) {}
    __node(__node &&other) noexcept : __held(other.__release()) {}
    ~__node() {
        if (__held) __elements<T, Link>::destroy(__held);
    }
    __node &operator=(__node other) noexcept { return swap(other), *this; }
    void swap(__node &other) noexcept { std::swap(__held, other.__held); }

    bool empty() const { return !__held; }
    explicit operator bool() const { return __held; }
    T &value() const {
        return __held ? *(T *)(__held + 1) : *(T *)__missing_end("node", "value", sizeof(T));
    }
    auto &key() const {
        return const_cast<typename remove_const<typename T::first_type>::type &>(value().first);
    }
    auto &mapped() const { return value().second; }

    Link *__release() {
        Link *link = __held;
        __held = nullptr;
        return link;
    }
};

template <class It, class Node> struct __node_inserted {
    It position;
    bool inserted;
    Node node;
};
