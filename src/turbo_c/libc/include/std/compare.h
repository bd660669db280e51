#pragma provides strong_ordering weak_ordering partial_ordering <=>
/* What `<=>` gives. One class serves as all three kinds of ordering. */
#pragma once
#pragma modern

class strong_ordering {
    /* -1, 0 or 1, or 2 if there is no order. */
    int __sign;

  public:
    constexpr explicit strong_ordering(int sign) : __sign(sign) {}
    static const strong_ordering less, equal, equivalent, greater, unordered;

    constexpr bool operator==(strong_ordering other) const { return __sign == other.__sign; }
    /* The other operand of these is 0. */
    constexpr bool operator==(int) const { return __sign == 0; }
    constexpr bool operator<(int) const { return __sign < 0; }
    constexpr bool operator<=(int) const { return __sign <= 0; }
    constexpr bool operator>(int) const { return __sign == 1; }
    constexpr bool operator>=(int) const { return __sign == 0 || __sign == 1; }
};
const strong_ordering strong_ordering::less(-1), strong_ordering::greater(1);
const strong_ordering strong_ordering::equal(0), strong_ordering::equivalent(0);
const strong_ordering strong_ordering::unordered(2);
typedef strong_ordering weak_ordering, partial_ordering;

/* The compiler calls this for operands that have no `operator<=>`. */
template <class A, class B> constexpr strong_ordering __three_way(const A &a, const B &b) {
    return strong_ordering(a < b ? -1 : b < a ? 1 : a == b ? 0 : 2);
}
