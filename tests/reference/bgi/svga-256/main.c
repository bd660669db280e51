/* SVGA256.BGI at 800x600: shapes, images and the palette in 256 colours. */
#include <conio.h>
#include <graphics.h>

int huge detect(void) { return 3; }

int main(void) {
    static char image[3000];
    int driver = DETECT, mode, i;
    installuserdriver("Svga256", detect);
    initgraph(&driver, &mode, "");
    for (i = 0; i <= getmaxcolor(); i++) {
        setfillstyle(SOLID_FILL, i);
        bar(i % 32 * 25, i / 32 * 25, i % 32 * 25 + 23, i / 32 * 25 + 23);
    }
    setrgbpalette(255, 63, 40, 10);
    rectangle(0, 210, getmaxx(), getmaxy());
    setcolor(100);
    circle(200, 400, 120);
    setfillstyle(SOLID_FILL, 55);
    floodfill(200, 400, 100);
    line(400, 250, 780, 250);
    getimage(110, 30, 149, 69, image);
    putimage(500, 400, image, COPY_PUT);
    putimage(180, 380, image, XOR_PUT);
    for (i = 0; i < 200; i++) putpixel(400 + i, 300, getpixel(i * 4, 30));
    getch();
    return 0;
}
