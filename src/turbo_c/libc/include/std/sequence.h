/* What tells the iterators of a vector or a deque that it has changed. */
#pragma once
#include <std/index_iterator.h>

struct __sequence;

/* A container gets one with its first iterator, and hands it on when it is moved or swapped. They
 * are reused and never freed, so that an iterator can always ask its own. */
struct __watch {
    __sequence *container;
    /* A count of changes, and what it was when the container got this and when it last
     * invalidated all iterators. */
    unsigned changes, adopted_at, all_changed_at;
    /* The lowest index that the last change invalidated. */
    int changed_from;
    __watch *next_spare;
};
__watch *__spare_watches;

struct __sequence {
    mutable __watch *__watcher = nullptr;
    unsigned __size = 0;
    /* The index that iterators have for the first element. Only a deque's ever leaves 0. */
    int __first = 0;

    size_t size() const { return __size; }
    bool empty() const { return __size == 0; }

    void __start_watching() const {
        __watcher = __spare_watches ? __spare_watches : new __watch();
        __spare_watches = __watcher->next_spare;
        __watcher->adopted_at = __watcher->changes;
        __watcher->changed_from = 0x7FFFFFFF;
    }
    __watch *__watched() const {
        if (!__watcher) __start_watching();
        __watcher->container = (__sequence *)this;
        return __watcher;
    }
    void __invalidate_from(int index) {
        if (!__watcher) return;
        __watcher->changes++;
        __watcher->changed_from = index;
    }
    void __invalidate_all() {
        if (__watcher) __watcher->all_changed_at = ++__watcher->changes;
    }
    void __stop_watching() {
        if (!__watcher) return;
        __watcher->adopted_at = ++__watcher->changes;
        __watcher->next_spare = __spare_watches;
        __spare_watches = __watcher;
        __watcher = nullptr;
    }
    void __swap_sequences(__sequence &other) {
        __sequence old = *this;
        *this = other;
        other = old;
        if (__watcher) __watcher->container = this;
        if (other.__watcher) other.__watcher->container = &other;
    }
};

struct __position : __indexed {
    /* The count of changes when it was last found valid. */
    mutable unsigned __seen;
    mutable __watch *__watcher;

    __position() : __seen(0), __watcher(nullptr) { __index = -0x7FFFFFFF; }
    __position(const __sequence *container, size_t offset) : __watcher(container->__watched()) {
        __index = container->__first + offset;
        __seen = __watcher->changes;
    }

    /* Called when the container has changed. It warns if that concerns this position. */
    bool __is_still_valid() const {
        bool is_valid = false;
        if (__seen < __watcher->adopted_at) {
            static __sequence nothing;
            __warn_of_iterator(__ORPHANED);
            __watcher = nothing.__watched();
        } else if (__seen < __watcher->all_changed_at || __index >= __watcher->changed_from) {
            __warn_of_iterator(__INVALIDATED);
        } else {
            is_valid = true;
        }
        __seen = __watcher->changes;
        return is_valid;
    }
    __sequence *__container() const {
        if (__seen != __watcher->changes) __is_still_valid();
        return __watcher->container;
    }
    /* An invalid one stops at the end, so that its loop does. */
    void __step() {
        if (__seen == __watcher->changes || __is_still_valid()) {
            __index++;
            return;
        }
        int end = __watcher->container->__first + __watcher->container->__size;
        __index = __index < end ? __index + 1 : end;
    }
    /* How many elements of `container` come before it. */
    size_t __offset_in(const __sequence *container) const {
        if (__container() != container) __warn_of_iterator(__FOREIGN);
        return __clamp_position(__index - container->__first, container->__size);
    }
};

/* Moves `count` elements from `added` to `index`. The container must be able to grow by so many
 * without moving those that it has. */
template <class Container, class Added>
void __shift_in(Container &items, size_t index, Added &&added, size_t count) {
    typedef typename Container::value_type T;
    size_t size = items.size();
    size_t past = index + count;
    __growth<Container> growth = {items, size};
    for (size_t i = size; i < size + count; i++) {
        if (i < past) items.emplace_back(static_cast<T &&>(added[i - index]));
        else items.emplace_back(static_cast<T &&>(items[i - count]));
    }
    growth.finish();
    for (size_t i = size; i-- > past;) items[i] = static_cast<T &&>(items[i - count]);
    for (size_t i = index; i < past && i < size; i++)
        items[i] = static_cast<T &&>(added[i - index]);
}
