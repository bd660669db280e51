// What competitive programs take from g++, and `<=>`. The expected text is what g++ prints.
#include <cmath>
#include <compare>
#include <iostream>
#include <string>
using namespace std;

const int SIDE = sqrt(1e4) + 1;
int blocks[SIDE];

string text(__int128 n) {
    if (n < 0) return "-" + text(-n);
    return (n > 9 ? text(n / 10) : "") + char('0' + n % 10);
}

struct Name {
    int rank;
    string word;
    auto operator<=>(const Name &) const = default;
};

int main() {
    __int128 big = (__int128)-987654321987654321 * 123456789123456789;
    cout << text(big) << ' ' << text(big / 1000000007) << ' ' << text(big % 1000000007) << '\n';
    cout << text(big >> 70) << ' ' << text((unsigned __int128)big >> 70) << ' ' << big * 0.5 << '\n';
    cout << __builtin_popcount(255) << ' ' << __builtin_clz(1) << ' ' << __builtin_ctzll(1LL << 40)
         << ' ' << sizeof blocks << '\n';
    Name first{1, "a"}, second{1, "b"};
    cout << (first < second) << (first == second) << (first >= first)
         << ((2 <=> 1) == strong_ordering::greater) << endl;
}
