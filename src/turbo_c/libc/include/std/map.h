#pragma provides map multimap
#pragma once
#include <std/tree.h>

template <class Key, class T, class Less = less<Key>>
class map : public __mapping<__tree<Key, Less>, T> {
  public:
    using __mapping<__tree<Key, Less>, T>::__mapping;
};

template <class Key, class T, class Less = less<Key>>
class multimap : public __keyed<__tree<Key, Less>, pair<const Key, T>, false> {
  public:
    typedef T mapped_type;
    using __keyed<__tree<Key, Less>, pair<const Key, T>, false>::__keyed;
};

__CONTAINER_COMPARISONS((class Key, class T, class Less), (map<Key, T, Less>))
__CONTAINER_COMPARISONS((class Key, class T, class Less), (multimap<Key, T, Less>))

template <class Key, class T> map(initializer_list<pair<Key, T>>) -> map<Key, T>;
