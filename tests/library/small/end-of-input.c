/* Ctrl+Z ends the input. */
#include <stdio.h>

int main(void)
{
    int count = 0;
    while (getchar() != EOF)
        count++;
    printf("%d %d", count, feof(stdin));
    return 0;
}
