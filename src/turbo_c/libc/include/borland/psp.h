#pragma provides _psp getpsp getdta setdta
/* The program segment prefix, with the command line and the environment. */
#pragma once
#include <borland/far_strings.h>
#include <borland/segments.h>

unsigned _psp;
char far *__transfer_area;

unsigned __copy_environment(void) {
    unsigned segment = 0, size = 16;
    char far *next;
    for (char **setting = environ; *setting; setting++) size += _fstrlen(*setting) + 1;
    allocmem(size / 16 + 1, &segment);
    next = (char far *)MK_FP(segment, 0);
    for (char **setting = environ; *setting; setting++)
        next += _fstrlen(_fstrcpy(next, *setting)) + 1;
    *next = 0;
    return segment;
}

void __start_psp(void) {
    enum { INT_20H = 0x20CD, END_OF_MEMORY = 0x9FFF };
    char far *line;
    if (_psp) return;
    allocmem(16, &_psp);
    _fmemset(MK_FP(_psp, 0), 0, 256);
    poke(_psp, 0, INT_20H);
    poke(_psp, 2, END_OF_MEMORY);
    poke(_psp, 0x2C, __copy_environment());
    __transfer_area = (char far *)MK_FP(_psp, 0x80);
    line = __transfer_area + 1;
    for (int i = 1; i < _argc && _fstrlen(line) + _fstrlen(_argv[i]) < 126; i++)
        _fstrcat(_fstrcat(line, " "), _argv[i]);
    *__transfer_area = _fstrlen(line);
    line[*__transfer_area] = '\r';
}
#pragma startup __start_psp 0

unsigned getpsp(void) { return _psp; }
char far *getdta(void) { return __transfer_area; }
void setdta(char far *area) { __transfer_area = area; }
