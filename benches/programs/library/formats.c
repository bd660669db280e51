/* `sprintf` and `sscanf`. */
#include <stdio.h>
#include <stdlib.h>

int main(int count, char **words) {
    long i, rounds = 700 * atol(words[1]), sum = 0, number;
    char line[80], name[20];
    double mark;
    for (i = 0; i < rounds; i++) {
        sprintf(line, "%6ld %-10s %.2f", i, "snake", i / 7.0);
        sum += sscanf(line, "%ld %s %lf", &number, name, &mark) + number % 10;
    }
    printf("%ld\n", sum);
    return 0;
}
