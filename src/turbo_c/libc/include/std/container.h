/* What the containers share, and their warnings. */
#pragma once
#include <std/iterator.h>
#include <std/plain_data.h>
#include <std/stdexcept.h>

/* Each warns at the program's own line, once. The natives know these numbers. */
enum __iterator_fault { __INVALIDATED, __ERASED, __ORPHANED, __AT_END, __OUTSIDE, __FOREIGN };
void __warn_of_index(const char *container, ptrdiff_t index, size_t size);
void __warn_of_empty(const char *container, const char *function);
void __warn_of_iterator(int fault);

/* After a warning, the program goes on with this in place of the element that is not there. Every
 * container and string is empty when its bytes are zeros. */
void *__stand_in(size_t size) {
    static void *block;
    static size_t room;
    if (size > room) block = __new(room = size);
    return memset(block, 0, size);
}
void *__missing_index(const char *container, size_t index, size_t size, size_t element) {
    __warn_of_index(container, index, size);
    return __stand_in(element);
}
void *__missing_end(const char *container, const char *function, size_t element) {
    __warn_of_empty(container, function);
    return __stand_in(element);
}
void *__missing_element(__iterator_fault fault, size_t element) {
    __warn_of_iterator(fault);
    return __stand_in(element);
}

/* A field that takes no room, and tells the debugger a type. */
#define __FOR_DEBUGGER(T, name) T *name[0];

/* For a class that has `value_type`, `iterator`, `const_iterator`, `begin`, `end` and `size`. */
#define __CONTAINER_MEMBERS __MEMBERS_WITH_REFERENCE(value_type &)
#define __MEMBERS_WITH_REFERENCE(Reference) \
    typedef size_t size_type; \
    typedef ptrdiff_t difference_type; \
    typedef Reference reference; \
    typedef value_type *pointer; \
    typedef const value_type &const_reference, *const_pointer; \
    typedef std::reverse_iterator<iterator> reverse_iterator; \
    typedef std::reverse_iterator<const_iterator> const_reverse_iterator; \
    const_iterator cbegin() const { return begin(); } \
    const_iterator cend() const { return end(); } \
    reverse_iterator rbegin() { return reverse_iterator(end()); } \
    reverse_iterator rend() { return reverse_iterator(begin()); } \
    const_reverse_iterator rbegin() const { return const_reverse_iterator(end()); } \
    const_reverse_iterator rend() const { return const_reverse_iterator(begin()); } \
    const_reverse_iterator crbegin() const { return rbegin(); } \
    const_reverse_iterator crend() const { return rend(); }

/* The same for one whose elements stand in the order in which they were put. It has `swap`,
 * `emplace`, `__start_with`, `__append`, `__insert_all` and `__replace_with`. */
#define __SEQUENCE_MEMBERS(Self, Position) \
    explicit Self(size_t count) : Self() { __start_with(count); } \
    Self(size_t count, const T &value) : Self() { __start_with(count, value); } \
    template <class It, class = __if_iterator<It>> Self(It first, It last) : Self() { \
        __append(first, last); \
    } \
    Self(initializer_list<T> values) : Self() { __append(values.begin(), values.end()); } \
    Self(Self &&other) noexcept : Self() { swap(other); } \
    Self &operator=(Self &&other) noexcept { \
        Self taken(static_cast<Self &&>(other)); \
        swap(taken); \
        return *this; \
    } \
    Self &operator=(initializer_list<T> values) { return assign(values), *this; } \
    void assign(initializer_list<T> values) { assign(values.begin(), values.end()); } \
    void assign(size_t count, const T &value) { __replace_with(Self(count, value)); } \
    template <class It, class = __if_iterator<It>> void assign(It first, It last) { \
        __replace_with(Self(first, last)); \
    } \
    iterator insert(const Position &at, const T &value) { return emplace(at, value); } \
    iterator insert(const Position &at, T &&value) { \
        return emplace(at, static_cast<T &&>(value)); \
    } \
    iterator insert(const Position &at, size_t count, const T &value) { \
        return __insert_all(at, Self(count, value)); \
    } \
    template <class It, class = __if_iterator<It>> \
    iterator insert(const Position &at, It first, It last) { \
        return __insert_all(at, Self(first, last)); \
    } \
    iterator insert(const Position &at, initializer_list<T> values) { \
        return __insert_all(at, Self(values)); \
    } \
    size_t max_size() const { return (size_t)-1 / 2 / sizeof(T); }

/* Takes a container back to the size that it had, if an exception stops it from growing. */
template <class Container> struct __growth {
    Container &container;
    size_t kept;
    void finish() { kept = container.size(); }
    ~__growth() {
        while (container.size() > kept) container.pop_back();
    }
};
/* `value` is one or none. */
template <class Container, class... Value>
void __resize(Container &container, size_t size, const Value &...value) {
    if (size < container.size()) container.__truncate(size);
    __growth<Container> growth = {container, container.size()};
    while (container.size() < size) container.emplace_back(value...);
    growth.finish();
}
/* The elements that are there already are assigned, and not made anew. */
template <class Container> Container &__assign(Container &to, const Container &from) {
    if (&to == &from) return to;
    auto source = from.begin();
    auto end = from.end();
    for (auto at = to.begin(); at != to.end() && source != end; ++at, ++source) *at = *source;
    if (from.size() < to.size()) to.__truncate(from.size());
    for (; source != end; ++source) to.push_back(*source);
    return to;
}

template <class Container> bool __same_elements(const Container &a, const Container &b) {
    auto in_b = b.begin();
    for (auto &element : a) {
        if (in_b == b.end() || !(element == *in_b)) return false;
        ++in_b;
    }
    return in_b == b.end();
}
template <class Container> bool __sorts_before(const Container &a, const Container &b) {
    auto in_b = b.begin();
    for (auto &element : a) {
        if (in_b == b.end()) return false;
        if (element < *in_b) return true;
        if (*in_b < element) return false;
        ++in_b;
    }
    return in_b != b.end();
}

/* `head` is the template's parameters and `Self` its type, each in parentheses. */
#define __CONTAINER_COMPARISONS(head, Self) \
    __COMPARISON(head, (const __BARE Self &), (const __BARE Self &), ==, __same_elements(a, b)) \
    __COMPARISON(head, (const __BARE Self &), (const __BARE Self &), <, __sorts_before(a, b)) \
    __OTHER_COMPARISONS(head, (const __BARE Self &), (const __BARE Self &))
