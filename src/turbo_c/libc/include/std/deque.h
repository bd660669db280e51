#pragma provides deque
/* The elements lie in chunks of 16 that never move, and a ring holds the chunks' addresses. An
 * element keeps its index while others come and go at the ends, and that says where it lies. */
#pragma once
#include <std/sequence.h>

struct __ring : __sequence {
    /* Null for a chunk that has not been needed yet. Their number is a power of 2. */
    void **__chunks = nullptr;
    int __chunk_count = 0;

    /* Makes sure of a place for one more element, which will have this index. */
    void *__place_for(int index, size_t element) {
        if ((int)__size + 32 > __chunk_count * 16) __widen();
        void *&chunk = __chunks[index >> 4 & (__chunk_count - 1)];
        if (!chunk) chunk = __new(16 * element);
        __invalidate_all();
        return (char *)chunk + (index & 15) * element;
    }
    void __widen() {
        int count = __chunk_count ? 2 * __chunk_count : 4;
        void **chunks = new void *[count]();
        for (int i = __first >> 4; i < (__first >> 4) + __chunk_count; i++)
            chunks[i & (count - 1)] = __chunks[i & (__chunk_count - 1)];
        delete[] __chunks;
        __chunks = chunks;
        __chunk_count = count;
    }
    void __free_chunks() {
        while (__chunk_count > 0) __delete(__chunks[--__chunk_count]);
        delete[] __chunks;
        __chunks = nullptr;
    }
};

template <class T> class deque : public __ring {
    __FOR_DEBUGGER(T, __element_type)

  public:
    typedef T value_type;
    typedef __index_iterator<deque, T, __position> iterator;
    typedef __index_iterator<deque, const T, __position> const_iterator;

    deque() noexcept {}
    deque(const deque &other) : deque() {
        for (size_t i = 0; i < other.__size; i++) emplace_back(other[i]);
    }
    ~deque() {
        __stop_watching();
        clear();
        __free_chunks();
    }
    deque &operator=(const deque &other) { return __assign(*this, other); }
    void swap(deque &other) noexcept {
        __swap_sequences(other);
        std::swap(__chunks, other.__chunks);
        std::swap(__chunk_count, other.__chunk_count);
    }

    T &operator[](size_t index) { return __checked(index); }
    const T &operator[](size_t index) const { return __checked(index); }
    T &at(size_t index) { return __at(index); }
    const T &at(size_t index) const { return __at(index); }
    T &front() { return __size ? __item(0) : __none("front"); }
    const T &front() const { return __size ? __item(0) : __none("front"); }
    T &back() { return __size ? __item(__size - 1) : __none("back"); }
    const T &back() const { return __size ? __item(__size - 1) : __none("back"); }

    iterator begin() { return iterator(__position(this, 0)); }
    iterator end() { return iterator(__position(this, __size)); }
    const_iterator begin() const { return const_iterator(__position(this, 0)); }
    const_iterator end() const { return const_iterator(__position(this, __size)); }
    __CONTAINER_MEMBERS
    __SEQUENCE_MEMBERS(deque, __position)

    template <class... Args> T &emplace_back(Args &&...args) {
        T *made = ::new (__place_for(__first + __size, sizeof(T))) T(static_cast<Args &&>(args)...);
        __size++;
        return *made;
    }
    template <class... Args> T &emplace_front(Args &&...args) {
        T *made = ::new (__place_for(__first - 1, sizeof(T))) T(static_cast<Args &&>(args)...);
        __first--;
        __size++;
        return *made;
    }
    void push_back(const T &value) { emplace_back(value); }
    void push_back(T &&value) { emplace_back(static_cast<T &&>(value)); }
    void push_front(const T &value) { emplace_front(value); }
    void push_front(T &&value) { emplace_front(static_cast<T &&>(value)); }
    void pop_back() {
        if (__size == 0) return __warn_of_empty("deque", "pop_back");
        __item(--__size).~T();
    }
    void pop_front() {
        if (__size == 0) return __warn_of_empty("deque", "pop_front");
        if (!__has_trivial_destructor(T)) __item(0).~T();
        __first++;
        __size--;
    }

    template <class... Args> iterator emplace(const __position &at, Args &&...args) {
        size_t index = at.__offset_in(this);
        if (index == 0) {
            emplace_front(static_cast<Args &&>(args)...);
        } else if (index == __size) {
            emplace_back(static_cast<Args &&>(args)...);
        } else {
            T value(static_cast<Args &&>(args)...);
            __shift_in(*this, index, &value, 1);
        }
        return begin() + index;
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
        while (__size > 0) pop_front();
    }
    void resize(size_t size) { __resize(*this, size); }
    void resize(size_t size, const T &value) { __resize(*this, size, value); }
    void shrink_to_fit() {}

    void __truncate(size_t size) {
        for (size_t i = size; i < __size; i++) __item(i).~T();
        __size = size;
    }
    T &__follow(int index) {
        size_t offset = index - __first;
        if (offset < __size) return __item(offset);
        return *(T *)__missing_element(offset == __size ? __AT_END : __OUTSIDE, sizeof(T));
    }

  private:
    T &__item(int offset) const {
        int index = __first + offset;
        return ((T *)__chunks[index >> 4 & (__chunk_count - 1)])[index & 15];
    }
    T &__checked(size_t index) const {
        if (index < __size) return __item(index);
        return *(T *)__missing_index("deque", index, __size, sizeof(T));
    }
    T &__none(const char *function) const {
        return *(T *)__missing_end("deque", function, sizeof(T));
    }
    T &__at(size_t index) const {
        if (index < __size) return __item(index);
        __throw_out_of_range(
            "deque::_M_range_check: __n (which is %zu)>= this->size() (which is %zu)", index,
            __size);
    }

    template <class... Value> void __start_with(size_t count, const Value &...value) {
        __resize(*this, count, value...);
    }
    void __replace_with(deque &&other) { swap(other); }
    template <class It> void __append(It first, It last) {
        for (; first != last; ++first) emplace_back(*first);
    }
    iterator __insert_all(const __position &at, deque &&added) {
        size_t index = at.__offset_in(this);
        if (added.__size > 0) __shift_in(*this, index, added, added.__size);
        return begin() + index;
    }
    /* Erasing at either end leaves the other iterators valid. */
    iterator __erase(size_t first, size_t last) {
        if (first == 0) {
            for (size_t i = 0; i < last; i++) pop_front();
        } else if (first < last) {
            if (last < __size) __invalidate_all();
            for (size_t i = last; i < __size; i++)
                __item(first + i - last) = static_cast<T &&>(__item(i));
            __truncate(__size - (last - first));
        }
        return begin() + first;
    }
};

__CONTAINER_COMPARISONS((class T), (deque<T>))
