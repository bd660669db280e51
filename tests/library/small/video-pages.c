/* The screen is what Turbo C++ 3.0 leaves in DOSBox. */
#include <conio.h>
#include <dos.h>
#include <stdio.h>

union REGS r;
char report[900], *end = report;

void call(int number, unsigned ax, unsigned bx, unsigned cx, unsigned dx) {
    r.x.ax = ax, r.x.bx = bx, r.x.cx = cx, r.x.dx = dx;
    int86(number, &r, &r);
}
#define video(ax, bx, cx, dx) call(0x10, ax, bx, cx, dx)
#define mouse(ax, bx, cx, dx) call(0x33, ax, bx, cx, dx)
#define note(what, first, second) end += sprintf(end, "%s %X %X\n", what, first, second)

int main(void) {
    unsigned first;
    video(0x0003, 0, 0, 0);
    video(0x0200, 0x100, 0, 0x0305);
    video(0x0941, 0x11E, 2, 0);
    video(0x0800, 0, 0, 0);
    note("pages are apart", r.x.ax, peek(0xB900, 3 * 160 + 10));
    video(0x0501, 0, 0, 0);
    video(0x0E42, 0, 0, 0);
    video(0x0F00, 0, 0, 0);
    first = r.h.bh;
    video(0x0300, 0x100, 0, 0);
    note("the teletype follows the display", first, r.x.dx);
    cputs("Z");
    note("conio does not", peek(0xB800, 0), peek(0xB900, 0));

    video(0x0100, 0, 0x2000, 0);
    video(0x0002, 0, 0, 0);
    video(0x0F00, 0, 0, 0);
    note("mode 2", r.x.ax, r.h.bh);
    video(0x0200, 0, 0, 0x1900);
    video(0x0300, 0, 0, 0);
    note("the cursor below the screen", r.x.cx, r.x.dx);

    video(0x000D, 0, 0, 0);
    video(0x0C05, 0x100, 3, 3);
    video(0x0D00, 0, 3, 3);
    first = r.h.al;
    video(0x0D00, 0x100, 3, 3);
    note("pages of pixels", first, r.h.al);
    video(0x0013, 0, 0, 0);
    video(0x0C05, 0x100, 3, 3);
    video(0x0093, 0, 0, 0);
    video(0x0D00, 0, 3, 3);
    first = r.h.al;
    video(0x0F00, 0, 0, 0);
    note("bit 7", first, r.x.ax);

    mouse(0, 0, 0, 0);
    mouse(7, 0, 10, 20);
    video(0x0012, 0, 0, 0);
    mouse(4, 0, 600, 400);
    mouse(3, 0, 0, 0);
    note("a range after a new mode", r.x.cx, r.x.dx);
    mouse(0x26, 0, 0, 0);
    note("the largest position", r.x.cx, r.x.dx);
    mouse(0x1A, 30, 40, 200);
    mouse(0x1B, 0, 0, 0);
    note("sensitivity", r.x.bx, r.x.dx);
    mouse(0x15, 0, 0, 0);
    first = r.x.bx;
    call(0x16, 0x0500, 0, 0x1E61, 0);
    note("the driver's state, and a key put in", first, kbhit() ? getch() : 0);
    video(0x0003, 0, 0, 0);
    printf("%s", report);
    return 0;
}
