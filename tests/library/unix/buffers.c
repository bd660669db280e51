/* Calls that have a shortcut, at the edges of a file's buffer, of a word, and of a block. */
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

unsigned long hash;

void note(long number) { hash = (hash * 31 + number) & 0xFFFFFFul; }
void note_text(const char *text) {
    while (*text) note(*text++);
}
void show(const char *what) {
    printf("%s %lu\n", what, hash);
    hash = 0;
}

void write_file(void) {
    FILE *file = fopen("lines.txt", "w");
    int i;
    for (i = 0; i < 900; i++) {
        fprintf(file, "%d ", i * 13);
        fwrite("abcdefghijklmnopqrstuvwxyz", 1, 1 + i % 26, file);
        putc(i % 3 ? ' ' : '\t', file);
        fprintf(file, "%d.5", i % 50);
        putc('\n', file);
    }
    fclose(file);
}

void read_file(void) {
    FILE *file = fopen("lines.txt", "r");
    char word[40];
    int number, c;
    double real;
    while (fscanf(file, "%d %30[a-z]", &number, word) == 2) {
        note(number);
        note_text(word);
        if (fscanf(file, "%lf", &real) == 1) note(real * 2);
        note(getc(file));
    }
    note(feof(file) != 0);
    show("fscanf");

    rewind(file);
    while ((c = getc(file)) != EOF) {
        if (isdigit(c)) {
            ungetc(c % 2 ? c : 'x', file);
            note(getc(file));
        }
        if (c == 'k' && fgets(word, 12, file)) note_text(word);
        if (c == '\t') note(fread(word, 3, 2, file)), note(word[5]);
        note(feof(file) != 0);
    }
    show("getc");
    fclose(file);
}

void texts(void) {
    char a[40], b[40], *token;
    int length, at;
    for (length = 0; length < 26; length++)
        for (at = 0; at <= length; at++) {
            memset(a, '#', sizeof a);
            strncpy(a, "abcdefghijklmnopqrstuvwxyz" + 26 - length, length + at % 3);
            note(a[length]), note(a[length + 1]);
            a[length] = 0;
            strcpy(b, a);
            b[length + 1] = 0;
            b[at] = '\351';
            note(strlen(b)), note(strcmp(a, b) < 0), note(strncmp(a, b, length / 2) == 0);
            note(strchr(b, '\351') - b), note(strchr(b, 0) - b), note(strchr(a, '#') == NULL);
        }
    strcpy(a, ",one,,two three,");
    for (token = strtok(a, ", "); token; token = strtok(NULL, ", ")) note_text(token);
    strcpy(a, " -1.5e1x");
    note(atof(strtok(a, " "))), note(strtok(NULL, " ") == NULL), note(strtok(NULL, " ") == NULL);
    show("texts");
}

void blocks(void) {
    char *all[70] = {0};
    int i, size;
    for (i = 0; i < 3000; i++) {
        size = 1 + i * 7 % 90;
        free(all[i % 70]);
        all[i % 70] = calloc(size, 1);
        note(all[i % 70][size - 1]);
        memset(all[i % 70], i % 100, size);
        size += i % 9 - 4 > -size ? i % 9 - 4 : 0;
        all[i % 70] = realloc(all[i % 70], size);
        note(all[i % 70][0]);
        all[i % 70][size - 1] = 1;
    }
    show("blocks");
}

int main(void) {
    write_file();
    read_file();
    texts();
    blocks();
    return 0;
}
