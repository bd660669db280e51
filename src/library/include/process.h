/* No other program is ever started: each of these fails. */
#pragma once
#include <stdlib.h>
enum { P_WAIT, P_NOWAIT, P_OVERLAY };
int __refuse_program(void);
int execl(const char *path, ...) { return __refuse_program(); }
int execle(const char *path, ...) { return __refuse_program(); }
int execlp(const char *path, ...) { return __refuse_program(); }
int execv(const char *path, ...) { return __refuse_program(); }
int execve(const char *path, ...) { return __refuse_program(); }
int execvp(const char *path, ...) { return __refuse_program(); }
int spawnl(int mode, ...) { return __refuse_program(); }
int spawnle(int mode, ...) { return __refuse_program(); }
int spawnlp(int mode, ...) { return __refuse_program(); }
int spawnv(int mode, ...) { return __refuse_program(); }
int spawnve(int mode, ...) { return __refuse_program(); }
int spawnvp(int mode, ...) { return __refuse_program(); }
int getpid(void) { return 4096; }

#pragma lacks _beginthread "threads"
#pragma lacks _beginthreadex "threads"
#pragma lacks _endthread "threads"
#pragma lacks _endthreadex "threads"
