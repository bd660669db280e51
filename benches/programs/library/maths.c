/* `math.h`. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

int main(int count, char **words) {
    long i, rounds = 4000 * atol(words[1]);
    double sum = 0;
    for (i = 1; i <= rounds; i++) {
        double x = i / 1000.0;
        sum += sin(x) + sqrt(x) + pow(x, 0.3) + log(x) + exp(-x) + floor(x) + fabs(1 - x);
    }
    printf("%.6g\n", sum);
    return 0;
}
