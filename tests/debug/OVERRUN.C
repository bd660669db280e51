/* Prints the average of five marks. It should be 70. */
#include <stdio.h>
#include <conio.h>

#define COUNT 5

void main()
{
    int total = 0;
    int marks[COUNT];
    int i;

    clrscr();
    for (i = 1; i <= COUNT; i++)
        marks[i] = 40 + 10 * i;
    for (i = 1; i < COUNT; i++)
        total += marks[i];
    printf("Average: %d\n", total / COUNT);
}
