#pragma provides unordered_set unordered_multiset
#pragma once
#include <std/table.h>

template <class Key, class Hash = hash<Key>, class Equal = equal_to<Key>>
class unordered_set : public __keyed<__table<Key, Hash, Equal>, const Key, true> {
  public:
    using __keyed<__table<Key, Hash, Equal>, const Key, true>::__keyed;
};

template <class Key, class Hash = hash<Key>, class Equal = equal_to<Key>>
class unordered_multiset : public __keyed<__table<Key, Hash, Equal>, const Key, false> {
  public:
    using __keyed<__table<Key, Hash, Equal>, const Key, false>::__keyed;
};

__UNORDERED_COMPARISONS((class Key, class H, class E), (unordered_set<Key, H, E>))
__UNORDERED_COMPARISONS((class Key, class H, class E), (unordered_multiset<Key, H, E>))
