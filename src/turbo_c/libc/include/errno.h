/* The numbers are those of error.rs. */
#pragma once
#ifdef __16_BIT__
enum {
    EZERO, EINVFNC, ENOENT, ENOFILE = 2, ENOPATH, EMFILE, EACCES, EBADF, ENOMEM = 8,
    EINVAL = 19, ENOSPC = 28, EDOM = 33, ERANGE, EEXIST
};
#else
enum {
    EPERM = 1, ENOENT, EINTR = 4, EIO, EBADF = 9, EAGAIN = 11, ENOMEM, EACCES, EEXIST = 17,
    ENOTDIR = 20, EISDIR, EINVAL, EMFILE = 24, ENOSPC = 28, EDOM = 33, ERANGE,
    ESRCH = 3, EWOULDBLOCK = EAGAIN, EBUSY = 16, ENOTTY = 25, EDEADLK = 35, ETIMEDOUT = 110
};
#endif

#pragma offer "borland/errors.h"
