#pragma provides swap
#pragma once
#pragma modern

template <class T> void swap(T &a, T &b) {
    T old = static_cast<T &&>(a);
    a = static_cast<T &&>(b);
    b = static_cast<T &&>(old);
}
