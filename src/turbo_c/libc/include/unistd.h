#pragma once
#pragma modern
#include <dir.h>
#include <io.h>
#include <process.h>
#include <sys/types.h>
enum { STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO };
enum { F_OK, X_OK, W_OK, R_OK = 4 };
unsigned sleep(unsigned seconds);
int usleep(unsigned microseconds);
int ftruncate(int handle, long size) { return chsize(handle, size); }
int fork(void) { return __refuse_program("fork"); }

#pragma offer "sys/select.h"
#pragma offer "posix/signals.h"
#pragma lacks getopt "getopt"
#pragma lacks pipe "pipes"
