/* What WinBGIm adds to graphics.h. */
#pragma once

#ifndef WM_MOUSEMOVE
#define WM_MOUSEMOVE 0x200
#define WM_LBUTTONDOWN 0x201
#define WM_LBUTTONUP 0x202
#define WM_LBUTTONDBLCLK 0x203
#define WM_RBUTTONDOWN 0x204
#define WM_RBUTTONUP 0x205
#define WM_RBUTTONDBLCLK 0x206
#define WM_MBUTTONDOWN 0x207
#define WM_MBUTTONUP 0x208
#define WM_MBUTTONDBLCLK 0x209
#endif

__BGI int __bgi_window(int width, int height, const char *title, int double_buffered) {
    return __bgi_send("initwindow", title, -1L, width, height, double_buffered);
}
#ifdef __cplusplus
__BGI int initwindow(int width, int height, const char *title = "", int left = 0, int top = 0,
                     bool double_buffered = false, bool closes = true) {
    return __bgi_window(width, height, title, double_buffered);
}
__BGI void closegraph(int window) { closegraph(); }
#else
__BGI int initwindow(int width, int height, ...) { return __bgi_window(width, height, "", 0); }
#endif
__BGI int getcurrentwindow(void) { return 0; }
__BGI void setcurrentwindow(int window) {}
__BGI void swapbuffers(void) { __bgi_tell("swapbuffers"); }
__BGI int getactivepage(void) { return __bgi_ask("active page"); }
__BGI int getvisualpage(void) { return __bgi_ask("visual page"); }
__BGI int getwindowwidth(void) { return __bgi_ask("limit", 0) + 1; }
__BGI int getwindowheight(void) { return __bgi_ask("limit", 1) + 1; }
/* The same on every computer, so that a run can be repeated. */
__BGI int getmaxwidth(void) { return 1280; }
__BGI int getmaxheight(void) { return 720; }

__BGI int COLOR(int red, int green, int blue) { return 0x03000000 | (red & 255) | (green & 255) << 8 | (blue & 255) << 16; }
__BGI int IS_BGI_COLOR(int color) { return color >= 0 && color < 16; }
__BGI int IS_RGB_COLOR(int color) { return color & 0x03000000; }
/* Of a numbered colour, the bit for blue is 1, for green 2, for red 4, and for brightness 8. */
__BGI int __bgi_level(int color, int shift, int bit) {
    return IS_BGI_COLOR(color) ? (color & bit ? 170 : 0) + (color & 8 ? 85 : 0) : color >> shift & 255;
}
__BGI int RED_VALUE(int color) { return __bgi_level(color, 0, 4); }
__BGI int GREEN_VALUE(int color) { return color == 6 ? 85 : __bgi_level(color, 8, 2); }
__BGI int BLUE_VALUE(int color) { return __bgi_level(color, 16, 1); }

enum { NO_CLICK = -1 };
__BGI int mousex(void) { return __bgi_ask("mouse", 0); }
__BGI int mousey(void) { return __bgi_ask("mouse", 1); }
__BGI int ismouseclick(int kind) { return __bgi_ask("click", kind, 0) != NO_CLICK; }
__BGI void clearmouseclick(int kind) { __bgi_tell("click", kind, 1); }
__BGI void getmouseclick(int kind, int *x, int *y) {
    int click = __bgi_ask("click", kind, 1);
    *x = click == NO_CLICK ? NO_CLICK : click & 0xFFFF;
    *y = click == NO_CLICK ? NO_CLICK : click >> 16;
}
#ifdef __cplusplus
__BGI void getmouseclick(int kind, int &x, int &y) { getmouseclick(kind, &x, &y); }
#endif

/* WinBGIm calls handlers on another thread. Here they run when the program waits or polls. */
typedef void (*__bgi_handler)(int x, int y);
__BGI __bgi_handler __bgi_handlers[10];
__BGI int __bgi_has_handlers;
__BGI void registermousehandler(int kind, __bgi_handler handler) {
    if (kind >= WM_MOUSEMOVE && kind <= WM_MBUTTONDBLCLK) __bgi_handlers[kind - WM_MOUSEMOVE] = handler;
    __bgi_has_handlers = 1;
}
__BGI int __bgi_run_handlers(void) {
    int i, x, y;
    for (i = 0; __bgi_has_handlers && i < 10; i++) {
        if (!__bgi_handlers[i]) continue;
        getmouseclick(WM_MOUSEMOVE + i, &x, &y);
        if (x != NO_CLICK) __bgi_handlers[i](x, y);
    }
    return __bgi_has_handlers;
}
__BGI int __bgi_kbhit(void) { __bgi_run_handlers(); return kbhit(); }
__BGI int __bgi_getch(void) { while (__bgi_run_handlers() && !kbhit()) continue; return getch(); }
__BGI void __bgi_delay(unsigned ms) {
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
