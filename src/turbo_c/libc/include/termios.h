/* The settings of a Unix terminal. Of them, ICANON, ECHO, ICRNL, VMIN and VTIME have an effect. */
#pragma once
#pragma modern
#include <_terminal.h>
#include <errno.h>
#include <io.h>
#include <sys/types.h>

typedef unsigned tcflag_t, speed_t;
typedef unsigned char cc_t;
#define NCCS 32
struct termios {
    tcflag_t c_iflag, c_oflag, c_cflag, c_lflag;
    cc_t c_line, c_cc[NCCS];
    speed_t c_ispeed, c_ospeed;
};

enum {
    IGNBRK = 01, BRKINT = 02, IGNPAR = 04, PARMRK = 010, INPCK = 020, ISTRIP = 040, INLCR = 0100,
    IGNCR = 0200, ICRNL = 0400, IXON = 02000, IXANY = 04000, IXOFF = 010000, IMAXBEL = 020000
};
enum { OPOST = 01, ONLCR = 04, OCRNL = 010, ONOCR = 020, ONLRET = 040 };
enum { CSIZE = 060, CS7 = 040, CS8 = 060, CSTOPB = 0100, CREAD = 0200, PARENB = 0400, CLOCAL = 04000 };
enum {
    ISIG = 01, ICANON = 02, ECHO = 010, ECHOE = 020, ECHOK = 040, ECHONL = 0100, NOFLSH = 0200,
    ECHOCTL = 01000, ECHOPRT = 02000, ECHOKE = 04000, IEXTEN = 0100000
};
enum { VINTR, VQUIT, VERASE, VKILL, VEOF, VTIME, VMIN, VSTART = 8, VSTOP, VSUSP, VEOL };
enum { TCSANOW, TCSADRAIN, TCSAFLUSH };
enum { TCIFLUSH, TCOFLUSH, TCIOFLUSH };
enum { B0, B9600 = 015, B19200, B38400 };

void __discard_keys(void);

/* What has no effect is only kept. */
struct termios __terminal = {
    IXON, OPOST | ONLCR, CS8 | CREAD | B38400, ISIG | ECHOE | ECHOK | IEXTEN,
    0, {3, 28, 127, 21, 4}, B38400, B38400
};

int __check_terminal(int handle) { return isatty(handle) ? 0 : (errno = ENOTTY, -1); }

int tcgetattr(int handle, struct termios *settings) {
    if (__check_terminal(handle)) return -1;
    *settings = __terminal;
    settings->c_lflag &= ~(ICANON | ECHO);
    settings->c_iflag &= ~ICRNL;
    if (__terminal_setting(__READS_LINES)) settings->c_lflag |= ICANON;
    if (__terminal_setting(__ECHOES)) settings->c_lflag |= ECHO;
    if (__terminal_setting(__ENTER_IS_NEWLINE)) settings->c_iflag |= ICRNL;
    settings->c_cc[VMIN] = __terminal_setting(__LEAST_READ);
    settings->c_cc[VTIME] = __terminal_setting(__READ_TENTHS);
    return 0;
}

int tcsetattr(int handle, int when, const struct termios *settings) {
    if (__check_terminal(handle)) return -1;
    if (when == TCSAFLUSH) __discard_keys();
    __terminal = *settings;
    __set_terminal(__READS_LINES, settings->c_lflag & ICANON);
    __set_terminal(__ECHOES, settings->c_lflag & ECHO);
    __set_terminal(__ENTER_IS_NEWLINE, settings->c_iflag & ICRNL);
    __set_terminal(__LEAST_READ, settings->c_cc[VMIN]);
    __set_terminal(__READ_TENTHS, settings->c_cc[VTIME]);
    return 0;
}

int tcflush(int handle, int queue) {
    if (__check_terminal(handle)) return -1;
    if (queue != TCOFLUSH) __discard_keys();
    return 0;
}
int tcdrain(int handle) { return __check_terminal(handle); }

void cfmakeraw(struct termios *settings) {
    settings->c_iflag &= ~(IGNBRK | BRKINT | PARMRK | ISTRIP | INLCR | IGNCR | ICRNL | IXON);
    settings->c_oflag &= ~OPOST;
    settings->c_lflag &= ~(ECHO | ECHONL | ICANON | ISIG | IEXTEN);
    settings->c_cc[VMIN] = 1;
    settings->c_cc[VTIME] = 0;
}
speed_t cfgetispeed(const struct termios *settings) { return settings->c_ispeed; }
speed_t cfgetospeed(const struct termios *settings) { return settings->c_ospeed; }
int cfsetispeed(struct termios *settings, speed_t speed) { return settings->c_ispeed = speed, 0; }
int cfsetospeed(struct termios *settings, speed_t speed) { return settings->c_ospeed = speed, 0; }
