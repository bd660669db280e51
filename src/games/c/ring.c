/* The ring game for Turbo C: turbosnake's own edition.
 *
 * It is written from the Rust port, with the function names
 * of the classic program. It is not the published listing.
 *
 * The body lies in a ring of 50 slots, between a tail index
 * and a head index. A move advances both and redraws the two
 * ends, however long the snake is.
 */

#include <bios.h>
#include <conio.h>
#include <dos.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

/* What bioskey returns for these keys. */
#define ARROW_UP    0x4800
#define ARROW_DOWN  0x5000
#define ARROW_LEFT  0x4B00
#define ARROW_RIGHT 0x4D00
#define ESC         0x011B

#define MAX_ROW        15
#define MAX_COL        20
#define CELLS          (MAX_ROW * MAX_COL)
#define MAX_LENGTH     50
#define DEFAULT_LENGTH 4
#define LEVEL          3

/* A direction is an index of HEAD_SHOW and DIRECTION. */
enum { NO_DIRECT = -1, UP, LEFT, DOWN, RIGHT };

const char HEAD_SHOW[] = "^<V>";
const char BODY_SHOW[] = "-|";
const int DIRECTION[4][2] = {
    { 0, -1 }, { -1, 0 }, { 0, 1 }, { 1, 0 }
};

/* Milliseconds a step, at levels 1 to 5. */
const int DELAY_TIME[] = { 1000, 700, 300, 200, 100 };

/* A cell, counted from 1, and the way the head came in. */
typedef struct {
    int x, y;
    int direct;
} Point;

typedef struct {
    Point ring[MAX_LENGTH];
    int isAlive;
    int headIndex;
    int tailIndex;
    int length;
    int level; /* an index of DELAY_TIME */
    Point food;
} Snake;

int isPartOfSnake(const Snake *snake, Point point);
void deletePoint(Point point);
void showFoodPoint(Point food);
void showHeadPoint(Point point);
void showBodyPoint(Point point);

/* One step. Only the head and the tail change. */
void moveOnceOnDirect(Snake *snake, int direct)
{
    Point newPoint = snake->ring[snake->headIndex];

    /* Nothing tests for a wall. */
    newPoint.x += DIRECTION[direct][0];
    newPoint.y += DIRECTION[direct][1];
    newPoint.direct = direct;
    /* The tail has not left yet, so its cell kills,
       and the fatal move is still drawn. */
    if (isPartOfSnake(snake, newPoint))
        snake->isAlive = 0;
    showBodyPoint(snake->ring[snake->headIndex]);
    snake->headIndex++;
    snake->headIndex %= MAX_LENGTH;
    snake->ring[snake->headIndex] = newPoint;
    showHeadPoint(snake->ring[snake->headIndex]);
    deletePoint(snake->ring[snake->tailIndex]);
    snake->tailIndex++;
    snake->tailIndex %= MAX_LENGTH;
}

/* Walks the ring backwards, from the head to the tail. */
int isPartOfSnake(const Snake *snake, Point point)
{
    const Point *ring = snake->ring;
    int i = snake->headIndex;

    while (i != snake->tailIndex) {
        if (ring[i].x == point.x && ring[i].y == point.y)
            return 1;
        i = (i + MAX_LENGTH - 1) % MAX_LENGTH;
    }
    return ring[i].x == point.x && ring[i].y == point.y;
}

/* Lists the free cells and picks one, so it never retries. */
Point getFood(const Snake *snake)
{
    char taken[CELLS] = { 0 };
    int freeCells[CELLS];
    int i, cell, pick, count = 0;
    Point food;

    i = snake->headIndex;
    for (;;) {
        /* A segment beside the field marks a cell of
           another row. One above or below it would be
           outside the array, and C would not notice. */
        cell = (snake->ring[i].y - 1) * MAX_COL
             + (snake->ring[i].x - 1);
        if (cell >= 0 && cell < CELLS)
            taken[cell] = 1;
        if (i == snake->tailIndex)
            break;
        i = (i + MAX_LENGTH - 1) % MAX_LENGTH;
    }
    for (cell = 0; cell < CELLS; cell++)
        if (!taken[cell])
            freeCells[count++] = cell;
    /* The clock seeds every pick. */
    srand((unsigned) time(NULL));
    pick = rand() % (CELLS - snake->length);
    food.x = freeCells[pick] % MAX_COL + 1;
    food.y = freeCells[pick] / MAX_COL + 1;
    food.direct = UP;
    showFoodPoint(food);
    return food;
}

/* Grows by putting copies of the tail behind the tail. */
void addSnakeLength(Snake *snake, int add)
{
    Point tail = snake->ring[snake->tailIndex];
    /* In C, -1 % 50 is -1, so start a lap ahead. */
    int lapAhead = snake->tailIndex + MAX_LENGTH;
    int i;

    for (i = 1; i <= add; i++)
        snake->ring[(lapAhead - i) % MAX_LENGTH] = tail;
    snake->tailIndex = (lapAhead - add) % MAX_LENGTH;
    snake->length += add;
}

int getDirectByKeyName(int keyName)
{
    switch (keyName) {
    case ARROW_UP:    return UP;
    case ARROW_LEFT:  return LEFT;
    case ARROW_DOWN:  return DOWN;
    case ARROW_RIGHT: return RIGHT;
    default:          return NO_DIRECT;
    }
}

void deletePoint(Point point)
{
    gotoxy(point.x, point.y);
    printf(" ");
}

/* The game loop: move, eat, wait, read a key. */
void moveSnake(Snake *snake)
{
    int key = ARROW_RIGHT;
    int direct = RIGHT;
    int isEating, turn;
    Point head;

    /* The only win is to overflow the ring. */
    while (key != ESC && snake->isAlive
           && snake->length < MAX_LENGTH) {
        moveOnceOnDirect(snake, direct);
        head = snake->ring[snake->headIndex];
        isEating = head.x == snake->food.x
                && head.y == snake->food.y;
        if (isEating) {
            snake->food = getFood(snake);
            addSnakeLength(snake, 3);
        }
        delay(DELAY_TIME[snake->level]);
        /* A tick takes one key, whatever it is. */
        if (bioskey(1)) {
            key = bioskey(0);
            /* A reverse is obeyed, and kills. */
            turn = getDirectByKeyName(key);
            if (turn != NO_DIRECT)
                direct = turn;
        }
    }
    /* This prints wherever the cursor was left. */
    printf("isAlive:%d, snakeLength:%d, ",
           snake->isAlive, snake->length);
}

void showFoodPoint(Point food)
{
    gotoxy(food.x, food.y);
    printf("@");
}

void showHeadPoint(Point point)
{
    /* Off the screen gotoxy does nothing, so the
       character lands at the cursor. */
    gotoxy(point.x, point.y);
    printf("%c", HEAD_SHOW[point.direct]);
}

void showBodyPoint(Point point)
{
    gotoxy(point.x, point.y);
    printf("%c", BODY_SHOW[(point.direct + 1) % 2]);
}

void initSnake(Snake *snake, int level)
{
    int i;

    snake->isAlive = 1;
    snake->headIndex = DEFAULT_LENGTH - 1;
    snake->tailIndex = 0;
    snake->length = DEFAULT_LENGTH;
    snake->level = level - 1;
    for (i = 0; i < snake->length; i++) {
        snake->ring[i].x = i + 1;
        snake->ring[i].y = 1;
        snake->ring[i].direct = RIGHT;
        if (i == snake->headIndex)
            showHeadPoint(snake->ring[i]);
        else
            showBodyPoint(snake->ring[i]);
    }
    snake->food = getFood(snake);
    /* It waits for Enter, with no prompt. */
    getchar();
}

int main(void)
{
    static Snake snake;

    system("cls");
    initSnake(&snake, LEVEL);
    moveSnake(&snake);
    getchar();
    return 0;
}
