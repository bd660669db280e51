/* What programs ask of a Unix terminal. */
#pragma once
#pragma modern
#include <posix/fcntl.h>
#include <termios.h>

struct winsize { unsigned short ws_row, ws_col, ws_xpixel, ws_ypixel; };
enum { TCGETS = 0x5401, TCSETS, TCSETSW, TCSETSF, TIOCGWINSZ = 0x5413, FIONREAD = 0x541B, FIONBIO = 0x5421 };
#define TIOCINQ FIONREAD
/* Programs test for this one with #ifdef. */
#define TIOCGWINSZ TIOCGWINSZ

int __typed_bytes(void);
int __screen_columns(void), __screen_rows(void);

int ioctl(int handle, unsigned long request, ...) {
    void *argument = *(void **)...;
    struct winsize *size = (struct winsize *)argument;
    if (request == FIONREAD) {
        *(int *)argument = isatty(handle) ? __typed_bytes() : filelength(handle) - tell(handle);
        return 0;
    }
    if (__check_terminal(handle)) return -1;
    switch (request) {
    case TCGETS:
        return tcgetattr(handle, (struct termios *)argument);
    case TCSETS: case TCSETSW: case TCSETSF:
        return tcsetattr(handle, request - TCSETS, (struct termios *)argument);
    case FIONBIO:
        return fcntl(handle, F_SETFL, *(int *)argument ? O_NONBLOCK : 0);
    case TIOCGWINSZ:
        size->ws_row = __screen_rows();
        size->ws_col = __screen_columns();
        size->ws_xpixel = size->ws_ypixel = 0;
        return 0;
    }
    __warn("ioctl", "knows only FIONREAD, FIONBIO, TIOCGWINSZ, TCGETS and TCSETS");
    return errno = EINVAL, -1;
}
