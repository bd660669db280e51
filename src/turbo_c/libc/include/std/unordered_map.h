#pragma provides unordered_map unordered_multimap
#pragma once
#include <std/table.h>

template <class Key, class T, class Hash = hash<Key>, class Equal = equal_to<Key>>
class unordered_map : public __mapping<__table<Key, Hash, Equal>, T> {
  public:
    using __mapping<__table<Key, Hash, Equal>, T>::__mapping;
};

template <class Key, class T, class Hash = hash<Key>, class Equal = equal_to<Key>>
class unordered_multimap : public __keyed<__table<Key, Hash, Equal>, pair<const Key, T>, false> {
  public:
    typedef T mapped_type;
    using __keyed<__table<Key, Hash, Equal>, pair<const Key, T>, false>::__keyed;
};

__UNORDERED_COMPARISONS((class Key, class T, class H, class E), (unordered_map<Key, T, H, E>))
__UNORDERED_COMPARISONS((class Key, class T, class H, class E), (unordered_multimap<Key, T, H, E>))
