#pragma provides initializer_list
/* What a list in braces becomes. The compiler fills in the two fields. */
#pragma once

template <class T> class initializer_list {
    const T *__items;
    size_t __size;

  public:
    typedef T value_type;
    typedef const T *iterator, *const_iterator;
    constexpr initializer_list() : __items(0), __size(0) {}
    constexpr size_t size() const { return __size; }
    constexpr const T *begin() const { return __items; }
    constexpr const T *end() const { return __items + __size; }
};
