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
#define alloca(size) __alloca(size)
