/* `conio.h`: moving, colouring, printing, scrolling and copying text. */
#include <conio.h>
#include <stdlib.h>

char saved[2 * 20 * 10];

int main(int count, char **words) {
    long i, rounds = 1000 * atol(words[1]);
    for (i = 0; i < rounds; i++) {
        gotoxy(1 + i % 70, 1 + i % 25);
        textattr(i % 128);
        cprintf("%ld\r\n", i);
        if (i % 50 == 0) gettext(1, 1, 20, 10, saved);
        if (i % 50 == 25) puttext(31, 11, 50, 20, saved);
    }
    return 0;
}
