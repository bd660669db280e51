/* Microsoft's names for the near and the far heap. */
#include <malloc.h>
#include <stdio.h>

int main(void)
{
    char far *big = _fmalloc(40000U);
    char far *zeros = _fcalloc(300, 200);
    char huge *vast = halloc(70000L, 1);
    char *small = _ncalloc(4, 1);

    big[39999U] = 42;
    big = _frealloc(big, 50000U);
    vast[69999L] = 7;
    printf("%d %d %d %d\n", big[39999U], zeros[59999U], vast[69999L], small[3]);
    _ffree(big);
    hfree(vast);
    _nfree(small);
    return 0;
}
