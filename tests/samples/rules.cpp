// Shows all that the rules of a recording decide.
#include <bios.h>
#include <conio.h>
#include <dos.h>
#include <stdio.h>
#include <stdlib.h>

void main()
{
    clrscr();
    srand(getch());
    for (int lap = 0; lap < 30000; lap++)
        ;
    printf("%d %d %d ", (int)sizeof(long), random(100), biostime(0, 0) > 5);
    puts("Привет");
}
