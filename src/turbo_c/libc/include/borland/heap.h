#pragma provides heapwalk heapcheck heapchecknode heapfillfree heapcheckfree heapinfo
#pragma provides farheapwalk farheapcheck farheapchecknode farheapfillfree farheapcheckfree
#pragma provides farheapinfo _HEAPOK _HEAPCORRUPT brk sbrk _memavl _heapmin _nheapmin
/* Looking into the heaps. Their records are outside the program's memory, so none is corrupt. */
#pragma once
#include <alloc.h>

enum { _BADVALUE = -3, _BADNODE, _HEAPCORRUPT };
enum { _HEAPEMPTY = 1, _HEAPOK, _FREEENTRY, _USEDENTRY, _HEAPEND };

/* The natives know these layouts. */
struct farheapinfo { void huge *ptr; unsigned long size; int in_use; };
#ifdef __SMALL__
struct heapinfo { void *ptr; unsigned size; int in_use; };
#else
struct heapinfo { void *ptr; unsigned long size; int in_use; };
#endif

int heapwalk(struct heapinfo *entry), farheapwalk(struct farheapinfo *entry);
int heapchecknode(void *block), farheapchecknode(void far *block);
int heapfillfree(unsigned word), farheapfillfree(unsigned word);
int heapcheckfree(unsigned word), farheapcheckfree(unsigned word);
int heapcheck(void), farheapcheck(void);

unsigned long _memavl(void) { return coreleft(); }
/* The heap shrinks by itself. */
int _heapmin(void) { return 0; }
int _nheapmin(void) { return 0; }

/* The break is the end of a block, which can grow while nothing is allocated after it. */
char *__break_block, *__break;
int __resize_in_place(void *block, size_t size);

void *sbrk(int change) {
    size_t size = __break - __break_block;
    char *old = __break;
    if (change < 0 && 0u - change > size) return (void *)-1;
    if (change > 0 && size + change < size) return (void *)-1;
    if (!old || !__resize_in_place(__break_block, size + change)) {
        if (!(old = (char *)malloc(change ? change : 1))) return (void *)-1;
        __break_block = old;
    }
    __break = old + change;
    return old;
}
int brk(void *end) {
    char *to = (char *)end;
    if (!__break || to < __break_block || !__resize_in_place(__break_block, to - __break_block))
        return -1;
    __break = to;
    return 0;
}
