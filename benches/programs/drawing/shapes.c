/* Lines, outlines and filled shapes. */
#include <graphics.h>
#include <stdlib.h>

int main(int count, char **words) {
    int driver = DETECT, mode, i, rounds = 20 * atoi(words[1]);
    initgraph(&driver, &mode, "");
    for (i = 0; i < rounds; i++) {
        int x = 60 + i % 500, y = 60 + i % 350;
        setcolor(1 + i % 15);
        setfillstyle(1 + i % 11, i % 16);
        line(0, y, 639, 479 - y);
        rectangle(x - 50, y - 50, x + 50, y + 50);
        circle(x, y, 50);
        bar(x - 40, y - 40, x + 40, y + 40);
        fillellipse(x, y, 30, 20);
        pieslice(x, y, 30, 200, 25);
    }
    return 0;
}
