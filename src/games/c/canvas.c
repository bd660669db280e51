/* The canvas demonstration for Win32: turbosnake's own edition.
 *
 * It is written from the Rust port, with the function names
 * of the classic program. It is not the published listing.
 *
 * A grid holds each segment's place in the snake: 1 for the
 * head, counting up to the tail. A move adds 1 to them all,
 * drops the largest, and writes a new 1 beside the 2.
 */

#include <stdio.h>
#include <windows.h>

#define HIGH  20
#define WIDTH 30

#define UP    1
#define DOWN  2
#define LEFT  3
#define RIGHT 4

#define BORDER (-1)
#define EMPTY  0
#define HEAD   1

int moveDirection;
int canvas[HIGH][WIDTH];

void gotoxy(int x, int y)
{
    HANDLE out = GetStdHandle(STD_OUTPUT_HANDLE);
    COORD place = { (SHORT) x, (SHORT) y };

    SetConsoleCursorPosition(out, place);
}

void moveSnakeByDirection(void)
{
    int i, j;

    for (i = 1; i < HIGH - 1; i++) {
        for (j = 1; j < WIDTH - 1; j++) {
            if (canvas[i][j] > EMPTY)
                canvas[i][j] += 1;
        }
    }

    /* Row 0 is the border, so it can stand for "none". */
    int tailI = 0, tailJ = 0;
    int headI = 0, headJ = 0;
    int max = EMPTY;
    for (i = 1; i < HIGH - 1; i++) {
        for (j = 1; j < WIDTH - 1; j++) {
            if (max < canvas[i][j]) {
                max = canvas[i][j];
                tailI = i, tailJ = j;
            }
            if (canvas[i][j] == HEAD + 1)
                headI = i, headJ = j;
        }
    }
    /* The scan misses a head on the border. The published
       C goes on with unset indexes. Here the snake stays
       where it is. */
    if (headI == 0)
        return;
    canvas[tailI][tailJ] = EMPTY;

    /* The head overwrites the border. */
    switch (moveDirection) {
    case UP:    canvas[headI - 1][headJ] = HEAD; break;
    case DOWN:  canvas[headI + 1][headJ] = HEAD; break;
    case LEFT:  canvas[headI][headJ - 1] = HEAD; break;
    case RIGHT: canvas[headI][headJ + 1] = HEAD; break;
    }
}

void startup(void)
{
    for (int i = 0; i < HIGH; i++) {
        canvas[i][0] = BORDER;
        canvas[i][WIDTH - 1] = BORDER;
    }
    for (int j = 0; j < WIDTH; j++) {
        canvas[0][j] = BORDER;
        canvas[HIGH - 1][j] = BORDER;
    }

    canvas[HIGH / 2][WIDTH / 2] = HEAD;
    for (int i = 1; i <= 4; i++)
        canvas[HIGH / 2][WIDTH / 2 - i] = HEAD + i;

    moveDirection = RIGHT;
}

void show(void)
{
    /* Drawing over the last picture flickers less than
       clearing it first. */
    gotoxy(0, 0);
    for (int row = 0; row < HIGH; row++) {
        for (int cell = 0; cell < WIDTH; cell++) {
            switch (canvas[row][cell]) {
            case EMPTY:  printf(" "); break;
            case BORDER: printf("#"); break;
            case HEAD:   printf("@"); break;
            default:     printf("*"); break;
            }
        }
        printf("\n");
    }
    Sleep(100);
}

void updateWithoutInput(void)
{
    moveSnakeByDirection();
}

/* Steering was left to the series' next article. */
void updateWithInput(void)
{
}

/* Runs until it is stopped. */
int main(void)
{
    startup();
    for (;;) {
        show();
        updateWithoutInput();
        updateWithInput();
    }
}
