#pragma provides fcntl O_NONBLOCK O_NDELAY O_NOCTTY F_GETFL F_SETFL
#pragma once
#include <fcntl.h>
#include <_terminal.h>
#define O_NONBLOCK 0x80000
#define O_NDELAY O_NONBLOCK
#define O_NOCTTY 0
enum { F_GETFD = 1, F_SETFD, F_GETFL, F_SETFL, FD_CLOEXEC = 1 };

/* It only sets whether a read of the keyboard waits. */
int fcntl(int handle, int command, ...) {
    if (!isatty(handle)) return 0;
    if (command == F_GETFL) return O_RDWR | (__terminal_setting(__NEVER_WAITS) ? O_NONBLOCK : 0);
    if (command == F_SETFL) __set_terminal(__NEVER_WAITS, *(int *)... & O_NONBLOCK);
    return 0;
}
