/* What a stack, a queue and a priority_queue share. */
#pragma once
#include <std/container.h>

template <class Container> class __adaptor {
    __FOR_DEBUGGER(void, __is_adaptor)

  protected:
    /* The standard's name, which derived classes use. */
    Container c;

    __adaptor() : c() {}
    explicit __adaptor(Container given) : c(static_cast<Container &&>(given)) {}

  public:
    typedef Container container_type;
    typedef typename Container::value_type value_type;
    typedef typename Container::reference reference;
    typedef const value_type &const_reference;
    typedef size_t size_type;

    size_t size() const { return c.size(); }
    bool empty() const { return c.empty(); }
    void swap(__adaptor &other) { c.swap(other.c); }

    bool operator==(const __adaptor &other) const { return c == other.c; }
    bool operator!=(const __adaptor &other) const { return c != other.c; }
    bool operator<(const __adaptor &other) const { return c < other.c; }
    bool operator>(const __adaptor &other) const { return c > other.c; }
    bool operator<=(const __adaptor &other) const { return c <= other.c; }
    bool operator>=(const __adaptor &other) const { return c >= other.c; }
};

/* A line gets one warning, so this one takes the place of the container's own. */
#define __WARN_IF_EMPTY(adaptor, function) \
    if (this->c.empty()) __warn_of_empty(adaptor, function)
