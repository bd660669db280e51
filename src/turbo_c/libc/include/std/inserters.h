#pragma provides back_inserter front_inserter inserter back_insert_iterator front_insert_iterator
#pragma provides insert_iterator move_iterator make_move_iterator
/* Iterators that add to a container, or move out of one. */
#pragma once
#include <std/iterator.h>

/* Only the assignment of such an iterator does anything. */
#define __OUTPUT_ITERATOR(It) \
    typedef output_iterator_tag iterator_category; \
    typedef void value_type, difference_type, pointer, reference; \
    It &operator*() { return *this; } \
    It &operator++() { return *this; } \
    It &operator++(int) { return *this; }

#define __END_INSERTER(It, make, push) \
    template <class Container> class It { \
        typedef typename Container::value_type T; \
        Container *__target; \
\
      public: \
        __OUTPUT_ITERATOR(It) \
        explicit It(Container &target) : __target(&target) {} \
        It &operator=(const T &value) { return __target->push(value), *this; } \
        It &operator=(T &&value) { return __target->push(static_cast<T &&>(value)), *this; } \
    }; \
    template <class Container> It<Container> make(Container &target) { \
        return It<Container>(target); \
    }
__END_INSERTER(back_insert_iterator, back_inserter, push_back)
__END_INSERTER(front_insert_iterator, front_inserter, push_front)

template <class Container> class insert_iterator {
    Container *__target;
    typename Container::iterator __at;

  public:
    __OUTPUT_ITERATOR(insert_iterator)
    insert_iterator(Container &target, typename Container::iterator at)
        : __target(&target), __at(at) {}
    insert_iterator &operator=(const typename Container::value_type &value) {
        __at = __target->insert(__at, value);
        ++__at;
        return *this;
    }
};
template <class Container>
insert_iterator<Container> inserter(Container &target, typename Container::iterator at) {
    return insert_iterator<Container>(target, at);
}

template <class It> class move_iterator {
    It __base;

  public:
    typedef input_iterator_tag iterator_category;
    typedef __value_of<It> value_type;
    typedef ptrdiff_t difference_type;
    typedef It pointer;
    /* An iterator that gives no reference has nothing to move out of. */
    typedef typename remove_reference<__if_iterator<It>>::type __given;
    typedef typename conditional<is_same<__given, __if_iterator<It>>::value, __given,
                                 __given &&>::type reference;

    explicit move_iterator(It base) : __base(base) {}
    It base() const { return __base; }
    reference operator*() const { return static_cast<reference>(*__base); }
    move_iterator &operator++() { return ++__base, *this; }
    __STEPS_FORWARD(move_iterator)
    bool operator==(const move_iterator &other) const { return __base == other.__base; }
    bool operator!=(const move_iterator &other) const { return __base != other.__base; }
};
template <class It>
move_iterator<It> make_move_iterator(It base) { return move_iterator<It>(base); }
