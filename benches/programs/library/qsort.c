/* `qsort` of one large array. */
#include <stdio.h>
#include <stdlib.h>

int compare(const void *a, const void *b) { return *(const int *)a - *(const int *)b; }

int main(int count, char **words) {
    long i, size = 3000 * atol(words[1]);
    int *items = malloc(size * sizeof *items);
    unsigned seed = 1;
    for (i = 0; i < size; i++) items[i] = (seed = seed * 1664525u + 1013904223u) >> 8;
    qsort(items, size, sizeof *items, compare);
    printf("%d\n", items[size / 3]);
    return 0;
}
