/* Work on both sides of the sizes at which the library changes its method. */
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct item { short key, order, spare; } items[700];
char text[1100], copy[1100];

int by_key(const void *a, const void *b) {
    return ((const struct item *)a)->key - ((const struct item *)b)->key;
}

int misplaced_items(int count) {
    int wrong = 0, sum = 0;
    for (int i = 0; i < count; i++) items[i] = (struct item){i * 7919 % 23, i};
    qsort(items, count, sizeof *items, by_key);
    for (int i = 1; i < count; i++)
        wrong += items[i - 1].key * 1000 + items[i - 1].order >= items[i].key * 1000 + items[i].order;
    for (int i = 0; i < count; i++) sum += items[i].order - i;
    return wrong + abs(sum);
}

int wrong_answers(size_t length) {
    memset(text, 'a', length);
    strcpy(text + length - 1, "b");
    int wrong = strlen(strcpy(copy, text)) != length || strcmp(copy, text) || memcmp(copy, text, length);
    wrong += strchr(text, 'b') != text + length - 1 || strstr(text, "ab") != text + length - 2;
    wrong += memchr(text, 'b', length - 1) != NULL || strchr(text, 0) != text + length;
    copy[length - 1] = 'd';
    return wrong + (strcmp(text, copy) != -2) + (strncmp(text, copy, length - 1) != 0);
}

int main(void) {
    int counts[] = {0, 1, 2, 3, 256, 257, 700}, *numbers = NULL, *others = NULL;
    long sum = 0, least = LONG_MIN + 1, most = LONG_MAX - 1;
    for (int i = 0; i < 7; i++) printf("%d", misplaced_items(counts[i]));
    printf("\n%d", wrong_answers(2));
    for (size_t length = 1022; length < 1027; length++) printf("%d", wrong_answers(length));
    for (int i = 0; i < 500; i++) {
        numbers = realloc(numbers, (i + 1) * sizeof *numbers);
        others = realloc(others, (i + 1) * sizeof *others);
        numbers[i] = others[i] = i;
    }
    for (int i = 0; i < 500; i++) sum += numbers[i] + others[i];
    printf("\n%ld\n", sum);
    strcpy(text, ",12, -3,,\t45x,7");
    for (char *token = strtok(text, ", "); token; token = strtok(NULL, ", ")) printf("%d;", atoi(token));
    printf("%d\n", strtok(NULL, ",") == NULL);
    if (least < most && least != most && !(most <= least) && !(most == least)) puts("ordered");
    return 0;
}
