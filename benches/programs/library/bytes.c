/* A file, a byte at a time. */
#include <stdio.h>
#include <stdlib.h>

int main(int count, char **words) {
    long i, size = 30000 * atol(words[1]), sum = 0;
    int c;
    FILE *file = fopen("bytes.txt", "w");
    for (i = 0; i < size; i++) fputc(i % 60 ? 'a' + i % 26 : '\n', file);
    fclose(file);
    file = fopen("bytes.txt", "r");
    while ((c = fgetc(file)) != EOF) sum += c;
    printf("%ld\n", sum);
    return fclose(file);
}
