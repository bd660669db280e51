/* Text, graphics and sound: a flower opens to a tune. */
#include <conio.h>
#include <dos.h>
#include <graphics.h>
#include <math.h>

#define PETALS 16

int tune[PETALS] = {262, 330, 392, 523, 440, 523, 392, 330,
                    349, 440, 330, 392, 294, 392, 494, 523};

void main()
{
    int driver = DETECT, mode, i;

    initgraph(&driver, &mode, "");
    settextjustify(CENTER_TEXT, CENTER_TEXT);
    settextstyle(DEFAULT_FONT, HORIZ_DIR, 3);
    setcolor(YELLOW);
    outtextxy(320, 40, "Hello from Turbo C");

    for (i = 0; i < PETALS && !kbhit(); i++) {
        double angle = 2 * M_PI * i / PETALS;
        int x = 320 + 130 * sin(angle), y = 250 - 130 * cos(angle);

        setcolor(WHITE);
        line(320, 250, x, y);
        setfillstyle(SOLID_FILL, LIGHTBLUE + i % 6);
        fillellipse(x, y, 23, 23);
        sound(tune[i]);
        delay(180);
    }
    setfillstyle(INTERLEAVE_FILL, YELLOW);
    fillellipse(320, 250, 50, 50);
    delay(400);
    nosound();

    settextstyle(DEFAULT_FONT, HORIZ_DIR, 1);
    outtextxy(320, 450, "Press any key");
    getch();
    closegraph();
}
