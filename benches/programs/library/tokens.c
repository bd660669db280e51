/* Splitting a line, and reading its numbers. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int main(int count, char **words) {
    long i, rounds = 1000 * atol(words[1]), sum = 0;
    char line[64], *token;
    for (i = 0; i < rounds; i++) {
        strncpy(line, "12,345,-6, 7890,1.5,22", sizeof line);
        for (token = strtok(line, ", "); token; token = strtok(NULL, ", "))
            sum += strncmp(token, "1.", 2) ? atoi(token) : (long)atof(token);
    }
    printf("%ld\n", sum);
    return 0;
}
