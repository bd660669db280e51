/* `floodfill`, of a circle and of all around it. */
#include <graphics.h>
#include <stdlib.h>

int main(int count, char **words) {
    int driver = DETECT, mode, i, rounds = atoi(words[1]);
    initgraph(&driver, &mode, "");
    circle(320, 240, 150);
    for (i = 0; i < rounds; i++) {
        setfillstyle(1 + i % 3, 1 + i % 14);
        floodfill(320, 240, WHITE);
        floodfill(1, 1, WHITE);
    }
    return 0;
}
