/* A file of text, through `fprintf`, `fscanf` and `fgets`. */
#include <stdio.h>
#include <stdlib.h>

int main(int count, char **words) {
    long i, size = 1500 * atol(words[1]), sum = 0, number;
    char line[80];
    FILE *file = fopen("lines.txt", "w");
    for (i = 0; i < size; i++) fprintf(file, "%ld name%ld\n", i, i % 100);
    fclose(file);
    file = fopen("lines.txt", "r");
    while (fscanf(file, "%ld %s", &number, line) == 2) sum += number % 10;
    rewind(file);
    while (fgets(line, sizeof line, file)) sum += line[0];
    printf("%ld\n", sum);
    return fclose(file);
}
