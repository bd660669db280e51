/* The screen is what Turbo C++ 3.0 leaves in DOSBox. */
#include <conio.h>
#include <dos.h>
#include <stdio.h>

union REGS r;
struct SREGS segments;
unsigned char block[512];
unsigned *words = (unsigned *)block;
unsigned char far *bank = (unsigned char far *)MK_FP(0xA000, 0);
char report[1200], *end = report;

unsigned vesa(unsigned service, unsigned bx, unsigned cx, unsigned dx) {
    r.x.ax = 0x4F00 | service, r.x.bx = bx, r.x.cx = cx, r.x.dx = dx, r.x.di = (unsigned)block;
    segread(&segments);
    segments.es = segments.ds;
    return int86x(0x10, &r, &r, &segments);
}
#define note(what, first, second) end += sprintf(end, "%s %X %X\n", what, first, second)

void describe(unsigned mode) {
    vesa(1, 0, mode, 0);
    end += sprintf(end, "%X: %ux%u, %u a row, %u bits, model %u, red %u at %u, banks of %u at %X\n", mode, words[9],
                   words[10], words[8], block[0x19], block[0x1B], block[0x1F], block[0x20], words[2], words[4]);
}

int main(void) {
    unsigned far *modes;
    unsigned first;
    first = vesa(0, 0, 0, 0);
    for (modes = (unsigned far *)MK_FP(words[8], words[7]); *modes != 0x117 && *modes != 0xFFFF;) modes++;
    end += sprintf(end, "%.4s %X %X, lists %X\n", block, first, words[2], *modes);
    describe(0x101), describe(0x102), describe(0x113), describe(0x117), describe(0x112);
    note("no such mode", vesa(1, 0, 0x1F0, 0), 0);

    vesa(2, 0x101, 0, 0);
    vesa(3, 0, 0, 0);
    note("mode", r.x.ax, r.x.bx);
    vesa(5, 0, 0, 1), bank[7] = 11;
    vesa(5, 0, 0, 9), bank[7] = 99;
    vesa(5, 0x100, 0, 0);
    note("bank", r.x.ax, r.x.dx);
    vesa(7, 0, 8, 600);
    vesa(7, 1, 0, 0);
    note("start", r.x.cx, r.x.dx);
    vesa(7, 0, 0, 0);
    vesa(6, 0, 1024, 0);
    note("row", r.x.bx, r.x.cx);
    first = bank[7];
    vesa(5, 0, 0, 1);
    note("kept", first, bank[7]);
    note("beyond the memory", vesa(5, 0, 0, 200), bank[7]);

    block[0] = 1, block[1] = 2, block[2] = 3;
    vesa(9, 0, 1, 40);
    r.x.ax = 0x1015, r.x.bx = 40;
    int86(0x10, &r, &r);
    note("palette", r.h.dh, r.x.cx);

    vesa(2, 0x117, 0, 0);
    printf("unseen");
    for (first = 0; first < 0x8000u && !bank[first];) first++;
    note("blank", first, 0);
    vesa(2, 3, 0, 0);
    printf("%s", report);
    return 0;
}
