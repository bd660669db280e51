/* Making, reading and removing many small files. */
#include <stdio.h>
#include <stdlib.h>

int main(int count, char **words) {
    long i, files = 20 * atol(words[1]), sum = 0;
    char name[20];
    FILE *file;
    for (i = 0; i < files; i++) {
        sprintf(name, "f%ld.dat", i);
        file = fopen(name, "w");
        fprintf(file, "%ld", i);
        fclose(file);
    }
    for (i = 0; i < files; i++) {
        sprintf(name, "f%ld.dat", i);
        file = fopen(name, "r");
        sum += fgetc(file);
        fclose(file);
        remove(name);
    }
    printf("%ld\n", sum);
    return 0;
}
