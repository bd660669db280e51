/* Which gap a block comes from, and the end of memory. */
#include <alloc.h>
#include <stdio.h>

int main(void)
{
    char *first = malloc(100), *fence = malloc(10), *second = malloc(100);
    int sizes[] = {20, 20, 50, 50}, i;

    malloc(10);
    free(first);
    free(second);
    for (i = 0; i < 4; i++)
        printf("%d ", (char *)malloc(sizes[i]) - fence);
    for (i = 0; malloc(1024); i++)
        ;
    printf("\n%d %d\n", i > 50 && i < 64, coreleft() < 1028);
    for (i = 0; farmalloc(60000L); i++)
        ;
    printf("%d\n", i > 5 && i < 10);
    return 0;
}
