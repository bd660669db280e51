/* Turbo C++'s class. */
#pragma once
#include <math.h>
#ifdef __cplusplus
#include <iostream.h>

class complex {
  public:
    double __re, __im;
    complex(double re = 0, double im = 0) : __re(re), __im(im) {}
};
double real(const complex &z) { return z.__re; }
double imag(const complex &z) { return z.__im; }
double norm(const complex &z) { return z.__re * z.__re + z.__im * z.__im; }
double abs(const complex &z) { return hypot(z.__re, z.__im); }
double arg(const complex &z) { return norm(z) == 0 ? 0 : atan2(z.__im, z.__re); }
complex conj(const complex &z) { return complex(z.__re, -z.__im); }
complex polar(double size, double angle = 0) {
    return complex(size * cos(angle), size * sin(angle));
}

complex operator-(const complex &z) { return complex(-z.__re, -z.__im); }
complex operator+(const complex &a, const complex &b) {
    return complex(a.__re + b.__re, a.__im + b.__im);
}
complex operator-(const complex &a, const complex &b) {
    return complex(a.__re - b.__re, a.__im - b.__im);
}
complex operator*(const complex &a, const complex &b) {
    return complex(a.__re * b.__re - a.__im * b.__im, a.__re * b.__im + a.__im * b.__re);
}
complex operator/(const complex &a, const complex &b) {
    complex scaled = a * conj(b);
    return complex(scaled.__re / norm(b), scaled.__im / norm(b));
}
complex &operator+=(complex &a, const complex &b) { return a = a + b; }
complex &operator-=(complex &a, const complex &b) { return a = a - b; }
complex &operator*=(complex &a, const complex &b) { return a = a * b; }
complex &operator/=(complex &a, const complex &b) { return a = a / b; }
int operator==(const complex &a, const complex &b) { return a.__re == b.__re && a.__im == b.__im; }
int operator!=(const complex &a, const complex &b) { return !(a == b); }

complex sqrt(const complex &z) { return polar(sqrt(abs(z)), arg(z) / 2); }
complex exp(const complex &z) { return polar(exp(z.__re), z.__im); }
complex log(const complex &z) { return complex(log(abs(z)), arg(z)); }
complex sin(const complex &z) {
    return complex(sin(z.__re) * cosh(z.__im), cos(z.__re) * sinh(z.__im));
}
complex cos(const complex &z) {
    return complex(cos(z.__re) * cosh(z.__im), -sin(z.__re) * sinh(z.__im));
}
complex pow(const complex &z, double power) { return polar(pow(abs(z), power), arg(z) * power); }

ostream &operator<<(ostream &stream, const complex &z) {
    return stream << "(" << z.__re << ", " << z.__im << ")";
}
/* Reads `re`, `(re)` or `(re, im)`. */
istream &operator>>(istream &stream, complex &z) {
    char mark = 0;
    z.__im = 0;
    if ((stream >> ws).peek() != '(') return stream >> z.__re;
    stream >> mark >> z.__re >> mark;
    return mark == ',' ? stream >> z.__im >> mark : stream;
}
#else
#pragma lacks complex "complex numbers in C"
#endif
