/* The C of 1989: nothing is declared that need not be, and names that Unix has taken are free. */
#include <STDIO.H>
#include <sys\stat.h>

char *malloc();
y1 = 3;
index;
struct node { int time; struct node far *link; };

void delay(char *what) { printf("own %s\n", what); }

void main()
{
    char *greeting = "hello", *name;
    int true = 1, *wild;
    struct node *first = malloc(sizeof(struct node)), *gone;

    clrscr();
    delay("delay");
    printf("%d %d %s\n", y1, sum(index, 'A'), strupr(greeting));
    later('x', 2.5);
    strcpy(name, "room");
    puts(name);

    *wild = 7;
    first->time = *wild;
    gone = first;
    free(first);
    printf("%d %d %.1f\n", gone->time, RAND_MAX, CLK_TCK);
    sound(440);
    nosound();
    if (true) exit();
    return;
}

sum(a, b) int a; char b; { return a + b; }

void later(char letter, float number) { printf("%c %.1f\n", letter, number); }
