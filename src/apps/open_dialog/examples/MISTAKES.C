/* This program has mistakes, to show what turbosnake says about them. */
#include <conio.h>
#include <stdio.h>

void main()
{
    int marks[3], total = 0, absent = 0, i;

    clrscr();
    for (i = 0; i < 3; i++)
        marks[i] = 70 + 10 * i;
    for (i = 1; i <= 3; i++)
        total += marks[i];
    printf("The total is %d.\n", total);
    if (absent = 0)
        printf("Everyone was there.\n");
    printf("The average is %d.\n", total / absent);
}
