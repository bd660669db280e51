/* The linked game for Win32: turbosnake's own edition.
 *
 * It is written from the Rust port, with the function names
 * of the classic program. It is not the published listing.
 *
 * The body is a singly linked list. A move puts a node in
 * front and frees the last one. Every piece is a wide
 * character, so x goes in twos. This file is UTF-8.
 */

#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <wchar.h>
#include <windows.h>

#define POS_X       24
#define POS_Y       5
#define FIELD_CELLS (27 * 25)

#define WALL L"□"
#define BODY L"●"
#define FOOD L"★"

/* The words on the classic game's screens. */
#define WELCOME    L"欢迎来到贪吃蛇小游戏"
#define CONTROLS   L"用 ↑. ↓ . ← . → 来控制蛇的移动，按F3加速，F4减速"
#define SPEED_PAYS L"加速能够得到更高的分数"
#define HELP_RULES L"不能穿墙,不能咬到自己"
#define HELP_STEER L"用 ↑. ↓ . ← . → 来控制蛇的移动"
#define HELP_QUIT  L"按ESC退出游戏，按空格暂停游戏"
#define HELP_SPEED L"按F3加速，F4减速"

typedef struct Node {
    int x, y;
    struct Node *next;
} Node;

typedef enum { UP, DOWN, LEFT, RIGHT } Dir;

typedef enum {
    OK, KILL_BY_WALL, KILL_BY_SELF, END_NORMAL, BOARD_FULL
} Status;

typedef struct {
    Node *head;
    Node *food;
    Dir dir;
    Status status;
    int foodWeight;
    int score;
    int sleepTime;
} Snake;

/* What Box::new does in Rust. */
Node *NewNode(int x, int y, Node *next)
{
    Node *node = malloc(sizeof *node);

    if (node == NULL)
        abort();
    node->x = x;
    node->y = y;
    node->next = next;
    return node;
}

void SetPos(int x, int y)
{
    HANDLE out = GetStdHandle(STD_OUTPUT_HANDLE);
    COORD place = { (SHORT) x, (SHORT) y };

    SetConsoleCursorPosition(out, place);
}

void WelcomeToGame(void)
{
    SetPos(40, 14);
    wprintf(WELCOME L"\n");
    SetPos(42, 20);
    system("pause");
    system("cls");
    SetPos(25, 14);
    wprintf(CONTROLS L"\n");
    SetPos(25, 15);
    wprintf(SPEED_PAYS L"\n");

    SetPos(42, 20);
    system("pause");
    system("cls");
}

void CreateMap(void)
{
    /* cls has left the cursor at the top left. */
    for (int i = 0; i < 29; i++)
        wprintf(WALL);
    SetPos(0, 26);
    for (int i = 0; i < 29; i++)
        wprintf(WALL);
    for (int y = 1; y <= 25; y++) {
        SetPos(0, y);
        wprintf(WALL);
    }
    for (int y = 1; y <= 25; y++) {
        SetPos(56, y);
        wprintf(WALL);
    }
}

void InitSnake(Snake *ps)
{
    for (int i = 0; i < 5; i++)
        ps->head = NewNode(POS_X + 2 * i, POS_Y, ps->head);

    for (Node *cur = ps->head; cur; cur = cur->next) {
        SetPos(cur->x, cur->y);
        wprintf(BODY);
    }

    ps->dir = RIGHT;
    ps->score = 0;
    ps->foodWeight = 10;
    ps->sleepTime = 200;
    ps->status = OK;
}

/* Tries random cells until one is free. */
void CreateFood(Snake *ps)
{
    int x, y, length = 0;
    Node *cur;

    /* With no free cell, the tries would never end. */
    for (cur = ps->head; cur; cur = cur->next)
        length++;
    if (length == FIELD_CELLS) {
        ps->status = BOARD_FULL;
        return;
    }
    do {
        x = rand() % 53 + 2;
        y = rand() % 25 + 1;
        cur = ps->head;
        while (cur && (cur->x != x || cur->y != y))
            cur = cur->next;
    } while (x % 2 != 0 || cur != NULL);
    Node *food = NewNode(x, y, NULL);

    SetPos(x, y);
    wprintf(FOOD);

    ps->food = food;
}

void gamestart(Snake *ps)
{
    CONSOLE_CURSOR_INFO hidden = { 25, FALSE };
    HANDLE out = GetStdHandle(STD_OUTPUT_HANDLE);

    system("mode con cols=100 lines=30");
    system("title 贪吃蛇");
    SetConsoleCursorInfo(out, &hidden);

    WelcomeToGame();
    CreateMap();
    InitSnake(ps);
    CreateFood(ps);
}

void PrintHelpInfo(void)
{
    SetPos(64, 14);
    wprintf(HELP_RULES);
    SetPos(64, 15);
    wprintf(HELP_STEER);
    SetPos(64, 16);
    wprintf(HELP_QUIT);
    SetPos(64, 17);
    wprintf(HELP_SPEED);
}

/* Whether the key was pressed since it was last asked about,
   however long ago and however many times. */
#define KEY_PRESS(key) (GetAsyncKeyState(key) & 1)

void Pause(void)
{
    do {
        Sleep(200);
    } while (!KEY_PRESS(VK_SPACE));
}

int NextIsFood(const Node *next, const Snake *ps)
{
    return ps->food->x == next->x && ps->food->y == next->y;
}

void EatFood(Node *next, Snake *ps)
{
    /* The food's own node becomes the head. */
    ps->food->next = ps->head;
    ps->head = ps->food;
    ps->food = NULL;

    free(next);

    for (Node *cur = ps->head; cur; cur = cur->next) {
        SetPos(cur->x, cur->y);
        wprintf(BODY);
    }
    ps->score += ps->foodWeight;

    CreateFood(ps);
}

void NoFood(Node *next, Snake *ps)
{
    next->next = ps->head;
    ps->head = next;

    /* Stop one short of the tail: only that node can
       unlink it. */
    Node *cur = ps->head;
    while (cur->next->next) {
        SetPos(cur->x, cur->y);
        wprintf(BODY);
        cur = cur->next;
    }

    /* This also erases a head that has just followed the
       tail into its cell. */
    Node *tail = cur->next;
    cur->next = NULL;
    SetPos(tail->x, tail->y);
    wprintf(L"  ");
    free(tail);
}

void KillByWall(Snake *ps)
{
    int x = ps->head->x, y = ps->head->y;

    /* The head is already drawn over the wall. */
    if (x == 0 || x == 56 || y == 0 || y == 26)
        ps->status = KILL_BY_WALL;
}

void KillBySelf(Snake *ps)
{
    const Node *head = ps->head;

    for (Node *cur = head->next; cur; cur = cur->next)
        if (cur->x == head->x && cur->y == head->y)
            ps->status = KILL_BY_SELF;
}

void SnakeMove(Snake *ps)
{
    int x = ps->head->x, y = ps->head->y;

    switch (ps->dir) {
    case UP:    y -= 1; break;
    case DOWN:  y += 1; break;
    case LEFT:  x -= 2; break;
    case RIGHT: x += 2; break;
    }
    Node *next = NewNode(x, y, NULL);

    if (NextIsFood(next, ps))
        EatFood(next, ps);
    else
        NoFood(next, ps);

    KillByWall(ps);
    KillBySelf(ps);
}

void GameRun(Snake *ps)
{
    PrintHelpInfo();
    while (ps->status == OK) {
        /* The score and the food's worth. They come before
           the move, so they lag. */
        SetPos(64, 10);
        wprintf(L"总分数:%d\n", ps->score);
        SetPos(64, 11);
        wprintf(L"当前食物的分数:%2d\n", ps->foodWeight);

        /* A step obeys one key, the first of this chain.
           The others keep, even from a welcome page. */
        Dir dir = ps->dir;
        if (KEY_PRESS(VK_UP) && dir != DOWN) {
            ps->dir = UP;
        } else if (KEY_PRESS(VK_DOWN) && dir != UP) {
            ps->dir = DOWN;
        } else if (KEY_PRESS(VK_RIGHT) && dir != LEFT) {
            ps->dir = RIGHT;
        } else if (KEY_PRESS(VK_LEFT) && dir != RIGHT) {
            ps->dir = LEFT;
        } else if (KEY_PRESS(VK_SPACE)) {
            Pause();
        } else if (KEY_PRESS(VK_ESCAPE)) {
            /* One more move follows, and it can crash. */
            ps->status = END_NORMAL;
        } else if (KEY_PRESS(VK_F3)) {
            if (ps->sleepTime > 80) {
                ps->sleepTime -= 30;
                ps->foodWeight += 2;
            }
        } else if (KEY_PRESS(VK_F4) && ps->foodWeight > 2) {
            ps->sleepTime += 30;
            ps->foodWeight -= 2;
        }

        SnakeMove(ps);
        Sleep(ps->sleepTime);
    }
}

void GameEnd(Snake *ps)
{
    SetPos(24, 12);
    if (ps->status == END_NORMAL)
        wprintf(L"您主动结束游戏\n");
    else if (ps->status == KILL_BY_WALL)
        wprintf(L"您撞到墙上，游戏结束\n");
    else if (ps->status == KILL_BY_SELF)
        wprintf(L"您撞到了自己，游戏结束\n");
    else if (ps->status == BOARD_FULL)
        wprintf(L"地图已满，游戏结束\n");

    while (ps->head) {
        Node *rest = ps->head->next;
        free(ps->head);
        ps->head = rest;
    }
    free(ps->food);
}

void test01(void)
{
    for (;;) {
        system("cls");
        Snake ps = { 0 };
        gamestart(&ps);
        GameRun(&ps);
        GameEnd(&ps);
        SetPos(20, 15);
        wprintf(L"再来一局吗?(Y/N):");
        /* "Play again?" takes two characters, not a line, and
           keys from the game are still in the queue. */
        int ch = getchar();
        getchar();
        if (ch != 'Y' && ch != 'y')
            break;
    }
    SetPos(0, 27);
}

int main(void)
{
    setlocale(LC_ALL, "");
    srand((unsigned) time(NULL));
    test01();
    return 0;
}
