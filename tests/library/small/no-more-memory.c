/* The usual probes for expanded and extended memory find none. */
#include <dos.h>
#include <stdio.h>
#include <string.h>

int main(void) {
    union REGS r;
    char far *name = MK_FP(FP_SEG(getvect(0x67)), 10);
    printf("%d ", _fmemcmp(name, "EMMXXXX0", 8) == 0);
    printf("%d ", fopen("EMMXXXX0", "rb") != NULL);
    r.x.ax = 0x4300;
    int86(0x2F, &r, &r);
    printf("%d ", r.h.al == 0x80);
    r.h.ah = 0x88;
    int86(0x15, &r, &r);
    printf("%u\n", r.x.ax);
    return 0;
}
