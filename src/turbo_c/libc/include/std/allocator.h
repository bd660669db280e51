#pragma provides allocator uninitialized_copy uninitialized_move uninitialized_fill
#pragma provides uninitialized_fill_n destroy_at
/* For programs that write a container of their own. The library's take no allocator. */
#pragma once
#include <std/core.h>

template <class T> struct allocator {
    typedef T value_type;
    T *allocate(size_t count) { return (T *)__new(count * sizeof(T)); }
    void deallocate(T *block, size_t) { __delete(block); }
    template <class... Args> void construct(T *place, Args &&...args) {
        ::new ((void *)place) T(static_cast<Args &&>(args)...);
    }
    void destroy(T *object) { object->~T(); }
};

template <class T> void destroy_at(T *object) { object->~T(); }
template <class In, class T> T *uninitialized_copy(In first, In last, T *to) {
    for (; first != last; ++first, ++to) ::new ((void *)to) T(*first);
    return to;
}
template <class In, class T> T *uninitialized_move(In first, In last, T *to) {
    for (; first != last; ++first, ++to) ::new ((void *)to) T(std::move(*first));
    return to;
}
template <class T, class Value> T *uninitialized_fill_n(T *to, size_t count, const Value &value) {
    for (; count > 0; count--, ++to) ::new ((void *)to) T(value);
    return to;
}
template <class T, class Value> void uninitialized_fill(T *first, T *last, const Value &value) {
    std::uninitialized_fill_n(first, last - first, value);
}
