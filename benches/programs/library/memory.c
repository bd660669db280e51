/* `memset`, `memcpy`, `memmove` and `memcmp`, on blocks of 1 to 512 bytes. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

char a[600], b[600];

int main(int count, char **words) {
    long i, rounds = 5000 * atol(words[1]), sum = 0;
    for (i = 0; i < rounds; i++) {
        size_t size = 1 << i % 10;
        memset(a, i, size);
        memcpy(b, a, size);
        memmove(b + 1, b, size);
        sum += memcmp(a, b, size) == 0;
    }
    printf("%ld\n", sum);
    return 0;
}
