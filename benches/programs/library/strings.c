/* `string.h` on short strings. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const char *names[] = {"apple", "snake", "high score", "wall"};

int main(int count, char **words) {
    long i, rounds = 4000 * atol(words[1]), sum = 0;
    char line[64];
    for (i = 0; i < rounds; i++) {
        strcpy(line, names[i & 3]);
        strcat(line, names[i >> 2 & 3]);
        sum += strlen(line) + (strcmp(line, names[1]) > 0);
        if (strstr(line, names[3])) sum++;
        if (strchr(line, 'k')) sum++;
    }
    printf("%ld\n", sum);
    return 0;
}
