/* `qsort` and `bsearch` of records, by their names. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define N 1000
struct record { char name[16]; int mark; } records[N], wanted[N];

int by_name(const void *a, const void *b) {
    return strcmp(((const struct record *)a)->name, ((const struct record *)b)->name);
}

int main(int count, char **words) {
    long round, rounds = atol(words[1]), sum = 0;
    int i;
    for (i = 0; i < N; i++) {
        sprintf(wanted[i].name, "name%d", i * 7919 % 10007);
        wanted[i].mark = i;
    }
    for (round = 0; round < rounds; round++) {
        memcpy(records, wanted, sizeof records);
        qsort(records, N, sizeof *records, by_name);
        for (i = 0; i < N; i++)
            sum += ((struct record *)bsearch(&wanted[i], records, N, sizeof *records, by_name))->mark;
    }
    printf("%ld\n", sum);
    return 0;
}
