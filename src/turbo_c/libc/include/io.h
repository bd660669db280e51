/* Files by their handles. */
#pragma once
int open(const char *path, int flags, ...);
int creat(const char *path, int mode);
int close(int handle);
int read(int handle, void *data, unsigned size);
int write(int handle, const void *data, unsigned size);
long lseek(int handle, long offset, int from);
long tell(int handle) { return lseek(handle, 0, 1); }
long filelength(int handle);
int eof(int handle) { return filelength(handle) < 0 ? -1 : tell(handle) >= filelength(handle); }
int chsize(int handle, long size);
int dup(int handle);
int dup2(int handle, int copy);
int isatty(int handle);
int setmode(int handle, int mode);
int access(const char *path, int mode);
int chmod(const char *path, int mode);
int unlink(const char *path), remove(const char *path), rename(const char *from, const char *to);

int _open(const char *path, int flags, ...);
int _creat(const char *path, int attributes);
int sopen(const char *path, int flags, int sharing, ...) { return open(path, flags); }
enum { SH_COMPAT, SH_DENYRW = 16, SH_DENYWR = 32, SH_DENYRD = 48, SH_DENYNO = 64, SH_DENYNONE = 64 };
int umask(int mask) {
    static int current;
    int old = current;
    current = mask;
    if (mask & 0200) __warn("umask", "does not make new files read-only");
    return old;
}
int _close(int handle);
int _read(int handle, void *data, unsigned size);
int _write(int handle, const void *data, unsigned size);

#pragma offer "borland/files.h"
#pragma offer "borland/paths.h"
#ifndef __16_BIT__
#include <_modern.h>
#pragma offer "win32/find.h"
#endif
