/* The expected text is what gcc and glibc print on x86-64. */
#include <errno.h>
#include <float.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

struct pair { char tag; long double value; } table[2] = { { 'a', 0.1L }, { 'b', -1e4000L / 3 } };

long double factorial(int n) { return n < 2 ? 1 : n * factorial(n - 1); }

long double sum(int count, ...) {
    long double total = 0;
    va_list list;
    va_start(list, count);
    while (count--) total += va_arg(list, long double);
    va_end(list);
    return total;
}

int main(void) {
    long double (*root)(long double) = sqrtl, x = 1, zero = 0, y, whole;
    unsigned long long most = -1;
    char *end;
    int n = 0;

    printf("%.0Lf %.4Le %Lg\n", factorial(25), factorial(200), factorial(1754));
    while (1 + x / 2 > 1) x /= 2, n++;
    printf("%d %d %Le %Le\n", n, x == LDBL_EPSILON, LDBL_MAX, LDBL_MIN);
    printf("%.25Lf %.20Le %d\n", table[0].value, table[1].value, 0.1L == 0.1);
    x = most;
    y = x--;
    printf("%llu %llu %d %.1f\n", (unsigned long long)x, (unsigned long long)y, (int)-2.9L, (float)x);
    printf("%.21Lg %Lf %Lf %Lf\n", sum(3, 1e19L, 1.0L, 2.0L), 1 / zero, zero / zero, -zero);
    printf("%.0Lf %.0Lf %.1Lf %.2Lf %La %La\n", 0.5L, 1.5L, 0.25L, 0.996L, 1.0L, 0x1.8p-3L);
    x = strtold("1.5e-4000!", &end);
    n = sscanf("3.14159265358979323846 -inf 0x1.8p1", "%Lf %Lf %Lf", &y, &zero, &whole);
    printf("%Lg %s %d %.19Lf %Lf %Lf\n", x, end, n, y, zero, whole);
    x = strtold("1e5000", 0);
    printf("%Lf %d\n", x, errno == ERANGE);

    printf("%.18Lf %.18Lf %.18Lf\n", root(2), expl(1), 4 * atanl(1));
    printf("%.0Lf %.10Le %.18Lf\n", powl(3, 40), powl(10, 400.5L), logl(10));
    printf("%.15Le %.18Lf %.18Lf\n", sinl(acosl(-1)), cosl(100), tanhl(0.5L));
    printf("%.0Lf %.17Lf %.17Le\n%.17Lf\n", tgammal(21), erfl(1), erfcl(5), cbrtl(-2));
    x = modfl(-9223372036854775807.5L, &whole);
    y = frexpl(1e4000L, &n);
    printf("%.1Lf %.0Lf %Lf %d %.0Lf\n", x, whole, y, n, fmodl(1e19L + 7, 10));
    printf("%g %g %Lg\n", fma(0.1, 10, -1), fmaf(0.1f, 10, -1), fmal(0.1L, 10, -1));
    printf("%Lg %g %g\n", nextafterl(1, 2) - 1, nextafterf(1, 2) - 1, nexttoward(1, 0) - 1);
    x = remquo(29, 3, &n);
    printf("%Lg %d %d %g %g %lld\n", x, n % 8, ilogb(1000), logb(0.1), scalbn(3, 4), llroundl(1e18L + 0.5L));
    printf("%d %d %d %d\n", isinf(1e400L), isfinite(1e400L), isnormal(1e-40f), fpclassify(0.0) == FP_ZERO);
    return 0;
}
