/* The few templates of the standard library that first programs use. */
#pragma once
#pragma modern
#include <_minmax.h>
template <class T> void swap(T &a, T &b) {
    T old = a;
    a = b;
    b = old;
}
