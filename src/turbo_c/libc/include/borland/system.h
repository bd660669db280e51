#pragma provides country COUNTRY getswitchar setswitchar bdosptr _8087
#pragma provides _OvrInitEms _OvrInitExt _ovrbuffer __cli__ __sti__ __int__ __inportb__ __outportb__
#pragma lacks __emit__ "machine code"
/* The rest of dos.h. */
#pragma once
#include <dos.h>

int _8087 = 3;

struct COUNTRY {
    short co_date;
    char co_curr[5], co_thsep[2], co_desep[2], co_dtsep[2], co_tmsep[2];
    char co_currstyle, co_digits, co_time;
    long co_case;
    char co_dasep[2], co_fill[10];
};
struct COUNTRY *country(int code, struct COUNTRY *to) {
    enum { CURRENT, USA };
    static struct COUNTRY usa = {0, "$", ",", ".", "-", ":", 0, 2, 0, 0, ","};
    if (code != CURRENT && code != USA) return NULL;
    if (to != (struct COUNTRY *)-1) *to = usa;
    return to;
}

char __switch_character = '/';
int getswitchar(void) { return __switch_character; }
void setswitchar(char character) { __switch_character = character; }

int bdosptr(int service, const void far *argument, unsigned al) {
    union REGS r = {{service << 8 | (al & 0xFF), 0, 0, FP_OFF(argument)}};
    struct SREGS segments = {0, 0, 0, FP_SEG(argument)};
    intdosx(&r, &r, &segments);
    if (!r.x.cflag) return r.x.ax;
    errno = r.x.ax;
    return -1;
}

/* All code is in memory, and there is no expanded or extended memory to swap it to. */
unsigned _ovrbuffer;
int _OvrInitEms(unsigned handle, unsigned first, unsigned pages) { return -1; }
int _OvrInitExt(unsigned long start, unsigned long size) { return -1; }

#define __cli__ disable
#define __sti__ enable
#define __int__ geninterrupt
#define __inportb__ inportb
#define __outportb__ outportb
