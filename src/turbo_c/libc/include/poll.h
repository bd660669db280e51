/* Waiting for input with a time limit. Only the keyboard is ever not ready. */
#pragma once
#pragma modern
#include <io.h>

struct pollfd { int fd; short events, revents; };
typedef unsigned long nfds_t;
enum { POLLIN = 1, POLLPRI = 2, POLLOUT = 4, POLLERR = 8, POLLHUP = 16, POLLNVAL = 32 };

long long __now(void);
/* Whether a read of the keyboard would return at once. It waits until a time of __now, or for ever
 * if that is negative. */
int __await_typing(long long deadline);
int usleep(unsigned microseconds);
unsigned sleep(unsigned seconds);

int poll(struct pollfd *files, nfds_t count, int milliseconds) {
    int ready = 0, wants_keys = 0;
    nfds_t index;
    for (index = 0; index < count; index++) {
        struct pollfd *file = files + index;
        int is_keyboard = isatty(file->fd) && file->events & POLLIN;
        wants_keys |= is_keyboard;
        file->revents = file->fd < 0 ? 0 : file->events & (is_keyboard ? POLLOUT : POLLIN | POLLOUT);
        ready += file->revents != 0;
    }
    if (ready) milliseconds = 0;
    if (!wants_keys) {
        while (milliseconds < 0) sleep(60);
        sleep(milliseconds / 1000);
        usleep(milliseconds % 1000 * 1000);
    } else if (__await_typing(milliseconds < 0 ? -1 : __now() + milliseconds)) {
        for (index = 0; index < count; index++) {
            struct pollfd *file = files + index;
            if (!isatty(file->fd) || !(file->events & POLLIN)) continue;
            ready += !file->revents;
            file->revents |= POLLIN;
        }
    }
    return ready;
}
