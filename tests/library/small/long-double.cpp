// The expected text is what Turbo C++ 3.0 prints with its 8087 emulator.
#include <float.h>
#include <iomanip.h>
#include <iostream.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <strstream.h>

int main() {
    long double product = 1, third;
    double one = 1, three = 3;
    int i;

    for (i = 1; i <= 24; i++) product *= i;
    printf("%.0Lf\n", product);
    for (; i <= 200; i++) product *= i;
    printf("%.4Le %Lg\n", product, product);
    third = 1.0 / 3;
    printf("%.18Lf ", third);
    third = 0;
    third += one / three;
    printf("%.18Lf %.18f\n", third, (double)third);
    printf("%Le %d %d\n", LDBL_MAX, LDBL_MAX_EXP, LDBL_MIN_10_EXP);
    printf("%.18Lf %.18Lf %Le\n", sqrtl(2), 4 * atanl(1), pow10l(400));
    printf("%Le %Le\n", _atold("1e400"), _strtold("1e5000", 0));
    cout << product << " " << setprecision(18) << third << endl;
    istrstream text("2.5e100");
    text >> product;
    printf("%Lg\n", product);
    return 0;
}
