#pragma provides complex polar
#pragma once
#include <math.h>
#include <std/sstream.h>

template <class T> class complex {
    T __real, __imaginary;

  public:
    typedef T value_type;
    constexpr complex(T real = 0, T imaginary = 0) : __real(real), __imaginary(imaginary) {}
    template <class U>
    constexpr complex(const complex<U> &other) : __real(other.real()), __imaginary(other.imag()) {}

    constexpr T real() const { return __real; }
    constexpr T imag() const { return __imaginary; }
    void real(T value) { __real = value; }
    void imag(T value) { __imaginary = value; }

    complex operator+() const { return *this; }
    complex operator-() const { return complex(-__real, -__imaginary); }
    complex &operator+=(complex z) { return *this = {real() + z.real(), imag() + z.imag()}; }
    complex &operator-=(complex z) { return *this = {real() - z.real(), imag() - z.imag()}; }
    complex &operator*=(complex z) {
        T imaginary = real() * z.imag() + imag() * z.real();
        return *this = {real() * z.real() - imag() * z.imag(), imaginary};
    }
    complex &operator/=(complex z) {
        T square = z.real() * z.real() + z.imag() * z.imag();
        *this *= complex(z.real(), -z.imag());
        return *this = {real() / square, imag() / square};
    }

    /* As friends, they take a plain number on either side. */
    friend complex operator+(complex a, complex b) { return a += b; }
    friend complex operator-(complex a, complex b) { return a -= b; }
    friend complex operator*(complex a, complex b) { return a *= b; }
    friend complex operator/(complex a, complex b) { return a /= b; }
    friend bool operator==(complex a, complex b) {
        return a.real() == b.real() && a.imag() == b.imag();
    }
    friend bool operator!=(complex a, complex b) { return !(a == b); }
};

template <class T> T real(complex<T> z) { return z.real(); }
template <class T> T imag(complex<T> z) { return z.imag(); }
template <class T> T norm(complex<T> z) { return z.real() * z.real() + z.imag() * z.imag(); }
template <class T> T abs(complex<T> z) { return hypot((double)z.real(), (double)z.imag()); }
template <class T> T arg(complex<T> z) { return atan2((double)z.imag(), (double)z.real()); }
template <class T> complex<T> conj(complex<T> z) { return complex<T>(z.real(), -z.imag()); }
template <class T> complex<T> polar(T size, T angle = 0) {
    return complex<T>(size * cos(angle), size * sin(angle));
}
template <class T> complex<T> exp(complex<T> z) { return polar<T>(exp(z.real()), z.imag()); }
template <class T> complex<T> log(complex<T> z) { return complex<T>(log(abs(z)), arg(z)); }
template <class T> complex<T> sin(complex<T> z) {
    return complex<T>(sin(z.real()) * cosh(z.imag()), cos(z.real()) * sinh(z.imag()));
}
template <class T> complex<T> cos(complex<T> z) {
    return complex<T>(cos(z.real()) * cosh(z.imag()), -sin(z.real()) * sinh(z.imag()));
}
template <class T> complex<T> sqrt(complex<T> z) {
    T larger = sqrt((abs(z) + fabs(z.real())) / 2);
    T smaller = larger == 0 ? 0 : fabs(z.imag()) / (2 * larger);
    T sign = z.imag() < 0 ? -1 : 1;
    return z.real() >= 0 ? complex<T>(larger, sign * smaller) : complex<T>(smaller, sign * larger);
}
template <class T, class Power> complex<T> pow(complex<T> z, Power power) {
    return z == complex<T>() ? z : exp(complex<T>(power) * log(z));
}
/* A whole power is exact. */
template <class T> complex<T> pow(complex<T> z, int power) {
    complex<T> product = 1;
    for (int rest = power; rest != 0; rest /= 2, z *= z)
        if (rest % 2) product *= z;
    return power < 0 ? T(1) / product : product;
}

template <class T> ostream &operator<<(ostream &stream, const complex<T> &z) {
    ostringstream text;
    text.flags(stream.flags());
    text.precision(stream.precision());
    text << '(' << z.real() << ',' << z.imag() << ')';
    return stream << text.str();
}
/* It takes `1`, `(1)` and `(1,2)`. */
template <class T> istream &operator>>(istream &stream, complex<T> &z) {
    T real, imaginary = 0;
    char sign;
    if (stream >> sign && sign != '(') {
        stream.unget() >> real;
    } else {
        if (stream >> real >> sign && sign == ',') stream >> imaginary >> sign;
        if (sign != ')') stream.setstate(ios::failbit);
    }
    if (stream) z = complex<T>(real, imaginary);
    return stream;
}
