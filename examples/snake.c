/* A snake for graphics.h. It plays by itself until you take over with an arrow key. Esc quits.
 *
 *     turbosnake run examples/snake.c --look crt
 */
#include <conio.h>
#include <dos.h>
#include <graphics.h>
#include <stdio.h>
#include <stdlib.h>

#define CELL 32     /* pixels */
#define COLUMNS 19
#define ROWS 12
#define LEFT 16     /* the lawn's corner */
#define TOP 80
#define BEADS 4     /* to a cell: the snake is a string of them, and moves by one at a time */
#define LONGEST (COLUMNS * ROWS * BEADS)

/* Four colours are mixed anew in main. */
enum { LAWN = BLUE, MOWN = CYAN, SCALES = GREEN, STRIPE = MAGENTA };

struct point { int x, y; };

struct point ways[4] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
struct point bead[LONGEST];     /* the head comes first */
struct point apple;
int length, growth, way, score, best;

struct point middle_of(int column, int row)
{
    struct point p;
    p.x = LEFT + column * CELL + CELL / 2;
    p.y = TOP + row * CELL + CELL / 2;
    return p;
}

struct point ahead(int towards, int pixels)
{
    struct point p = bead[0];
    p.x += ways[towards].x * pixels;
    p.y += ways[towards].y * pixels;
    return p;
}

int distance(struct point a, struct point b)
{
    return abs(a.x - b.x) + abs(a.y - b.y);
}

int is_free(struct point p)
{
    int i;
    for (i = 0; i < length; i++)
        if (distance(p, bead[i]) == 0) return 0;
    return p.x > LEFT && p.x < LEFT + COLUMNS * CELL && p.y > TOP && p.y < TOP + ROWS * CELL;
}

void drop_apple(void)
{
    int tries = 0;
    do apple = middle_of(random(COLUMNS), random(ROWS));
    while (!is_free(apple) && ++tries < 5000);
}

void start(void)
{
    bead[0] = middle_of(2, ROWS / 2);
    length = 1, growth = 5 * BEADS, way = 1, score = 0;
    drop_apple();
}

/* The free way that leads nearest to the apple. */
int best_way(void)
{
    int i, choice = way, nearest = 10000;
    for (i = 0; i < 4; i++) {
        struct point p = ahead(i, CELL);
        if (is_free(p) && distance(p, apple) < nearest) choice = i, nearest = distance(p, apple);
    }
    return choice;
}

void disc(int x, int y, int radius, int color)
{
    setcolor(color);
    setfillstyle(SOLID_FILL, color);
    fillellipse(x, y, radius, radius);
}

void draw_snake(void)
{
    struct point on = ways[way], head = bead[0];
    int i, side;
    for (i = length - 1; i >= 0; i--)
        disc(bead[i].x, bead[i].y, length - i < 9 ? 4 + length - i : 13, i % 4 == 3 ? STRIPE : SCALES);
    setcolor(LIGHTRED);
    setlinestyle(SOLID_LINE, 0, THICK_WIDTH);
    if (distance(head, apple) < 3 * CELL) line(head.x, head.y, head.x + 24 * on.x, head.y + 24 * on.y);
    setlinestyle(SOLID_LINE, 0, NORM_WIDTH);
    disc(head.x, head.y, 15, SCALES);
    for (side = -8; side <= 8; side += 16) {
        disc(head.x + 3 * on.x + side * on.y, head.y + 3 * on.y + side * on.x, 6, WHITE);
        disc(head.x + 5 * on.x + side * on.y, head.y + 5 * on.y + side * on.x, 3, BLACK);
    }
}

void draw(void)
{
    char text[40];
    int row;
    cleardevice();
    for (row = 0; row < ROWS; row++) {
        setfillstyle(SOLID_FILL, row % 2 ? LAWN : MOWN);
        bar(LEFT, TOP + row * CELL, LEFT + COLUMNS * CELL - 1, TOP + (row + 1) * CELL - 1);
    }
    setcolor(YELLOW);
    rectangle(LEFT - 3, TOP - 3, LEFT + COLUMNS * CELL + 2, TOP + ROWS * CELL + 2);
    settextjustify(LEFT_TEXT, BOTTOM_TEXT);
    settextstyle(GOTHIC_FONT, HORIZ_DIR, 7);
    outtextxy(LEFT, 60, "Snake");
    setcolor(WHITE);
    settextjustify(RIGHT_TEXT, BOTTOM_TEXT);
    settextstyle(TRIPLEX_FONT, HORIZ_DIR, 4);
    sprintf(text, "Apples %d   Best %d", score, best);
    outtextxy(LEFT + COLUMNS * CELL, 60, text);

    disc(apple.x, apple.y + 2, 12, LIGHTRED);
    disc(apple.x - 4, apple.y - 2, 2, WHITE);
    disc(apple.x + 4, apple.y - 11, 4, LIGHTGREEN);
    draw_snake();
}

/* Moves a whole cell, a bead at a time. */
void slither(void)
{
    int step, i;
    for (step = 0; step < BEADS; step++) {
        if (growth > 0 && length < LONGEST) growth--, length++;
        for (i = length - 1; i > 0; i--) bead[i] = bead[i - 1];
        bead[0] = ahead(way, CELL / BEADS);
        draw();
        delay(30);
        nosound();
    }
}

int main(void)
{
    int driver = DETECT, mode, key = 0, steered = 0;
    initgraph(&driver, &mode, "");
    setrgbpalette(LAWN, 3, 10, 12);
    setrgbpalette(MOWN, 4, 13, 15);
    setrgbpalette(SCALES, 18, 54, 14);
    setrgbpalette(STRIPE, 60, 52, 8);
    randomize();
    start();
    while (key != 27) {
        int wanted = steered ? way : best_way();
        if (kbhit() && (key = getch()) == 0) {
            key = getch();
            wanted = key == 72 ? 0 : key == 77 ? 1 : key == 80 ? 2 : key == 75 ? 3 : way;
            steered = 1;
        }
        if (wanted != (way + 2) % 4) way = wanted;
        if (!is_free(ahead(way, CELL))) {
            sound(110);
            delay(300);
            nosound();
            delay(900);
            start();
        }
        slither();
        if (distance(bead[0], apple) == 0) {
            sound(880);
            growth += 2 * BEADS;
            if (++score > best) best = score;
            drop_apple();
        }
    }
    closegraph();
    return 0;
}
