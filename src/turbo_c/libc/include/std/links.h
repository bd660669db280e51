/* The lists, maps and sets all keep their elements in a ring of links, and so share an iterator.
 * An element lies straight after its link. */
#pragma once
#include <std/container.h>

/* An erased link is kept for reuse and never freed, so that an iterator can tell what became of
 * it. `serial` is odd while it holds an element, and is 0 for the link that stands for the end. */
struct __link {
    __link *next, *previous;
    unsigned serial;
};

#define __LINKS_FOR_DEBUGGER(T, Link) \
    __FOR_DEBUGGER(T, __element_type) __FOR_DEBUGGER(Link, __kind_of_link)

/* `spares` is the list of erased links of this size. They keep their `next`, so that a loop which
 * erases its own element can go on. */
__link *__take_link(__link *&spares, size_t size) {
    __link *link = spares;
    if (link) {
        spares = link->previous;
    } else {
        link = (__link *)__new(size);
        link->serial = 0;
    }
    link->serial++;
    return link;
}
void __give_back_link(__link *&spares, __link *link) {
    link->serial++;
    link->previous = spares;
    spares = link;
}
/* Gives a link back if its element cannot be made. */
struct __empty_link {
    __link *&spares;
    __link *link;
    ~__empty_link() {
        if (link) __give_back_link(spares, link);
    }
};

/* Puts the links from `first` to `last`, which is one of them, before `place`. */
void __link_before(__link *place, __link *first, __link *last) {
    first->previous = place->previous;
    last->next = place;
    place->previous->next = first;
    place->previous = last;
}
void __unlink(__link *first, __link *last) {
    first->previous->next = last->next;
    last->next->previous = first->previous;
}

/* Makes and ends the elements of type T that follow a `Link`. */
template <class T, class Link> struct __elements {
    static __link *&spares() {
        static __link *first;
        return first;
    }
    static T &of(const __link *link) { return *(T *)((Link *)link + 1); }
    template <class... Args> static Link *make(Args &&...args) {
        Link *link = (Link *)__take_link(spares(), sizeof(Link) + sizeof(T));
        if constexpr (__is_class(T)) {
            __empty_link taken = {spares(), link};
            ::new ((void *)(link + 1)) T(static_cast<Args &&>(args)...);
            taken.link = nullptr;
        } else {
            ::new ((void *)(link + 1)) T(static_cast<Args &&>(args)...);
        }
        return link;
    }
    static void destroy(__link *link) {
        of(link).~T();
        __give_back_link(spares(), link);
    }
};

struct __chain {
    mutable __link __end;
    size_t __size;

    __chain() : __end(), __size(0) {}
    size_t size() const { return __size; }
    bool empty() const { return __size == 0; }

    /* The ring is closed when it is first used, so that all zeros is an empty one. */
    __link *__ending() const {
        if (!__end.next) __end.next = __end.previous = &__end;
        return &__end;
    }
    __link *__beginning() const { return __ending()->next; }

    void __take_chain(__chain &other) {
        __end.next = nullptr;
        if (other.__size > 0) __link_before(__ending(), other.__end.next, other.__end.previous);
        __size = other.__size;
        other.__end.next = nullptr;
        other.__size = 0;
    }
    void __swap_chains(__chain &other) {
        __chain held;
        held.__take_chain(other);
        other.__take_chain(*this);
        __take_chain(held);
    }
};

struct __link_position {
    __link *__at;
    /* What the link's was. For the end it is 1, so that one test finds both faults. */
    unsigned __serial;

    __link_position(__link *at) : __at(at), __serial(at ? at->serial | 1 : 0) {}
    bool operator==(const __link_position &other) const { return __at == other.__at; }
    bool operator!=(const __link_position &other) const { return __at != other.__at; }

    /* Each of these warns if the answer is no. */
    bool __is_valid() const {
        if ((__at->serial | 1) == __serial) return true;
        __warn_of_iterator(__ERASED);
        return false;
    }
    bool __has_element() const {
        if (__at->serial == __serial) return true;
        if (__is_valid()) __warn_of_iterator(__AT_END);
        return false;
    }
    void __go_to(__link *to) {
        __at = to;
        __serial = to->serial | 1;
    }
};

template <class T, class Link> struct __link_iterator : __link_position {
    __ITERATOR_TYPES(bidirectional_iterator_tag, T, T &)
    __LINKS_FOR_DEBUGGER(T, Link)

    __link_iterator() : __link_position(nullptr) {}
    explicit __link_iterator(__link *at) : __link_position(at) {}
    operator __link_iterator<const T, Link>() const {
        __link_iterator<const T, Link> same(__at);
        same.__serial = __serial;
        return same;
    }

    T *operator->() const {
        if (__at->serial == __serial || __has_element()) return (T *)((Link *)__at + 1);
        return (T *)__stand_in(sizeof(T));
    }
    T &operator*() const { return *operator->(); }
    __link_iterator &operator++() {
        if (__at->serial != __serial) __is_valid();
        __go_to(__at->next);
        return *this;
    }
    __link_iterator &operator--() {
        __go_to(__is_valid() ? __at->previous : __at->next->previous);
        return *this;
    }
    __STEPS_BOTH_WAYS(__link_iterator)
};
