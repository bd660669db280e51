/* C99's printf and scanf. */
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

int main(void)
{
    char text[40], word[8], *end;
    long long big;
    int a, b, n;
    double d;

    printf("%lld %llu %zu %hhd %hx %" PRId64 "\n", -5000000000LL, -1ULL, sizeof big, 300, -1, INT64_MIN);
    printf("[%+u] [%#o] [%#.0o] [%.0d] [%#x] [%-+6d] [%06.2d] [%y] [%5%]\n", 7, 8, 0, 0, 0, 4, 4);
    printf("%.20f %.0f %.0f %g %g %#g\n", 0.1, 0.5, 1e22, 1e-5, 123456789.0, 2.0);
    printf("%f %F %5.1f %e %a %Lf\n", INFINITY, -INFINITY, NAN, -0.0, 1.5, 2.5L);
    printf("%p %s [%5c] [%-4.2s]\n", NULL, (char *)NULL, 'x', "abc");
    n = snprintf(text, 4, "%d", 123456);
    printf("%d %s %d\n", n, text, snprintf(NULL, 0, "%s!", "four"));

    n = sscanf("9000000000 0x1f 1e3 word", "%lld %i %lf %7s", &big, &a, &d, word);
    printf("%d %lld %d %g %s\n", n, big, a, d, word);
    printf("%d %d %d\n", sscanf("", "%d", &a), sscanf("x", "%d", &a), sscanf("1,2", "%d ,%d", &a, &b));
    printf("%d", sscanf("ab]c-", "%[]abc]%n", word, &n));
    printf(" %s %d\n", word, n);
    printf("%ld", strtol("  -0x", &end, 16));
    printf(" %s %lu %lld", end, strtoul("-1", NULL, 10), strtoll("99999999999999999999", NULL, 10));
    printf(" %g", strtod("1.5e+", &end));
    printf(" %s %d\n", end, atoi("12 3"));
    printf("%g %g %g %ld %.7f %f %f\n", round(2.5), trunc(-1.7), cbrt(27), lround(-0.5), sqrtf(2), log(0), fmax(1, NAN));
    return 0;
}
