#include <conio.h>
#include <dos.h>
#include <stdio.h>

union REGS r;

void call(int number, unsigned ax) {
    r.x.ax = ax;
    int86(number, &r, &r);
}

int main(void) {
    printf("\nkept");
    call(0x10, 0x0083);
    r.x.cx = 0x1E61;
    call(0x16, 0x0500);
    printf("%d ", kbhit() != 0);
    printf("%c ", getch());
    call(0x33, 0x26);
    printf("%d %d ", r.x.cx, r.x.dx);
    call(0x12, 0);
    printf("%d", r.x.ax);
    return 0;
}
