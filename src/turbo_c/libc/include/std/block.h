/* The memory that a vector is about to move into. If an exception stops the move, what was made
 * there is ended, and the vector stays as it was. */
#pragma once
#include <std/container.h>

/* As in g++, an element that must move is copied if moving it might throw. */
template <class T, class = __if<!noexcept(T(std::declval<T>()))>, class = __if_makes<T, const T &>>
const T &__relocated(T &element, int) {
    return element;
}
template <class T> T &&__relocated(T &element, long) { return static_cast<T &&>(element); }

/* The elements that have been made so far. */
template <class T> struct __unfinished {
    T *first, *last;

    ~__unfinished() { destroy(); }
    void destroy() {
        if constexpr (!__has_trivial_destructor(T)) {
            for (; first != last; first++) first->~T();
        }
    }
    void keep() { first = last; }

    void add(size_t count) {
        if constexpr (__is_class(T) || __is_union(T)) {
            for (; count > 0; count--, last++) ::new ((void *)last) T();
        } else {
            memset((void *)last, 0, count * sizeof(T));
            last += count;
        }
    }
    void add(size_t count, const T &value) {
        if (__is_trivially_copyable(T) && count > __FEW_ITEMS) {
            __repeat_first(::new ((void *)last) T(value), count);
            last += count;
        } else {
            for (T *end = last + count; last != end; last++) ::new ((void *)last) T(value);
        }
    }
    /* Moves or copies elements here. The old ones are still to be ended. */
    void take(T *from, size_t count) {
        if constexpr (__is_trivially_copyable(T)) {
            memcpy((void *)last, from, count * sizeof(T));
            last += count;
        } else {
            for (; count > 0; count--, last++) ::new ((void *)last) T(__relocated(*from++, 0));
        }
    }
};

template <class T> struct __block {
    size_t room;
    T *items;
    __unfinished<T> made;

    /* g++ packs a vector<bool> into words of 64. */
    static size_t room_for(size_t count) {
        return is_same<T, bool>::value ? (count + 63) / 64 * 64 : count;
    }
    static T *allocate(size_t count, const char *complaint) {
        if (count >= (size_t)-1 / 2 / sizeof(T)) __throw_length_error(complaint);
        return (T *)__new((room_for(count) + 1) * sizeof(T));
    }

    /* New elements are to be made at `index`. */
    __block(size_t count, size_t index, const char *complaint)
        : room(room_for(count)), items(allocate(count, complaint)) {
        made.first = made.last = items + index;
    }
    ~__block() {
        made.destroy();
        __delete(items);
    }

    /* Moves the old elements to either side of the new ones. Returns how many there are in all. */
    size_t surround(T *old, size_t count) {
        size_t index = made.first - items;
        size_t added = made.last - made.first;
        if constexpr (__is_trivially_copyable(T)) {
            if (index > 0) memcpy((void *)items, old, index * sizeof(T));
            if (index < count) memcpy((void *)made.last, old + index, (count - index) * sizeof(T));
        } else if constexpr (noexcept(T(std::declval<T>()))) {
            for (size_t i = 0; i < count; i++) {
                ::new ((void *)(items + (i < index ? i : i + added))) T(static_cast<T &&>(old[i]));
                old[i].~T();
            }
        } else {
            __unfinished<T> before = {items, items};
            before.take(old, index);
            made.take(old + index, count - index);
            before.keep();
            __unfinished<T>{old, old + count}.destroy();
        }
        made.keep();
        return count + added;
    }
};
