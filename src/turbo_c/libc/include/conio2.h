/* The conio.h that many added to Dev-C++. */
#pragma once
#pragma modern
#include <conio.h>
void delay(unsigned milliseconds);
void cputsxy(int x, int y, const char *text) { gotoxy(x, y), cputs(text); }
void putchxy(int x, int y, char character) { gotoxy(x, y), putch(character); }
void inittextinfo(void) {}
void clearkeybuf(void) {
    while (kbhit()) getch();
}
