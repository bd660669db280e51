#pragma provides set multiset
#pragma once
#include <std/tree.h>

template <class Key, class Less = less<Key>>
class set : public __keyed<__tree<Key, Less>, const Key, true> {
  public:
    using __keyed<__tree<Key, Less>, const Key, true>::__keyed;
};

template <class Key, class Less = less<Key>>
class multiset : public __keyed<__tree<Key, Less>, const Key, false> {
  public:
    using __keyed<__tree<Key, Less>, const Key, false>::__keyed;
};

__CONTAINER_COMPARISONS((class Key, class Less), (set<Key, Less>))
__CONTAINER_COMPARISONS((class Key, class Less), (multiset<Key, Less>))

template <class T> set(initializer_list<T>) -> set<T>;
template <class It> set(It, It) -> set<__value_of<It>>;
