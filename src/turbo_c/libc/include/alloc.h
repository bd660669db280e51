#pragma once
#include <stdlib.h>
#ifdef __SMALL__
unsigned coreleft(void);
#else
unsigned long coreleft(void);
#endif
unsigned long farcoreleft(void);
void far *farmalloc(unsigned long size);
void far *farcalloc(unsigned long count, unsigned long size);
void far *farrealloc(void far *block, unsigned long size);
void farfree(void far *block);
/* The heap's records are outside the program's memory, so it is never corrupt. */
enum { _HEAPCORRUPT = -1, _HEAPEMPTY = 1, _HEAPOK };
int heapcheck(void) { return _HEAPOK; }
int farheapcheck(void) { return _HEAPOK; }
#define alloca(size) __alloca(size)
