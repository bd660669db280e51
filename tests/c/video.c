/* Each way to video memory, in turn with calls that draw. */
#include <dos.h>
#define VIDEO 0xB8000000L

typedef unsigned int word;
char far *bytes = (char far *)VIDEO;
int far *cells = (int far *)0xB8000000;

int main(void)
{
    word far *second_row = MK_FP(0xB800, 160);
    char copy[4];

    bytes[0] = 'A';
    cells[1] = 0x1F00 | 'B';
    pokeb(0xB800, 4, 'C');
    second_row[0] = 0x0700 | 'D';
    second_row[1] = 0x0700 | 'x';
    gotoxy(2, 2);
    printf("E");
    gotoxy(1, 3);
    movedata(0xB800, 0, FP_SEG(copy), FP_OFF(copy), 4);
    printf("%c%c %02X", peekb(0xB800, 162), copy[2], copy[3]);

    _AH = 2;
    _DH = 3;
    _DL = 1;
    geninterrupt(0x10);
    putch('F');
    cells[4 * 80] = 0x0700 | 'G';
}
