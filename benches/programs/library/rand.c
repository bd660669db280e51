/* Throws of a die. */
#include <stdio.h>
#include <stdlib.h>

long throws[6];

int main(int count, char **words) {
    long i, rounds = 30000 * atol(words[1]);
    for (i = 0; i < rounds; i++) throws[rand() % 6]++;
    printf("%d\n", throws[0] > rounds / 7);
    return 0;
}
