#pragma provides ratio nano micro milli centi deci deca hecto kilo mega giga
#pragma once
#pragma modern

template <long long A, long long B> struct __common_divisor {
    static const long long value = __common_divisor<B, A % B>::value;
};
template <long long A> struct __common_divisor<A, 0> {
    static const long long value = A < 0 ? -A : A;
};

template <long long Num, long long Den = 1> struct ratio {
    static const long long num = (Den < 0 ? -Num : Num) / __common_divisor<Num, Den>::value;
    static const long long den = (Den < 0 ? -Den : Den) / __common_divisor<Num, Den>::value;
};

typedef ratio<1, 1000000000> nano;
typedef ratio<1, 1000000> micro;
typedef ratio<1, 1000> milli;
typedef ratio<1, 100> centi;
typedef ratio<1, 10> deci;
typedef ratio<10> deca;
typedef ratio<100> hecto;
typedef ratio<1000> kilo;
typedef ratio<1000000> mega;
typedef ratio<1000000000> giga;
