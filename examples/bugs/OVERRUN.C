/* Adds up five marks. It should print 350. */
#include <stdio.h>
#include <conio.h>

#define COUNT 5

void fill(int *marks)
{
    int i;

    for (i = 0; i <= COUNT; i++)
        marks[i] = 50 + 10 * i;
}

void main()
{
    long total = 0;
    int marks[COUNT];
    int i;

    clrscr();
    fill(marks);
    for (i = 0; i < COUNT; i++)
        total += marks[i];
    printf("Total: %ld\n", total);
}
