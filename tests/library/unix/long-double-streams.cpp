// The expected text is what g++ prints on x86-64.
#include <cmath>
#include <iomanip>
#include <iostream>
#include <limits>
using namespace std;

const long double third = 1.0L / 3;

struct Account {
    long double balance;
    long double scaled(long double by) const { return balance * by; }
};

template <class T> T larger(T a, T b) { return a < b ? b : a; }

int main() {
    Account account = { 1e4000L };
    long double two = 2, whole;
    cout << account.scaled(third) << " " << numeric_limits<long double>::max() << endl;
    cout << setprecision(20) << sqrt(two) << " " << pow(two, 64) << " " << larger(third, -two) << endl;
    cout << fixed << setprecision(2) << modf(1e18L + 0.25L, &whole) << " " << whole << endl;
    cout << isinf(account.balance) << isfinite(2.0) << abs(-two) << endl;
    return 0;
}
