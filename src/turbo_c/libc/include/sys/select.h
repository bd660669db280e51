#pragma provides select fd_set FD_SETSIZE
#pragma once
#pragma modern
#include <poll.h>
#include <sys/time.h>

#define FD_SETSIZE 256
typedef struct { unsigned char __bits[FD_SETSIZE / 8]; } fd_set;
#define FD_ZERO(set) ((void)memset(set, 0, sizeof(fd_set)))
#define FD_SET(handle, set) ((void)((set)->__bits[(handle) / 8] |= 1 << (handle) % 8))
#define FD_CLR(handle, set) ((void)((set)->__bits[(handle) / 8] &= ~(1 << (handle) % 8)))
#define FD_ISSET(handle, set) ((set)->__bits[(handle) / 8] >> (handle) % 8 & 1)

/* As on Linux, `limit` is left with the time that remains. */
int select(int end, fd_set *reading, fd_set *writing, fd_set *failing, struct timeval *limit) {
    struct pollfd files[FD_SETSIZE];
    long long began = __now(), left = limit ? limit->tv_sec * 1000LL + (limit->tv_usec + 999) / 1000 : -1;
    int handle, index, count = 0, ready = 0;
    for (handle = 0; handle < end && handle < FD_SETSIZE; handle++) {
        files[count].fd = handle;
        files[count].events = reading && FD_ISSET(handle, reading) ? POLLIN : 0;
        if (writing && FD_ISSET(handle, writing)) files[count].events |= POLLOUT;
        if (files[count].events) count++;
    }
    poll(files, count, left > 0x7FFFFFFF ? 0x7FFFFFFF : left);
    if (reading) FD_ZERO(reading);
    if (writing) FD_ZERO(writing);
    if (failing) FD_ZERO(failing);
    for (index = 0; index < count; index++) {
        if (files[index].revents & POLLIN) FD_SET(files[index].fd, reading), ready++;
        if (files[index].revents & POLLOUT) FD_SET(files[index].fd, writing), ready++;
    }
    if (limit) {
        left = left > __now() - began ? left - (__now() - began) : 0;
        limit->tv_sec = left / 1000;
        limit->tv_usec = left % 1000 * 1000;
    }
    return ready;
}
