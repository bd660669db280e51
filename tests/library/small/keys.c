/* cscanf reads key by key, and each kind of input has its own line. */
#include <conio.h>
#include <stdio.h>

int main(void)
{
    char letter, line[20];
    int number;

    cscanf("%c", &letter);
    cscanf("%d", &number);
    printf("\n%c %d %d\n", letter, number, getch());
    scanf("%d", &number);
    printf("[%s]\n", gets(line));
    scanf("%d", &number);
    flushall();
    printf("[%s]\n", gets(line));
    return 0;
}
