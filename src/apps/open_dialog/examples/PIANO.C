/* Colours, keys and the speaker: the home row is a piano. */
#include <conio.h>
#include <ctype.h>
#include <dos.h>
#include <string.h>

#define ESC 27

char keys[] = "ASDFGHJK";
int pitches[] = {262, 294, 330, 349, 392, 440, 494, 523};

void draw_key(int key, int color)
{
    window(13 + 7 * key, 8, 18 + 7 * key, 17);
    textbackground(color);
    textcolor(BLACK);
    clrscr();
    gotoxy(3, 9);
    putch(keys[key]);
}

void main()
{
    int key, typed;

    _setcursortype(_NOCURSOR);
    textattr(YELLOW + (BLUE << 4));
    clrscr();
    gotoxy(23, 5);
    cputs("Play with A to K, and stop with Esc.");
    for (key = 0; key < 8; key++)
        draw_key(key, LIGHTGRAY);

    while ((typed = toupper(getch())) != ESC) {
        char *found = strchr(keys, typed);

        if (typed == 0)
            getch(); /* the second half of an arrow or a function key */
        else if (found) {
            key = found - keys;
            draw_key(key, GREEN);
            sound(pitches[key]);
            delay(150);
            nosound();
            draw_key(key, LIGHTGRAY);
        }
    }
}
