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
/* Microsoft's names for the two heaps. */
void far *_fmalloc(size_t size) { return farmalloc(size); }
void far *_fcalloc(size_t count, size_t size) { return farcalloc(count, size); }
void far *_frealloc(void far *block, size_t size) { return farrealloc(block, size); }
void _ffree(void far *block) { farfree(block); }
void huge *halloc(long count, size_t size) { return farcalloc(count, size); }
void hfree(void huge *block) { farfree(block); }
void *_nmalloc(size_t size) { return malloc(size); }
void *_ncalloc(size_t count, size_t size) { return calloc(count, size); }
void *_nrealloc(void *block, size_t size) { return realloc(block, size); }
void _nfree(void *block) { free(block); }
#define alloca(size) __alloca(size)

#pragma offer "borland/heap.h"
