/* `getimage`, `putimage`, `getpixel` and text in each kind of font. */
#include <graphics.h>
#include <stdlib.h>

char sprite[2000];

int main(int count, char **words) {
    int driver = DETECT, mode, i, rounds = 50 * atoi(words[1]);
    initgraph(&driver, &mode, "");
    for (i = 0; i < rounds; i++) {
        settextstyle(i % 5, HORIZ_DIR, 1 + i % 3);
        outtextxy(i % 400, i % 430, "Game over");
        getimage(i % 400, i % 430, i % 400 + 39, i % 430 + 39, sprite);
        putimage(i % 590, i % 410, sprite, getpixel(i % 640, 200) ? XOR_PUT : COPY_PUT);
    }
    return 0;
}
