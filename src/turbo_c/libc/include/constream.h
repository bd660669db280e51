/* A stream that prints as cprintf does. Each has a window, colours and a cursor of its own. */
#pragma once
#include <conio.h>
#include <iomanip.h>
/* Makes conio's settings those of this stream. A new stream starts with the present ones. */
void __take_window(__stream *s, int is_new);

class constream : public ostream {
  public:
    constream() {
        __begin_stream(&__buffer.s, __WINDOW);
        __take_window(&__buffer.s, 1);
    }
    void clrscr() { __take_window(&__buffer.s, 0), ::clrscr(); }
    void textmode(int mode) { __take_window(&__buffer.s, 0), ::textmode(mode); }
    void window(int x1, int y1, int x2, int y2) {
        __take_window(&__buffer.s, 0), ::window(x1, y1, x2, y2);
    }
};

/* False for any other stream, on which the manipulators do nothing. */
int __is_window(ios &stream) {
    if (stream.__record()->handle != __WINDOW) return 0;
    __take_window(stream.__record(), 0);
    return 1;
}
void __set_color(ios &stream, long color) { if (__is_window(stream)) textcolor((int)color); }
void __set_background(ios &stream, long color) {
    if (__is_window(stream)) textbackground((int)color);
}
void __set_attribute(ios &stream, long both) { if (__is_window(stream)) textattr((int)both); }
void __set_cursor(ios &stream, long shape) { if (__is_window(stream)) _setcursortype((int)shape); }
void __set_place(ios &stream, long xy) {
    if (__is_window(stream)) gotoxy((int)(xy >> 8), (int)xy & 255);
}

__manipulator setclr(int color) { return __manipulator(__set_color, color); }
__manipulator setbk(int color) { return __manipulator(__set_background, color); }
__manipulator setattr(int attribute) { return __manipulator(__set_attribute, attribute); }
__manipulator setcrsrtype(int shape) { return __manipulator(__set_cursor, shape); }
__manipulator setxy(int x, int y) { return __manipulator(__set_place, (long)x << 8 | (y & 255)); }

/* conio's own clreol, delline, insline, highvideo, lowvideo and normvideo serve as manipulators. */
ostream &operator<<(ostream &stream, void (*act)(void)) {
    if (__is_window(stream)) act();
    return stream;
}
