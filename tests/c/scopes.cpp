// A newer program with conio.h keeps the standard scope of a loop's variable.
#include <conio.h>
#include <stdio.h>

int x = 9;

int main()
{
    for (int x = 0; x < 3; x++)
        putchar('#');
    printf("%d", x);
}
