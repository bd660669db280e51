/* The lesson's third exercise: the ring game with a linked list for its body.
 *
 *     turbosnake compare ring --c ring-as-list.c --check --list
 *
 * The links run from the tail to the head, so both ends are one step away.
 */

#include <bios.h>
#include <conio.h>
#include <dos.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { COLUMNS = 20, CELLS = COLUMNS * 15, WINNING_LENGTH = 50 };
enum { UP, LEFT, DOWN, RIGHT };

typedef struct Node {
    int x, y, direct;
    struct Node *next;
} Node;

Node *head, *tail;
int length = 4, alive = 1, foodX, foodY;

Node *newNode(int x, int y, int direct, Node *next)
{
    Node *node = malloc(sizeof *node);

    if (!node)
        exit(1);
    node->x = x;
    node->y = y;
    node->direct = direct;
    node->next = next;
    return node;
}

void draw(const Node *node, const char *byDirection)
{
    gotoxy(node->x, node->y);
    printf("%c", byDirection[node->direct]);
}

int isPartOfSnake(int x, int y)
{
    const Node *node = tail;

    while (node && (node->x != x || node->y != y))
        node = node->next;
    return node != NULL;
}

void moveOnceOnDirect(int direct)
{
    int x = head->x + (direct == RIGHT) - (direct == LEFT);
    int y = head->y + (direct == DOWN) - (direct == UP);
    Node *oldTail = tail;

    alive = !isPartOfSnake(x, y);
    draw(head, "|-|-");
    head->next = newNode(x, y, direct, NULL);
    head = head->next;
    draw(head, "^<V>");
    draw(tail, "    ");
    tail = tail->next;
    free(oldTail);
}

void getFood(void)
{
    char taken[CELLS] = { 0 };
    const Node *node;
    int cell, skip;

    for (node = tail; node; node = node->next) {
        cell = (node->y - 1) * COLUMNS + node->x - 1;
        if (0 <= cell && cell < CELLS)
            taken[cell] = 1;
    }
    srand(time(NULL));
    skip = rand() % (CELLS - length);
    for (cell = 0; taken[cell] || skip-- > 0; cell++)
        continue;
    foodX = cell % COLUMNS + 1;
    foodY = cell / COLUMNS + 1;
    gotoxy(foodX, foodY);
    printf("@");
}

void addSnakeLength(int add)
{
    for (length += add; add > 0; add--)
        tail = newNode(tail->x, tail->y, tail->direct, tail);
}

void moveSnake(void)
{
    static const int arrows[] = { 0x4800, 0x4B00, 0x5000, 0x4D00 };
    int key = 0, direct = RIGHT, i;

    while (key != 0x011B && alive && length < WINNING_LENGTH) {
        moveOnceOnDirect(direct);
        if (head->x == foodX && head->y == foodY) {
            getFood();
            addSnakeLength(3);
        }
        delay(300);
        key = bioskey(1) ? bioskey(0) : 0;
        for (i = UP; i <= RIGHT; i++)
            if (key == arrows[i])
                direct = i;
    }
    printf("isAlive:%d, snakeLength:%d, ", alive, length);
}

void initSnake(void)
{
    head = tail = newNode(length, 1, RIGHT, NULL);
    while (tail->x > 1)
        tail = newNode(tail->x - 1, 1, RIGHT, tail);
    printf("--->");
    getFood();
    getchar();
}

int main(void)
{
    system("cls");
    initSnake();
    moveSnake();
    getchar();
    return 0;
}
