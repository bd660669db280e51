#pragma provides swap
#pragma once
#pragma modern

template <class T> void swap(T &a, T &b) {
    T old = static_cast<T &&>(a);
    a = static_cast<T &&>(b);
    b = static_cast<T &&>(old);
}
template <class T, size_t Count> void swap(T (&a)[Count], T (&b)[Count]) {
    for (size_t i = 0; i < Count; i++) swap(a[i], b[i]);
}
