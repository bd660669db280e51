/* The oled game: turbosnake's own edition.
 *
 * It is written from the Rust port, with the function names
 * of the classic program. It is not the published listing.
 * oled.h stands in for the display's driver, and a PC's keys
 * and clock for those of the STM32 board.
 *
 * The body is a linked list, on a field of 16 by 5 cells
 * whose edges wrap. A cell is 8 bytes of the display, each a
 * column of 8 pixels.
 */

#include <conio.h>
#include <oled.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

typedef unsigned char U8;

#define AXIS_X  16
#define AXIS_Y  5
#define RAND_X  17
#define RAND_Y  6
#define STEP_MS 200
/* The board's 4 KB of memory held no more nodes. */
#define WINNING_SCORE 29

/* What Read_Key returns for these keys. */
#define KEY_ENTER 0x0D
#define KEY_ESC   0x1B
#define KEY_UP    0x4800
#define KEY_DOWN  0x5000
#define KEY_LEFT  0x4B00
#define KEY_RIGHT 0x4D00

typedef U8 Picture[6];
const Picture FOOD = { 0x3F, 0x33, 0x21, 0x21, 0x33, 0x3F };
const Picture HEAD = { 0x3F, 0x3F, 0x33, 0x33, 0x3F, 0x3F };
const Picture BODY = { 0x3F, 0x3F, 0x3F, 0x3F, 0x3F, 0x3F };
const Picture BLANK = { 0 };

/* A column and a row, counted from 1. */
typedef struct {
    short x, y;
} Place;

typedef struct Node {
    Place place;
    struct Node *next;
} Node;

typedef enum { UP, DOWN, LEFT, RIGHT } Direct;

Node *body;
int len;
Direct direct;
int isOver;
int score;
Place food;
int timeCount;
U8 map[AXIS_Y][OLED_WIDTH];

void Snake_Add(Place place);
Place step_from(Place from, Direct direct);
void Game_Stop(const char *text);

/* Rust has this as a method of Game. */
void Paint(Place place, const Picture picture)
{
    U8 *page = map[place.y - 1];

    memcpy(page + (place.x - 1) * 8, picture, sizeof(Picture));
}

/* What == does for a Place in Rust. */
int Is_Same(Place a, Place b)
{
    return a.x == b.x && a.y == b.y;
}

/* What Rust does when a Box is overwritten. */
void Free_List(Node **link)
{
    while (*link) {
        Node *rest = (*link)->next;
        free(*link);
        *link = rest;
    }
}

/* An arrow comes as two bytes, of which the second counts. */
int Read_Key(void)
{
    int key = _getch();

    return key == 0 || key == 224 ? _getch() << 8 : key;
}

void Convert_StructMap(void)
{
    Paint(food, FOOD);
    Node *node = body;
    for (int i = 0; i < len; i++, node = node->next)
        Paint(node->place, i == 0 ? HEAD : BODY);
}

void Update_Map(void)
{
    /* Once the game is over, the field stays blank. */
    if (!isOver) {
        for (int i = 0; i < AXIS_Y; i++)
            OLED_DrawPage(i + 2, 0, map[i], OLED_WIDTH);
    }
}

void Clear_Map(void)
{
    Node *node = body;
    for (int i = 0; i < len; i++, node = node->next)
        Paint(node->place, BLANK);
    OLED_ClearPages(2, 6);
}

/* Unlike the published C, this keeps nothing of an earlier
   game. */
void Sanke_Init(void)
{
    Free_List(&body);
    len = 0;
    Snake_Add((Place) { 1, 3 });
    direct = RIGHT;
    isOver = 0;
    score = 0;
    food = (Place) { 8, 2 };
    timeCount = 0;
    memset(map, 0, sizeof map);
    Convert_StructMap();
    Update_Map();
    OLED_ShowStatus("SCORE", score);
}

void Snake_Add(Place place)
{
    Node *node = malloc(sizeof *node);

    if (node == NULL)
        abort();
    node->place = place;
    node->next = body;
    body = node;
    len += 1;
}

void Key_Down_Move(Direct key)
{
    static const Direct REVERSE[] = { DOWN, UP, RIGHT, LEFT };

    if (key != REVERSE[direct])
        direct = key;
}

void Snake_Offset(void)
{
    Place place = step_from(body->place, direct);
    /* The cut comes after the tail, so the old tail stays
       in the list as a spare node. */
    Node **link = &body;
    for (int i = 0; i < len; i++)
        link = &(*link)->next;
    Free_List(link);
    len -= 1;
    Snake_Add(place);
}

/* The published C spells this out in both of its callers. */
Place step_from(Place from, Direct direct)
{
    short x = from.x, y = from.y;

    switch (direct) {
    case UP:    y = y > 1 ? y - 1 : AXIS_Y; break;
    case DOWN:  y = y % AXIS_Y + 1;         break;
    case LEFT:  x = x > 1 ? x - 1 : AXIS_X; break;
    case RIGHT: x = x % AXIS_X + 1;         break;
    }
    return (Place) { x, y };
}

/* Two statements, so that x is sure to come first. */
Place random_place(void)
{
    short x = rand() % RAND_X;
    short y = rand() % RAND_Y;
    return (Place) { x, y };
}

Place Check_Rand(Place at)
{
    Place choice = { at.x ? at.x : 1, at.y ? at.y : 1 };
    Node *node = body;
    for (int i = 0; i < len; i++, node = node->next) {
        if (Is_Same(node->place, choice)) {
            /* The retry's answer is dropped, so food can
               lie under the body. */
            Place retry = random_place();
            Check_Rand(retry);
        }
    }
    return choice;
}

int Check_Snake(Place head)
{
    Node *node = body->next;
    for (int i = 1; i < len; i++, node = node->next) {
        if (Is_Same(node->place, head))
            return 1;
    }
    return 0;
}

void Snake_EatFool(Place food)
{
    Snake_Add(step_from(food, direct));
}

void Snake_RunStep(void)
{
    /* The step's number alone decides the next food. */
    srand(timeCount);
    timeCount = (timeCount + 1) % 256;
    Clear_Map();
    /* Food is eaten a step after the head reaches it, and
       that step has no collision test. */
    if (Is_Same(body->place, food)) {
        Snake_EatFool(food);
        Place choice = random_place();
        food = Check_Rand(choice);
        score += 1;
        OLED_ShowStatus("SCORE", score);
        if (score >= WINNING_SCORE)
            Game_Stop("GAME WINNER!");
    } else {
        Snake_Offset();
        if (Check_Snake(body->place))
            Game_Stop("GAME OVER!");
    }
    if (!isOver)
        Convert_StructMap();
}

void Game_Stop(const char *text)
{
    isOver = 1;
    OLED_ShowStatus(text, score);
}

/* Plays until Esc is pressed. */
int main(void)
{
    Sanke_Init();
    for (;;) {
        while (isOver) {
            switch (Read_Key()) {
            case KEY_ENTER: Sanke_Init(); break;
            case KEY_ESC:   return 0;
            }
        }
        Sleep(STEP_MS);
        while (_kbhit()) {
            switch (Read_Key()) {
            case KEY_UP:    Key_Down_Move(UP);    break;
            case KEY_DOWN:  Key_Down_Move(DOWN);  break;
            case KEY_LEFT:  Key_Down_Move(LEFT);  break;
            case KEY_RIGHT: Key_Down_Move(RIGHT); break;
            case KEY_ESC:   return 0;
            }
        }
        Snake_RunStep();
        Update_Map();
    }
}
