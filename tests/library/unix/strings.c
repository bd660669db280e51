/* Strings, sorting and the heap. */
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

struct item { int key, order; };

int by_key(const void *a, const void *b)
{
    return ((struct item *)a)->key - ((struct item *)b)->key;
}

int main(void)
{
    static struct item items[1000];
    char text[32] = "a,,b;c", other[8] = "zebra", *rest, *token, *grown = NULL;
    wchar_t wide[16];
    int i, misplaced = 0;

    for (token = strtok_r(text, ",;", &rest); token; token = strtok_r(NULL, ",;", &rest))
        printf("[%s]", token);
    strcpy(text, "Apple");
    printf(" %d %d %d\n", strcmp(text, other), strcasecmp(text, other), (int)strnlen(text, 3));
    printf("%s %s %s\n", strndup(other, 2), strstr(other, "br"), strerror(2));
    printf("%d %d %d %d\n", isalpha(text[0]), isspace(text[0]), ispunct('!' + text[5]), toupper(other[0]));

    for (i = 0; i < 1000; i++)
        items[i].key = i * 7919 % 23, items[i].order = i;
    qsort(items, 1000, sizeof *items, by_key);
    for (i = 1; i < 1000; i++)
        misplaced += items[i - 1].key * 1000 + items[i - 1].order > items[i].key * 1000 + items[i].order;
    printf("misplaced %d, first %d, last %d\n", misplaced, items[1].order, items[999].order);

    for (i = 0; i < 100000; i++) {
        grown = realloc(grown, i + 1);
        grown[i] = i % 100;
        free(malloc(i % 50));
    }
    printf("%d %d %d\n", grown[0], grown[4242], grown[99999]);

    swprintf(wide, 16, L"%d-%ls", 12, L"ab");
    wcscat(wide, L"!");
    printf("%ls %d %d\n", wide, (int)wcslen(wide), wcscmp(wide, L"12-ab!"));
    return 0;
}
