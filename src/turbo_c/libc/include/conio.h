#pragma once
#include <_colors.h>
#include <_ports.h>

enum { BLINK = 128 };
enum text_modes { LASTMODE = -1, BW40, C40, BW80, C80, MONO = 7, C4350 = 64 };
enum { _NOCURSOR, _SOLIDCURSOR, _NORMALCURSOR };

struct text_info {
    unsigned char winleft, wintop, winright, winbottom;
    unsigned char attribute, normattr, currmode;
    unsigned char screenheight, screenwidth, curx, cury;
};

void clrscr(void);
void clreol(void);
void delline(void);
void insline(void);
void gotoxy(int x, int y);
int wherex(void);
int wherey(void);
void window(int left, int top, int right, int bottom);
void gettextinfo(struct text_info *info);
void textmode(int mode);
void _setcursortype(int shape);

void textattr(int attribute);
void textbackground(int color);
void textcolor(int color);
void highvideo(void);
void lowvideo(void);
void normvideo(void);

int gettext(int left, int top, int right, int bottom, void *cells);
int puttext(int left, int top, int right, int bottom, const void *cells);
int movetext(int left, int top, int right, int bottom, int to_left, int to_top);

int cprintf(const char *format, ...);
int cputs(const char *text);
int putch(int character);

int kbhit(void);
int getch(void);
int getche(void);
int ungetch(int character);
char *cgets(char *buffer);
int cscanf(const char *format, ...);

char *getpass(const char *prompt) {
    static char password[9];
    int length = 0, character;
    cputs(prompt);
    while ((character = getch()) != '\r')
        if (length < 8) password[length++] = character;
    password[length] = 0;
    cputs("\r\n");
    return password;
}

#ifndef __16_BIT__
#include <_modern.h>
#endif
