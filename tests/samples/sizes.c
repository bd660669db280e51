#include <stdio.h>
#include <conio.h>
int main(void) { printf("%d %c", (int)sizeof(long), getch()); return 0; }
