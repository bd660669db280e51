/* Handlers run during delay and getch, and the keyboard's sees presses and releases. */
#include <conio.h>
#include <dos.h>
#include <stdio.h>

volatile int ticks, codes[8], count;
void interrupt (*old_timer)();
void interrupt (*old_keyboard)();

void interrupt timer() { ticks++; old_timer(); }

void interrupt keyboard()
{
    codes[count++ & 7] = inportb(0x60);
    old_keyboard();
}

int main(void)
{
    int key;

    old_timer = getvect(8), old_keyboard = getvect(9);
    setvect(8, timer);
    delay(1000);
    printf("%d ticks\n", ticks);
    setvect(9, keyboard);
    key = getch();
    while (count < 2)
        ;
    setvect(8, old_timer), setvect(9, old_keyboard);
    printf("%c %02X %02X %d\n", key, codes[0], codes[1], ticks >= 36);
    return 0;
}
