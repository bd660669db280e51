#pragma provides vector
/* A vector<bool> is like any other, with a byte for each element. */
#pragma once
#include <std/sequence.h>

/* The length of a range, if that can be had without walking it. */
template <class It> auto __known_length(It first, It last, int) -> decltype(last - first) {
    return last - first;
}
template <class It> size_t __known_length(It, It, long) { return 0; }

/* As g++'s does, a vector that grows copies its elements if moving one might throw. */
template <class T, class = __if<!noexcept(T(std::declval<T>()))>, class = __if_makes<T, const T &>>
const T &__relocated(T &element, int) {
    return element;
}
template <class T> T &&__relocated(T &element, long) { return static_cast<T &&>(element); }

/* Ends the elements that have been made so far, if an exception stops the work. */
template <class T> struct __unfinished {
    T *first, *last;
    ~__unfinished() {
        for (; first != last; first++) first->~T();
    }
};

template <class T> class vector : public __sequence {
    T *__items;
    size_t __room;

  public:
    typedef T value_type;
    typedef __index_iterator<vector, T, __position> iterator;
    typedef __index_iterator<vector, const T, __position> const_iterator;

    vector() noexcept : __items(nullptr), __room(0) {}
    vector(const vector &other) : vector() { __copy(other); }
    ~vector() {
        __stop_watching();
        if (!__items) return;
        __truncate(0);
        __delete(__items);
        __items = nullptr;
    }
    vector &operator=(const vector &other) {
        if (this == &other) return *this;
        clear();
        __copy(other);
        return *this;
    }
    void swap(vector &other) noexcept {
        __swap_sequences(other);
        T *items = __items;
        size_t room = __room;
        __items = other.__items;
        __room = other.__room;
        other.__items = items;
        other.__room = room;
    }

    T &operator[](size_t index) { return index < __size ? __items[index] : __outside(index); }
    const T &operator[](size_t index) const {
        return index < __size ? __items[index] : __outside(index);
    }
    T &at(size_t index) { return __at(index); }
    const T &at(size_t index) const { return __at(index); }
    T &front() { return __size ? __items[0] : __none("front"); }
    const T &front() const { return __size ? __items[0] : __none("front"); }
    T &back() { return __size ? __items[__size - 1] : __none("back"); }
    const T &back() const { return __size ? __items[__size - 1] : __none("back"); }
    T *data() { return __items; }
    const T *data() const { return __items; }

    iterator begin() { return iterator(__position(this, 0)); }
    iterator end() { return iterator(__position(this, __size)); }
    const_iterator begin() const { return const_iterator(__position(this, 0)); }
    const_iterator end() const { return const_iterator(__position(this, __size)); }
    __CONTAINER_MEMBERS
    __SEQUENCE_MEMBERS(vector, __position)

    size_t capacity() const { return __room; }
    void reserve(size_t room) {
        if (room > __room) __move_to(__allocate_items(room, "vector::reserve"), room);
    }
    void shrink_to_fit() {
        if (__room > __size) __move_to(__allocate_items(__size, ""), __size);
    }

    void push_back(const T &value) {
        if (__size == __room) return __grow_with(value);
        ::new ((void *)(__items + __size)) T(value);
        __size++;
    }
    void push_back(T &&value) { emplace_back(static_cast<T &&>(value)); }
    template <class... Args> T &emplace_back(Args &&...args) {
        if (__size == __room) {
            __grow_with(static_cast<Args &&>(args)...);
            return __items[__size - 1];
        }
        ::new ((void *)(__items + __size)) T(static_cast<Args &&>(args)...);
        return __items[__size++];
    }
    void pop_back() {
        if (__size == 0) return __warn_of_empty("vector", "pop_back");
        __items[--__size].~T();
    }

    template <class... Args> iterator emplace(const __position &at, Args &&...args) {
        size_t index = at.__offset_in(this);
        if (index == __size) {
            emplace_back(static_cast<Args &&>(args)...);
        } else {
            T value(static_cast<Args &&>(args)...);
            ::new ((void *)__open_gap(index, 1)) T(static_cast<T &&>(value));
        }
        return iterator(__position(this, index));
    }
    iterator erase(const __position &at) {
        size_t index = at.__offset_in(this);
        if (index == __size) __warn_of_iterator(__AT_END);
        return __erase(index, index < __size ? index + 1 : index);
    }
    iterator erase(const __position &first, const __position &last) {
        return __erase(first.__offset_in(this), last.__offset_in(this));
    }
    void clear() {
        __invalidate_all();
        __truncate(0);
    }

    void resize(size_t size) {
        if (size <= __size) return __truncate(size);
        __make_room(size - __size);
        T *end = __items + size;
        if (!__is_class(T) && !__is_union(T)) {
            memset((void *)(__items + __size), 0, (size - __size) * sizeof(T));
            __size = size;
        }
        for (T *at = __items + __size; at != end; at++, __size++) ::new ((void *)at) T();
    }
    void resize(size_t size, const T &value) {
        if (size <= __size) return __truncate(size);
        /* `value` may be an element, which growing would move. */
        if (size > __room && &value >= __items && &value < __items + __size) {
            return resize(size, T(value));
        }
        __make_room(size - __size);
        T *end = __items + size;
        for (T *at = __items + __size; at != end; at++, __size++) ::new ((void *)at) T(value);
    }
    void flip() {
        for (size_t i = 0; i < __size; i++) __items[i] = !__items[i];
    }

    T &__follow(int index) {
        if ((unsigned)index < __size) return __items[index];
        return *(T *)__missing_element(index == __size ? __AT_END : __OUTSIDE, sizeof(T));
    }

  private:
    /* Programs that only `reserve` use the room as if it were elements. Those that count from 1
     * use one more, so the block has a spare one. */
    T &__outside(size_t index) const {
        T *stand_in = (T *)__missing_index("vector", index, __size, sizeof(T));
        return __items && index <= __room ? __items[index] : *stand_in;
    }
    T &__none(const char *function) const {
        return *(T *)__missing_end("vector", function, sizeof(T));
    }
    T &__at(size_t index) const {
        if (index < __size) return __items[index];
        __throw_out_of_range(
            "vector::_M_range_check: __n (which is %zu) >= this->size() (which is %zu)", index,
            __size);
    }

    T *__allocate_items(size_t room, const char *complaint) {
        if (room >= max_size()) __throw_length_error(complaint);
        return (T *)__new((room + 1) * sizeof(T));
    }
    void __move_to(T *items, size_t room) {
        if (__is_trivially_copyable(T)) {
            memcpy((void *)items, __items, __size * sizeof(T));
        } else if (noexcept(T(std::declval<T>()))) {
            for (size_t i = 0; i < __size; i++) __move_one(__items + i, items + i);
        } else {
            __unfinished<T> copies = {items, items};
            for (size_t i = 0; i < __size; i++, copies.last++)
                ::new ((void *)copies.last) T(__relocated(__items[i], 0));
            copies.last = items;
            for (size_t i = 0; i < __size; i++) __items[i].~T();
        }
        __delete(__items);
        __items = items;
        __room = room;
        __invalidate_all();
    }
    static void __move_one(T *from, T *to) {
        ::new ((void *)to) T(static_cast<T &&>(*from));
        from->~T();
    }
    void __make_room(size_t more) {
        if (more <= __room - __size) return;
        size_t room = more > max_size() ? more : __size + (more > __size ? more : __size);
        __move_to(__allocate_items(room, "cannot create std::vector larger than max_size()"), room);
    }
    /* The new element is made first, since its arguments may be old ones. */
    template <class... Args> void __grow_with(Args &&...args) {
        size_t room = __size ? 2 * __size : 1;
        struct Block {
            T *items;
            ~Block() { __delete(items); }
        } block = {__allocate_items(room, "")};
        ::new ((void *)(block.items + __size)) T(static_cast<Args &&>(args)...);
        __unfinished<T> added = {block.items + __size, block.items + __size + 1};
        __move_to(block.items, room);
        added.last = added.first;
        block.items = nullptr;
        __size++;
    }
    void __truncate(size_t size) {
        if (!__has_trivial_destructor(T)) {
            for (size_t i = size; i < __size; i++) __items[i].~T();
        }
        __size = size;
    }

    void __copy(const vector &other) {
        reserve(other.__size);
        if (__is_trivially_copyable(T)) {
            memcpy((void *)__items, other.__items, other.__size * sizeof(T));
            __size = other.__size;
        }
        for (; __size < other.__size; __size++)
            ::new ((void *)(__items + __size)) T(other[__size]);
    }
    template <class It> void __append(It first, It last) {
        __make_room(__known_length(first, last, 0));
        for (; first != last; ++first) emplace_back(*first);
    }
    /* Returns the place of `count` elements, which the caller must make. */
    T *__open_gap(size_t index, size_t count) {
        __make_room(count);
        if (__is_trivially_copyable(T)) {
            memmove((void *)(__items + index + count), __items + index,
                    (__size - index) * sizeof(T));
        } else {
            for (size_t i = __size; i-- > index;) __move_one(__items + i, __items + i + count);
        }
        __size += count;
        __invalidate_from(index);
        return __items + index;
    }
    iterator __insert_all(const __position &at, vector &&added) {
        size_t index = at.__offset_in(this);
        if (added.__size > 0) {
            T *gap = __open_gap(index, added.__size);
            for (size_t i = 0; i < added.__size; i++) __move_one(added.__items + i, gap + i);
            added.__size = 0;
        }
        return iterator(__position(this, index));
    }
    iterator __erase(size_t first, size_t last) {
        if (first < last) {
            if (__is_trivially_copyable(T)) {
                memmove((void *)(__items + first), __items + last, (__size - last) * sizeof(T));
            } else {
                T *to = __items + first;
                for (size_t i = last; i < __size; i++) *to++ = static_cast<T &&>(__items[i]);
            }
            __truncate(__size - (last - first));
            __invalidate_from(first);
        }
        return iterator(__position(this, first));
    }
};
template <class It, class = __if_iterator<It>> vector(It, It) -> vector<__value_of<It>>;

__CONTAINER_COMPARISONS((class T), (vector<T>))

template <class T> void swap(vector<T> &a, vector<T> &b) { a.swap(b); }

template <class Element, class T>
T *__unchecked(__index_iterator<vector<Element>, T, __position> at) {
    vector<Element> *container = (vector<Element> *)at.__container();
    size_t index = at.__offset_in(container);
    return container->empty() ? nullptr : container->data() + index;
}

template <class It> vector(It, It) -> vector<__value_of<It>>;
