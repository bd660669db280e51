#include <complex.h>
#include <iostream.h>

int main()
{
    complex a(3, 4), b = 2, c;
    cin >> c;
    b *= a;
    cout << a + b << ' ' << a / complex(1, 2) << ' ' << abs(a) << ' ' << conj(c) << endl;
    cout << sqrt(a) << ' ' << sqrt(16) << ' ' << (a - 1 == complex(2, 4)) << ' ' << norm(2 * a) << endl;
    return 0;
}
