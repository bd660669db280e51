/* `malloc` and `free`, in order and out of it. */
#include <stdio.h>
#include <stdlib.h>

struct node { long value; struct node *next; };
void *slots[1024];

int main(int count, char **words) {
    long i, size = 3000 * atol(words[1]), sum = 0;
    unsigned seed = 1;
    struct node *head = NULL, *node;
    for (i = 0; i < size; i++) {
        node = malloc(sizeof *node);
        node->value = i & 255;
        node->next = head;
        head = node;
    }
    while ((node = head) != NULL) {
        sum += node->value;
        head = node->next;
        free(node);
    }
    for (i = 0; i < 2 * size; i++) {
        seed = seed * 1664525u + 1013904223u;
        free(slots[seed >> 22]);
        slots[seed >> 22] = malloc(8 + (seed >> 8 & 127));
    }
    printf("%ld\n", sum);
    return 0;
}
