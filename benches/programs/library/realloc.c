/* Two arrays that grow by one number at a time. */
#include <stdio.h>
#include <stdlib.h>

int main(int count, char **words) {
    long i, size = 10000 * atol(words[1]);
    int *a = NULL, *b = NULL;
    for (i = 0; i < size; i++) {
        a = realloc(a, (i + 1) * sizeof *a);
        b = realloc(b, (i + 1) * sizeof *b);
        a[i] = b[i] = i;
    }
    printf("%d\n", a[size / 2] + b[size / 3]);
    return 0;
}
