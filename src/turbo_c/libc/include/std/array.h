#pragma provides array
#pragma once
#include <std/container.h>

template <class T, size_t Count> struct array {
    T __items[Count ? Count : 1];

    static const int __tuple_size = Count;
    typedef T value_type;
    typedef T *iterator;
    typedef const T *const_iterator;

    constexpr size_t size() const { return Count; }
    constexpr size_t max_size() const { return Count; }
    constexpr bool empty() const { return Count == 0; }

    T &operator[](size_t index) { return index < Count ? __items[index] : __outside(index); }
    constexpr const T &operator[](size_t index) const {
        return index < Count ? __items[index] : __outside(index);
    }
    T &at(size_t index) { return __items[__within(index)]; }
    const T &at(size_t index) const { return __items[__within(index)]; }
    T &front() { return (*this)[0]; }
    const T &front() const { return (*this)[0]; }
    T &back() { return (*this)[Count - 1]; }
    const T &back() const { return (*this)[Count - 1]; }
    T *data() { return __items; }
    const T *data() const { return __items; }

    T *begin() { return __items; }
    T *end() { return __items + Count; }
    const T *begin() const { return __items; }
    const T *end() const { return __items + Count; }
    __CONTAINER_MEMBERS

    void fill(const T &value) {
        for (size_t i = 0; i < Count; i++) __items[i] = value;
    }
    void swap(array &other) { std::swap(__items, other.__items); }

    static T &__outside(size_t index) {
        return *(T *)__missing_index("array", index, Count, sizeof(T));
    }
    static size_t __within(size_t index) {
        if (index < Count) return index;
        __throw_out_of_range("array::at: __n (which is %zu) >= _Nm (which is %zu)", index, Count);
    }
};
template <class T, class... Rest> array(T, Rest...) -> array<T, 1 + sizeof...(Rest)>;

template <class T, size_t Count>
bool __same_elements(const array<T, Count> &a, const array<T, Count> &b) {
    return __same_items(a.data(), b.data(), Count);
}
__CONTAINER_COMPARISONS((class T, size_t Count), (array<T, Count>))

template <class T, class... Rest> array(T, Rest...) -> array<T, 1 + sizeof...(Rest)>;
