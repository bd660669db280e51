#pragma provides list
#pragma once
#include <std/links.h>

template <class T> class list : public __chain {
    typedef __elements<T, __link> Elements;
    __LINKS_FOR_DEBUGGER(T, __link)

  public:
    typedef T value_type;
    typedef __link_iterator<T, __link> iterator;
    typedef __link_iterator<const T, __link> const_iterator;

    list() noexcept {}
    list(const list &other) : list() { __append(other.begin(), other.end()); }
    ~list() { clear(); }
    list &operator=(const list &other) { return __assign(*this, other); }
    void swap(list &other) noexcept { __swap_chains(other); }

    T &front() { return __element(__end.next, "front"); }
    const T &front() const { return __element(__end.next, "front"); }
    T &back() { return __element(__end.previous, "back"); }
    const T &back() const { return __element(__end.previous, "back"); }

    iterator begin() { return iterator(__beginning()); }
    iterator end() { return iterator(__ending()); }
    const_iterator begin() const { return const_iterator(__beginning()); }
    const_iterator end() const { return const_iterator(__ending()); }
    __CONTAINER_MEMBERS
    __SEQUENCE_MEMBERS(list, __link_position)

    template <class... Args> iterator emplace(const __link_position &at, Args &&...args) {
        return iterator(__add(__place(at), Elements::make(static_cast<Args &&>(args)...)));
    }
    template <class... Args> T &emplace_back(Args &&...args) {
        return Elements::of(__add(__ending(), Elements::make(static_cast<Args &&>(args)...)));
    }
    template <class... Args> T &emplace_front(Args &&...args) {
        return Elements::of(__add(__beginning(), Elements::make(static_cast<Args &&>(args)...)));
    }
    void push_back(const T &value) { emplace_back(value); }
    void push_back(T &&value) { emplace_back(static_cast<T &&>(value)); }
    void push_front(const T &value) { emplace_front(value); }
    void push_front(T &&value) { emplace_front(static_cast<T &&>(value)); }
    void pop_back() {
        if (__size == 0) return __warn_of_empty("list", "pop_back");
        __drop(__end.previous);
    }
    void pop_front() {
        if (__size == 0) return __warn_of_empty("list", "pop_front");
        __drop(__end.next);
    }

    iterator erase(const __link_position &at) {
        return iterator(at.__has_element() ? __drop(at.__at) : __ending());
    }
    iterator erase(const __link_position &first, const __link_position &last) {
        iterator at(__place(first));
        while (at != last && at.__has_element()) at = erase(at);
        return at;
    }
    void clear() {
        while (__size > 0) __drop(__end.next);
    }
    void resize(size_t size) { __resize(*this, size); }
    void resize(size_t size, const T &value) { __resize(*this, size, value); }
    void __truncate(size_t size) { erase(std::prev(end(), __size - size), end()); }

    void splice(const __link_position &at, list &other) {
        if (other.__size == 0) return;
        __move_links(__place(at), other, other.__end.next, other.__end.previous, other.__size);
    }
    void splice(const __link_position &at, list &&other) { splice(at, other); }
    void splice(const __link_position &at, list &other, const __link_position &one) {
        if (!one.__has_element() || at == one) return;
        __move_links(__place(at), other, one.__at, one.__at, 1);
    }
    void splice(const __link_position &at, list &other, const __link_position &first,
                const __link_position &last) {
        size_t count = std::distance(iterator(first.__at), iterator(last.__at));
        if (count > 0) __move_links(__place(at), other, first.__at, last.__at->previous, count);
    }

    /* The elements are ended last, since `test` may refer to one. */
    template <class Test> void remove_if(Test test) {
        list removed;
        for (iterator at = begin(); at != end();) {
            iterator here = at++;
            if (test(*here)) removed.splice(removed.end(), *this, here);
        }
    }
    void remove(const T &value) {
        remove_if([&](T &element) { return element == value; });
    }
    template <class Same = __equal> void unique(Same same = Same()) {
        for (__link *kept = __beginning(); kept != &__end && kept->next != &__end;) {
            if (same(Elements::of(kept), Elements::of(kept->next))) __drop(kept->next);
            else kept = kept->next;
        }
    }
    void reverse() {
        __link *link = __ending();
        do {
            std::swap(link->next, link->previous);
            link = link->next;
        } while (link != &__end);
    }
    template <class Less = __less> void merge(list &other, Less less = Less()) {
        if (this == &other) return;
        for (__link *at = __beginning(); at != &__end && other.__size > 0;) {
            __link *first = other.__end.next;
            if (!less(Elements::of(first), Elements::of(at))) at = at->next;
            else __move_links(at, other, first, first, 1);
        }
        splice(end(), other);
    }
    template <class Less = __less> void merge(list &&other, Less less = Less()) {
        merge(other, less);
    }
    template <class Less = __less> void sort(Less less = Less()) {
        if (__size < 2) return;
        list second;
        second.splice(second.end(), *this, std::next(begin(), __size / 2), end());
        sort(less);
        second.sort(less);
        merge(second, less);
    }

  private:
    T &__element(__link *link, const char *function) const {
        return __size ? Elements::of(link) : *(T *)__missing_end("list", function, sizeof(T));
    }
    __link *__place(const __link_position &at) { return at.__is_valid() ? at.__at : __ending(); }
    __link *__add(__link *place, __link *link) {
        __link_before(place, link, link);
        __size++;
        return link;
    }
    /* Returns the next link. */
    __link *__drop(__link *link) {
        __link *next = link->next;
        __unlink(link, link);
        __size--;
        Elements::destroy(link);
        return next;
    }
    void __move_links(__link *place, list &from, __link *first, __link *last, size_t count) {
        __unlink(first, last);
        __link_before(place, first, last);
        from.__size -= count;
        __size += count;
    }
    template <class... Value> void __start_with(size_t count, const Value &...value) {
        __resize(*this, count, value...);
    }
    void __replace_with(list &&other) { swap(other); }
    template <class It> void __append(It first, It last) {
        for (; first != last; ++first) emplace_back(*first);
    }
    iterator __insert_all(const __link_position &at, list &&added) {
        __link *before = __place(at)->previous;
        splice(at, added);
        return iterator(before->next);
    }
};

__CONTAINER_COMPARISONS((class T), (list<T>))
