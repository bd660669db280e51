#pragma once
typedef char jmp_buf[20];
#define setjmp(place) __setjmp(place)
void longjmp(void *place, int value) { __longjmp(place, value ? value : 1); }
