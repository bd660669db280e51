#pragma once
#include <_registers.h>
enum { _KEYBRD_READ, _KEYBRD_READY, _KEYBRD_SHIFTSTATUS };
enum { _NKEYBRD_READ = 0x10, _NKEYBRD_READY, _NKEYBRD_SHIFTSTATUS };
enum { _TIME_GETCLOCK, _TIME_SETCLOCK };
int bioskey(int command);
unsigned _bios_keybrd(unsigned command);

long biostime(int command, long ticks) {
    _CX = ticks >> 16, _DX = ticks, _AH = command;
    geninterrupt(0x1A);
    return (long)_CX << 16 | _DX;
}
unsigned _bios_timeofday(unsigned command, long *ticks) {
    return *ticks = biostime(command, *ticks), 0;
}

int biosequip(void) {
    geninterrupt(0x11);
    return _AX;
}
int biosmemory(void) { return 640; }
unsigned _bios_equiplist(void) { return biosequip(); }
unsigned _bios_memsize(void) { return biosmemory(); }

#pragma offer "borland/devices.h"
