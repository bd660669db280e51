/* The stamp game for Win32: turbosnake's own edition.
 *
 * It is written from the Rust port, with the function names
 * of the classic program. It is not the published listing,
 * which is C++.
 *
 * The head stamps a rising counter on each cell that it
 * enters, so the tail's next cell is its neighbour with the
 * oldest stamp. Two screen buffers take turns on display.
 */

#include <conio.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <windows.h>

#define MAP_Y        20
#define MAP_X        40
#define START_LENGTH 3
#define STEP_MS      200
/* How long the last picture stays. */
#define END_MS       1000

#define SNAKE 'O'
#define FLOOR ' '
#define APPLE '@'
#define WALL  '#'

typedef enum { LEFT, UP, RIGHT, DOWN } Heading;

int length = START_LENGTH;
int head_x = 10, head_y = 5;
/* This is one cell past the body, so the first move
   erases nothing and the snake grows. */
int tail_x = 10 + START_LENGTH, tail_y = 5;
/* When the head was in each cell, or 0. */
int stamps[MAP_Y][MAP_X];
int next_stamp = 4;
/* It has a spare row of zero bytes, drawn too. */
char map[MAP_Y + 1][MAP_X];
int apple_x = 6, apple_y = 3;
int has_apple;
HANDLE buffers[2];
/* Which of the buffers is off display. */
int back;

/* Lays out the floor and the walls. */
void map_cz(void)
{
    for (int row = 1; row < MAP_Y; row++)
        memset(map[row], FLOOR, MAP_X);
    memset(map[0], WALL, MAP_X);
    memset(map[MAP_Y - 1], WALL, MAP_X);
    for (int row = 0; row < MAP_Y; row++) {
        map[row][0] = WALL;
        map[row][MAP_X - 1] = WALL;
    }
}

/* Draws the whole map out of sight, then shows it at once. */
void map_output(void)
{
    HANDLE hidden = buffers[back];
    DWORD written;

    for (SHORT y = 0; y <= MAP_Y; y++) {
        COORD start = { 0, y };
        /* Unlike printf, this leaves the cursor alone. */
        WriteConsoleOutputCharacter(
            hidden, map[y], MAP_X, start, &written);
    }
    back = 1 - back;
    SetConsoleActiveScreenBuffer(hidden);
    Sleep(STEP_MS);
}

/* Picks the spot for the next apple. */
void apple_xy(void)
{
    /* x changes only once a second, and y is not random
       at all. */
    srand((unsigned) time(NULL));
    apple_x = rand() % (MAP_X - 2);
    apple_y = apple_y * apple_x % (MAP_Y - 2);
    if (apple_x * apple_y == 0) {
        apple_x += 1;
        apple_y += 1;
    }
}

/* Pauses until q. It drops every other key. */
void zt(void)
{
    for (;;) {
        int key = _kbhit() ? _getch() : 0;
        if (key == 'q')
            return;
        Sleep(100);
    }
}

/* Plays one game. */
int main(void)
{
    CONSOLE_CURSOR_INFO hidden = { 25, FALSE };

    for (int i = 0; i < 2; i++) {
        buffers[i] = CreateConsoleScreenBuffer(
            GENERIC_WRITE, FILE_SHARE_WRITE, NULL,
            CONSOLE_TEXTMODE_BUFFER, NULL);
        SetConsoleCursorInfo(buffers[i], &hidden);
    }

    map_cz();
    for (int i = 0; i < length; i++) {
        map[head_y][head_x + i] = SNAKE;
        stamps[head_y][head_x + i] = i + 1;
    }
    Heading heading = LEFT;

    for (;;) {
        /* A spot is picked on every pass, needed or not.
           One on the snake means no apple this time. */
        apple_xy();
        char *spot = &map[apple_y][apple_x];
        if (!has_apple && *spot != SNAKE) {
            *spot = APPLE;
            /* A new apple makes its step longer. */
            Sleep(10);
            has_apple = 1;
        }

        stamps[head_y][head_x] = next_stamp;
        next_stamp += 1;
        int old_length = length;

        map_output();
        /* A step takes one byte, and an arrow is two. */
        int key = _kbhit() ? _getch() : 0;
        switch (key) {
        case 'a': heading = LEFT;  break;
        case 'w': heading = UP;    break;
        case 'd': heading = RIGHT; break;
        case 's': heading = DOWN;  break;
        case 'q': zt();            break;
        }
        switch (heading) {
        case LEFT:  head_x -= 1; break;
        case UP:    head_y -= 1; break;
        case RIGHT: head_x += 1; break;
        case DOWN:  head_y += 1; break;
        }
        char ahead = map[head_y][head_x];
        if (ahead == APPLE) {
            has_apple = 0;
            length += 1;
        }

        /* A reverse and the tail's cell kill too, and the
           fatal move is never drawn. */
        if (ahead == SNAKE || ahead == WALL) {
            Sleep(END_MS);
            return 0;
        }
        map[head_y][head_x] = SNAKE;
        if (length == old_length) {
            int old_x = tail_x, old_y = tail_y;
            map[old_y][old_x] = FLOOR;
            stamps[old_y][old_x] = 0;
            int min = INT_MAX;
            for (int y = old_y - 1; y <= old_y + 1; y++) {
                for (int x = old_x - 1; x <= old_x + 1; x++) {
                    if (stamps[y][x] && stamps[y][x] < min) {
                        min = stamps[y][x];
                        tail_x = x, tail_y = y;
                    }
                }
            }
        }
    }
}
