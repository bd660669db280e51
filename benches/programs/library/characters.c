/* `ctype.h` and `abs`. */
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>

int main(int count, char **words) {
    long i, rounds = 20000 * atol(words[1]), sum = 0;
    for (i = 0; i < rounds; i++) {
        int c = i & 127;
        if (isalpha(c)) sum += toupper(c);
        else if (isdigit(c) || isspace(c)) sum++;
        sum += abs(c - 64);
    }
    printf("%ld\n", sum);
    return 0;
}
