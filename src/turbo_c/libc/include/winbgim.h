/* What WinBGIm adds to graphics.h. */
#pragma once
#pragma modern
#include <graphics.h>
#include <conio.h>
#include <dos.h>
#include <win32/mouse_messages.h>
#pragma lacks readimagefile "WinBGIm's image files"
#pragma lacks writeimagefile "WinBGIm's image files"
#pragma lacks bgiout "WinBGIm's text stream"

int __bgi_window(int width, int height, const char *title, int double_buffered);
#ifdef __cplusplus
int initwindow(int width, int height, const char *title = "", int left = 0, int top = 0,
                     bool double_buffered = false, bool closes = true) {
    return __bgi_window(width, height, title, double_buffered);
}
void closegraph(int window) { closegraph(); }
#else
int initwindow(int width, int height, ...) { return __bgi_window(width, height, "", 0); }
#endif
int getcurrentwindow(void) { return 0; }
void setcurrentwindow(int window) {}
void swapbuffers(void);
int getactivepage(void);
int getvisualpage(void);
int getwindowwidth(void) { return getmaxx() + 1; }
int getwindowheight(void) { return getmaxy() + 1; }
/* The same on every computer, so that a run can be repeated. */
int getmaxwidth(void) { return 1280; }
int getmaxheight(void) { return 720; }

int COLOR(int red, int green, int blue) { return 0x03000000 | (red & 255) | (green & 255) << 8 | (blue & 255) << 16; }
int IS_BGI_COLOR(int color) { return color >= 0 && color < 16; }
int IS_RGB_COLOR(int color) { return color & 0x03000000; }
/* Of a numbered colour, the bit for blue is 1, for green 2, for red 4, and for brightness 8. */
int __bgi_level(int color, int shift, int bit) {
    return IS_BGI_COLOR(color) ? (color & bit ? 170 : 0) + (color & 8 ? 85 : 0) : color >> shift & 255;
}
int RED_VALUE(int color) { return __bgi_level(color, 0, 4); }
int GREEN_VALUE(int color) { return color == 6 ? 85 : __bgi_level(color, 8, 2); }
int BLUE_VALUE(int color) { return __bgi_level(color, 16, 1); }

enum { NO_CLICK = -1 };
/* Where the last message of a kind came, as x + 65536 * y. Taking it removes it. */
int __bgi_click(int kind, int takes);
int mousex(void);
int mousey(void);
int ismouseclick(int kind) { return __bgi_click(kind, 0) != NO_CLICK; }
void clearmouseclick(int kind) { __bgi_click(kind, 1); }
void getmouseclick(int kind, int *x, int *y) {
    int click = __bgi_click(kind, 1);
    *x = click == NO_CLICK ? NO_CLICK : click & 0xFFFF;
    *y = click == NO_CLICK ? NO_CLICK : click >> 16;
}
#ifdef __cplusplus
void getmouseclick(int kind, int &x, int &y) { getmouseclick(kind, &x, &y); }
#endif

/* WinBGIm calls handlers on another thread. Here they run when the program waits or polls. */
typedef void (*__bgi_handler)(int x, int y);
__bgi_handler __bgi_handlers[10];
int __bgi_has_handlers;
void registermousehandler(int kind, __bgi_handler handler) {
    if (kind >= WM_MOUSEMOVE && kind <= WM_MBUTTONDBLCLK) __bgi_handlers[kind - WM_MOUSEMOVE] = handler;
    __bgi_has_handlers = 1;
}
int __bgi_run_handlers(void) {
    int i, x, y;
    for (i = 0; __bgi_has_handlers && i < 10; i++) {
        if (!__bgi_handlers[i]) continue;
        getmouseclick(WM_MOUSEMOVE + i, &x, &y);
        if (x != NO_CLICK) __bgi_handlers[i](x, y);
    }
    return __bgi_has_handlers;
}
int __bgi_kbhit(void) { __bgi_run_handlers(); return kbhit(); }
int __bgi_getch(void) { while (__bgi_run_handlers() && !kbhit()) continue; return getch(); }
void __bgi_delay(unsigned ms) {
    for (; ms > 10 && __bgi_run_handlers(); ms -= 10) delay(10);
    delay(ms);
    __bgi_run_handlers();
}
#define kbhit __bgi_kbhit
#define getch __bgi_getch
#define delay __bgi_delay

/* What getch gives after a 0. Programs often define their own. */
enum {
    KEY_HOME = 71, KEY_UP, KEY_PGUP, KEY_LEFT = 75, KEY_CENTER, KEY_RIGHT, KEY_END = 79, KEY_DOWN, KEY_PGDN,
    KEY_INSERT, KEY_DELETE, KEY_F1 = 59, KEY_F2, KEY_F3, KEY_F4, KEY_F5, KEY_F6, KEY_F7, KEY_F8, KEY_F9
};
