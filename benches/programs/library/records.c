/* A file of records, in order and by `fseek`. */
#include <stdio.h>
#include <stdlib.h>

struct record { int number; char name[20]; float mark; } record = {0, "snake", 1.5};

int main(int count, char **words) {
    long i, size = 4000 * atol(words[1]), sum = 0;
    FILE *file = fopen("records.dat", "wb");
    for (; record.number < size; record.number++) fwrite(&record, sizeof record, 1, file);
    fclose(file);
    file = fopen("records.dat", "rb");
    while (fread(&record, sizeof record, 1, file) == 1) sum += record.number % 10;
    for (i = 0; i < size / 40; i++) {
        fseek(file, i * 7919 % size * sizeof record, SEEK_SET);
        sum += fread(&record, sizeof record, 1, file) + record.number % 10;
    }
    printf("%ld\n", sum);
    return fclose(file);
}
