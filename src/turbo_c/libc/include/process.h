/* No other program is ever started: each of these fails. */
#pragma once
#include <stdlib.h>
enum { P_WAIT, P_NOWAIT, P_OVERLAY };
int execl(const char *path, ...) { return __refuse_program("execl"); }
int execle(const char *path, ...) { return __refuse_program("execle"); }
int execlp(const char *path, ...) { return __refuse_program("execlp"); }
int execv(const char *path, ...) { return __refuse_program("execv"); }
int execve(const char *path, ...) { return __refuse_program("execve"); }
int execvp(const char *path, ...) { return __refuse_program("execvp"); }
int spawnl(int mode, ...) { return __refuse_program("spawnl"); }
int spawnle(int mode, ...) { return __refuse_program("spawnle"); }
int spawnlp(int mode, ...) { return __refuse_program("spawnlp"); }
int spawnv(int mode, ...) { return __refuse_program("spawnv"); }
int spawnve(int mode, ...) { return __refuse_program("spawnve"); }
int spawnvp(int mode, ...) { return __refuse_program("spawnvp"); }
int getpid(void) { return 4096; }

#pragma offer "win32/begin_thread.h"
