#pragma provides erase erase_if
/* C++20's short forms. Each returns how many it erased. */
#pragma once
#include <std/remove.h>

/* The elements of a map or a set cannot be moved, so those are erased one by one. */
template <class Container, class Test, class = typename Container::key_type>
void __erase_where(Container &items, Test &test, int) {
    for (auto at = items.begin(); at != items.end();) at = test(*at) ? items.erase(at) : ++at;
}
template <class Container, class Test> void __erase_where(Container &items, Test &test, long) {
    items.erase(std::remove_if(items.begin(), items.end(), test), items.end());
}

template <class Container, class Test, class = typename Container::iterator>
size_t erase_if(Container &items, Test test) {
    size_t old_size = items.size();
    __erase_where(items, test, 0);
    return old_size - items.size();
}
template <class Container, class T, class = typename Container::iterator>
size_t erase(Container &items, const T &value) {
    return std::erase_if(items, [&](const auto &element) { return element == value; });
}
