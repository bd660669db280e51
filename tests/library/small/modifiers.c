/* The places and the spellings that Borland allowed for its modifiers. */
#include <dos.h>
#include <stdio.h>
#include <stdlib.h>

void interrupt far (*old_tick)();
typedef int far (*Service)(void);
extern int far _Cdecl table[];
int far table[2] = {4, 5};

int far _export _CType answer(void) { return 42; }
int first(const char _FAR *text) { return *text; }
int near(int *number) { return *number; }

int minutes(void) {
    int min = 7;
    return min;
}

int main(void) {
    Service service = (int far (*)(void))answer;
    char far (*rows)[160] = MK_FP(0xB800, 0);
    int one = 1, *pointer = &one, **handle = &pointer;
    old_tick = getvect(0x1C);
    printf("%d %d %d %d\n", service(), table[1], first("A"), near(*handle));
    printf("%c %.1f %d\n", rows[0][0], min(2.5, 3), minutes());
    return 0;
}
