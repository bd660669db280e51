#include <conio.h>
#include <dos.h>
#include <stdio.h>

volatile int calls, event, buttons, x, y;

void far on_mouse(void) {
    event = _AX, buttons = _BX, x = _CX, y = _DX;
    calls++;
}

unsigned install(int service, int events) {
    union REGS r;
    struct SREGS segments;
    segread(&segments);
    r.x.ax = service, r.x.cx = events, r.x.dx = FP_OFF(on_mouse);
    segments.es = FP_SEG(on_mouse);
    int86x(0x33, &r, &r, &segments);
    return r.x.cx;
}

void show(void) { printf("%d: event %d, buttons %d at %d,%d\n", calls, event, buttons, x, y); }

int main(void) {
    install(0x0C, 2);
    _BX = 77;
    while (!calls) continue;
    printf("%d ", _BX);
    show();
    printf("%u ", install(0x14, 1 | 16));
    getch();
    show();
    _AX = 0;
    geninterrupt(0x33);
    delay(2000);
    show();
    return 0;
}
