#pragma provides forward_list
/* A list, whose end also stands for the place before its beginning. */
#pragma once
#include <std/list.h>

template <class T> class forward_list : public list<T> {
    typedef list<T> Base;
    static typename Base::iterator __after(const __link_position &at) {
        return ++typename Base::iterator(at.__at);
    }

  public:
    typedef typename Base::iterator iterator;
    using Base::Base;

    iterator before_begin() { return this->end(); }
    typename Base::const_iterator cbefore_begin() const { return this->end(); }

    template <class... Args> iterator emplace_after(const __link_position &at, Args &&...args) {
        return this->emplace(__after(at), static_cast<Args &&>(args)...);
    }
    iterator insert_after(const __link_position &at, T value) {
        return emplace_after(at, static_cast<T &&>(value));
    }
    iterator insert_after(const __link_position &at, size_t count, const T &value) {
        return __insert_after(at, Base(count, value));
    }
    iterator insert_after(const __link_position &at, initializer_list<T> values) {
        return __insert_after(at, Base(values));
    }
    template <class It, class = __if_iterator<It>>
    iterator insert_after(const __link_position &at, It first, It last) {
        return __insert_after(at, Base(first, last));
    }
    iterator erase_after(const __link_position &at) { return this->erase(__after(at)); }
    iterator erase_after(const __link_position &at, const __link_position &last) {
        return this->erase(__after(at), last);
    }
    void splice_after(const __link_position &at, Base &other) { this->splice(__after(at), other); }
    void splice_after(const __link_position &at, Base &other, const __link_position &before) {
        this->splice(__after(at), other, __after(before));
    }

  private:
    /* Returns the last one that was added. */
    iterator __insert_after(const __link_position &at, Base &&added) {
        iterator next = __after(at);
        this->splice(next, added);
        return --next;
    }
};
