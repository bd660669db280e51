#pragma provides vector
#pragma once
#include <std/bit_reference.h>
#include <std/block.h>
#include <std/sequence.h>

/* The length of a range, if that can be had without walking it. */
template <class It> auto __known_length(It first, It last, int) -> decltype(last - first) {
    return last - first;
}
template <class It> size_t __known_length(It, It, long) { return 0; }

template <class T> class vector : public __sequence {
    T *__items;
    size_t __room;
    typedef typename __vector_reference<T>::type Reference;
    typedef __block<T> Block;

  public:
    typedef T value_type;
    typedef __index_iterator<vector, T, __position, Reference> iterator;
    typedef __index_iterator<vector, const T, __position> const_iterator;

    vector() noexcept : __items(nullptr), __room(0) {}
    vector(const vector &other) : vector() {
        __start_room(other.__size);
        __copy_rest(other);
    }
    ~vector() {
        __stop_watching();
        if (!__items) return;
        __truncate(0);
        __delete(__items);
        __items = nullptr;
    }
    vector &operator=(const vector &other) {
        if (this == &other) return *this;
        __invalidate_all();
        if (other.__size > __room) return *this = vector(other);
        if constexpr (!__is_trivially_copyable(T)) {
            for (size_t i = 0; i < __size && i < other.__size; i++) __items[i] = other.__items[i];
            if (__size > other.__size) __truncate(other.__size);
        }
        __copy_rest(other);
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

    Reference operator[](size_t index) {
        return static_cast<Reference>(index < __size ? __items[index] : __outside(index));
    }
    const T &operator[](size_t index) const {
        return index < __size ? __items[index] : __outside(index);
    }
    Reference at(size_t index) { return static_cast<Reference>(__at(index)); }
    const T &at(size_t index) const { return __at(index); }
    Reference front() { return static_cast<Reference>(__size ? __items[0] : __none("front")); }
    const T &front() const { return __size ? __items[0] : __none("front"); }
    Reference back() {
        return static_cast<Reference>(__size ? __items[__size - 1] : __none("back"));
    }
    const T &back() const { return __size ? __items[__size - 1] : __none("back"); }
    T *data() { return __items; }
    const T *data() const { return __items; }

    iterator begin() { return iterator(__position(this, 0)); }
    iterator end() { return iterator(__position(this, __size)); }
    const_iterator begin() const { return const_iterator(__position(this, 0)); }
    const_iterator end() const { return const_iterator(__position(this, __size)); }
    __MEMBERS_WITH_REFERENCE(Reference)
    __SEQUENCE_MEMBERS(vector, __position)

    size_t capacity() const { return __room; }
    void reserve(size_t room) {
        if (room > __room) __move_to(Block(room, __size, "vector::reserve"));
    }
    void shrink_to_fit() {
        if (__room > __size) __move_to(Block(__size, __size, ""));
    }

    void push_back(const T &value) {
        if (__size == __room) return __grow_with(__size, value);
        ::new ((void *)(__items + __size)) T(value);
        __size++;
    }
    void push_back(T &&value) { emplace_back(static_cast<T &&>(value)); }
    template <class... Args> Reference emplace_back(Args &&...args) {
        if (__size == __room) {
            __grow_with(__size, static_cast<Args &&>(args)...);
            return static_cast<Reference>(__items[__size - 1]);
        }
        ::new ((void *)(__items + __size)) T(static_cast<Args &&>(args)...);
        return static_cast<Reference>(__items[__size++]);
    }
    void pop_back() {
        if (__size == 0) return __warn_of_empty("vector", "pop_back");
        __items[--__size].~T();
    }

    template <class... Args> iterator emplace(const __position &at, Args &&...args) {
        size_t index = at.__offset_in(this);
        if (index == __size) {
            emplace_back(static_cast<Args &&>(args)...);
        } else if (__size == __room) {
            __grow_with(index, static_cast<Args &&>(args)...);
        } else {
            __put(index, static_cast<Args &&>(args)...);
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

    void resize(size_t size) { __resize_with(size); }
    void resize(size_t size, const T &value) { __resize_with(size, value); }
    void flip() {
        for (size_t i = 0; i < __size; i++) __items[i] = !__items[i];
    }

    /* The compiler calls this for `[]` on a vector<bool>, where no reference need be kept. */
    T &__element(size_t index) { return index < __size ? __items[index] : __outside(index); }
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

    /* For a constructor. It moves nothing, so it suits elements such as a mutex. */
    void __start_room(size_t count) {
        if (count == 0) return;
        __items = Block::allocate(count, "cannot create std::vector larger than max_size()");
        __room = Block::room_for(count);
    }
    /* A larger block, for `more` new elements at `index`. */
    Block __block_for(size_t index, size_t more) const {
        size_t room = more > max_size() ? more : __size + (more > __size ? more : __size);
        return Block(room, index, "vector::_M_default_append");
    }
    /* The block has the new elements already, since they may be copies of old ones. It gets the
     * old memory, and frees that. */
    void __move_to(Block &&block) {
        __size = block.surround(__items, __size);
        __room = block.room;
        T *items = block.items;
        block.items = __items;
        __items = items;
        __invalidate_all();
    }
    template <class... Args> void __grow_with(size_t index, Args &&...args) {
        Block block = __block_for(index, 1);
        ::new ((void *)block.made.last) T(static_cast<Args &&>(args)...);
        block.made.last++;
        __move_to(static_cast<Block &&>(block));
    }
    /* In these three, `value` is one or none. */
    template <class... Value> void __add(size_t count, const Value &...value) {
        __unfinished<T> added = {__items + __size, __items + __size};
        added.add(count, value...);
        added.keep();
        __size += count;
    }
    template <class... Value> void __start_with(size_t count, const Value &...value) {
        __start_room(count);
        __add(count, value...);
    }
    template <class... Value> void __resize_with(size_t size, const Value &...value) {
        if (size <= __size) return __truncate(size);
        if (size > __room) {
            Block block = __block_for(__size, size - __size);
            block.made.add(size - __size, value...);
            return __move_to(static_cast<Block &&>(block));
        }
        __add(size - __size, value...);
    }
    void __truncate(size_t size) {
        if constexpr (!__has_trivial_destructor(T)) {
            for (size_t i = size; i < __size; i++) __items[i].~T();
        }
        __size = size;
    }

    /* Copies the elements that `other` has beyond this one's size. */
    void __copy_rest(const vector &other) {
        if constexpr (__is_trivially_copyable(T)) {
            memcpy((void *)__items, other.__items, other.__size * sizeof(T));
            __size = other.__size;
        } else {
            for (; __size < other.__size; __size++)
                ::new ((void *)(__items + __size)) T(other[__size]);
        }
    }
    /* It keeps its room if that is enough. */
    void __replace_with(vector &&other) {
        if (other.__size > __room) return swap(other);
        clear();
        __unfinished<T> added = {__items, __items};
        added.take(other.__items, other.__size);
        added.keep();
        __size = other.__size;
    }
    template <class It> void __append(It first, It last) {
        size_t count = __known_length(first, last, 0);
        __start_room(count);
        if constexpr (__are_plain_data<It, T *>) {
            if (__copy_plain_data(first, count, __items)) return void(__size = count);
        }
        for (; first != last; ++first) emplace_back(*first);
    }

    /* These three need the room to be there. */
    void __put(size_t index, T &&value) { __put_all(index, std::addressof(value), 1); }
    template <class... Args> void __put(size_t index, Args &&...args) {
        T value(static_cast<Args &&>(args)...);
        __put_all(index, std::addressof(value), 1);
    }
    void __put_all(size_t index, T *added, size_t count) {
        if constexpr (__is_trivially_copyable(T)) {
            T *gap = __items + index;
            memmove((void *)(gap + count), gap, (__size - index) * sizeof(T));
            memmove((void *)gap, added, count * sizeof(T));
            __size += count;
        } else {
            __shift_in(*this, index, added, count);
        }
        __invalidate_from(index);
    }
    iterator __insert_all(const __position &at, vector &&added) {
        size_t index = at.__offset_in(this);
        if (added.__size > __room - __size) {
            Block block = __block_for(index, added.__size);
            block.made.take(added.__items, added.__size);
            __move_to(static_cast<Block &&>(block));
        } else if (added.__size > 0) {
            __put_all(index, added.__items, added.__size);
        }
        return iterator(__position(this, index));
    }
    iterator __erase(size_t first, size_t last) {
        if (first < last) {
            if constexpr (__is_trivially_copyable(T)) {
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

template <class T> bool __same_elements(const vector<T> &a, const vector<T> &b) {
    return a.size() == b.size() && __same_items(a.data(), b.data(), a.size());
}
template <class T> bool __sorts_before(const vector<T> &a, const vector<T> &b) {
    const T *left = a.data(), *right = b.data();
    for (size_t count = a.size() < b.size() ? a.size() : b.size(); count > 0; count--) {
        if (*left < *right) return true;
        if (*right++ < *left++) return false;
    }
    return a.size() < b.size();
}
__CONTAINER_COMPARISONS((class T), (vector<T>))

template <class T> void swap(vector<T> &a, vector<T> &b) { a.swap(b); }

template <class Element, class T, class Reference>
T *__unchecked(__index_iterator<vector<Element>, T, __position, Reference> at) {
    vector<Element> *container = (vector<Element> *)at.__container();
    size_t index = at.__offset_in(container);
    return container->empty() ? nullptr : container->data() + index;
}
template <class Element, class T, class Reference, class = __if<__is_trivially_copyable(T)>>
T *__plain_data(__index_iterator<vector<Element>, T, __position, Reference> at, size_t count) {
    __sequence *container = at.__container();
    return (size_t)at.__index <= container->size() && count <= container->size() - at.__index
               ? __unchecked(at)
               : nullptr;
}
