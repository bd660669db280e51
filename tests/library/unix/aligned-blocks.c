#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int main(void) {
    char on_stack[16];
    char *first = aligned_alloc(256, 512), *second = aligned_alloc(4096, 1);
    memset(first, 1, 512);
    printf("%lu %lu %lu\n", (size_t)first % 256, (size_t)second % 4096, (size_t)on_stack % 16);
    free(first);
    free(second);
    printf("%d\n", aligned_alloc(3, 3) == NULL);
    return 0;
}
