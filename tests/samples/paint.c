/* Draws with the left button, in capitals while Shift is held. Any key ends it. */
#include <bios.h>
#include <conio.h>
#include <dos.h>

int main(void) {
    union REGS r;
    r.x.ax = 1;
    int86(0x33, &r, &r);
    while (!kbhit()) {
        r.x.ax = 3;
        int86(0x33, &r, &r);
        if (r.x.bx & 1) {
            gotoxy(r.x.cx / 8 + 1, r.x.dx / 8 + 1);
            putch(bioskey(2) & 3 ? 'O' : 'o');
        }
        delay(10);
    }
    return 0;
}
