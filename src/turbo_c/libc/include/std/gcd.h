#pragma provides gcd lcm __gcd
#pragma once
#pragma modern

/* g++'s own, whose result may be negative. */
template <class T> T __gcd(T a, T b) {
    while (b != 0) {
        T rest = a % b;
        a = b;
        b = rest;
    }
    return a;
}
template <class A, class B> auto gcd(A a, B b) -> decltype(a % b) {
    return __gcd<decltype(a % b)>(a < 0 ? -a : a, b < 0 ? -b : b);
}
template <class A, class B> auto lcm(A a, B b) -> decltype(a % b) {
    return a && b ? (a < 0 ? -a : a) / std::gcd(a, b) * (b < 0 ? -b : b) : 0;
}
