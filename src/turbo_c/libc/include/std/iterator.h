#pragma provides iterator_traits input_iterator_tag output_iterator_tag forward_iterator_tag
#pragma provides bidirectional_iterator_tag random_access_iterator_tag iterator reverse_iterator
#pragma provides make_reverse_iterator advance distance next prev
#pragma once
#include <std/core.h>

struct input_iterator_tag {};
struct output_iterator_tag {};
struct forward_iterator_tag : input_iterator_tag {};
struct bidirectional_iterator_tag : forward_iterator_tag {};
struct random_access_iterator_tag : bidirectional_iterator_tag {};

#define __ITERATOR_TYPES(Category, T, Reference) \
    typedef Category iterator_category; \
    typedef typename remove_const<T>::type value_type; \
    typedef ptrdiff_t difference_type; \
    typedef T *pointer; \
    typedef Reference reference;

template <class Category, class T, class Distance = ptrdiff_t, class Pointer = T *,
          class Reference = T &>
struct iterator {
    typedef Category iterator_category;
    typedef T value_type;
    typedef Distance difference_type;
    typedef Pointer pointer;
    typedef Reference reference;
};

template <class It>
struct iterator_traits
    : iterator<typename It::iterator_category, typename It::value_type,
               typename It::difference_type, typename It::pointer, typename It::reference> {};
template <class T> struct iterator_traits<T *> {
    __ITERATOR_TYPES(random_access_iterator_tag, T, T &)
};

/* The last argument is always 0, so the first overload that compiles is chosen. */
template <class It> auto __distance(It first, It last, int) -> decltype(last - first) {
    return last - first;
}
template <class It> ptrdiff_t __distance(It first, It last, long) {
    ptrdiff_t count = 0;
    for (; first != last; ++first) count++;
    return count;
}
template <class It> auto __advance(It &at, ptrdiff_t steps, int) -> decltype(at += steps) {
    return at += steps;
}
template <class It> auto __advance(It &at, ptrdiff_t steps, long) -> decltype(--at) {
    for (; steps > 0; steps--) ++at;
    for (; steps < 0; steps++) --at;
    return at;
}
template <class It> void __advance(It &at, ptrdiff_t steps, ...) {
    for (; steps > 0; steps--) ++at;
}

template <class It> ptrdiff_t distance(It first, It last) { return __distance(first, last, 0); }
template <class It> void advance(It &at, ptrdiff_t steps) { __advance(at, steps, 0); }
template <class It, class = __if_iterator<It>> It next(It at, ptrdiff_t steps = 1) {
    __advance(at, steps, 0);
    return at;
}
template <class It, class = __if_iterator<It>> It prev(It at, ptrdiff_t steps = 1) {
    __advance(at, -steps, 0);
    return at;
}

/* What follows from ++, -- and +=. */
#define __STEPS_FORWARD(It) \
    It operator++(int) { It old = *this; ++*this; return old; }
#define __STEPS_BOTH_WAYS(It) \
    __STEPS_FORWARD(It) \
    It operator--(int) { It old = *this; --*this; return old; }
#define __JUMPS(It) \
    __STEPS_BOTH_WAYS(It) \
    It &operator-=(ptrdiff_t steps) { return *this += -steps; } \
    It operator+(ptrdiff_t steps) const { It moved = *this; moved += steps; return moved; } \
    It operator-(ptrdiff_t steps) const { It moved = *this; moved += -steps; return moved; } \
    reference operator[](ptrdiff_t steps) const { return *(*this + steps); }

template <class It> class reverse_iterator {
    /* One after the element that it stands for. */
    It __base;

  public:
    typedef typename iterator_traits<It>::iterator_category iterator_category;
    typedef __value_of<It> value_type;
    typedef ptrdiff_t difference_type;
    typedef __if_iterator<It> reference;
    typedef typename remove_reference<reference>::type *pointer;

    reverse_iterator() : __base() {}
    explicit reverse_iterator(It base) : __base(base) {}
    template <class Other>
    reverse_iterator(const reverse_iterator<Other> &other) : __base(other.base()) {}

    It base() const { return __base; }
    reference operator*() const {
        It at = __base;
        return *--at;
    }
    pointer operator->() const { return &**this; }
    reverse_iterator &operator++() { return --__base, *this; }
    reverse_iterator &operator--() { return ++__base, *this; }
    reverse_iterator &operator+=(ptrdiff_t steps) { return __base -= steps, *this; }
    __JUMPS(reverse_iterator)

#define __BY_BASES(Result, sign) \
    template <class Other> Result operator sign(const reverse_iterator<Other> &other) const { \
        return other.base() sign __base; \
    }
    __BY_BASES(ptrdiff_t, -) __BY_BASES(bool, ==) __BY_BASES(bool, !=) __BY_BASES(bool, <)
    __BY_BASES(bool, >) __BY_BASES(bool, <=) __BY_BASES(bool, >=)
};
template <class It> reverse_iterator<It> make_reverse_iterator(It base) {
    return reverse_iterator<It>(base);
}

/* The algorithms that work hardest check a range once, and then use what this gives. For a vector
 * or a string it is overloaded to give a pointer. */
template <class It> It __unchecked(It at) { return at; }
