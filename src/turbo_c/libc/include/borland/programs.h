#pragma provides execl execle execlp execlpe execv execve execvp execvpe
#pragma provides spawnl spawnle spawnlp spawnlpe spawnv spawnve spawnvp spawnvpe
#pragma provides P_WAIT P_NOWAIT P_OVERLAY _cexit _c_exit
/* No other program is ever started: each of these fails. */
#pragma once
enum { P_WAIT, P_NOWAIT, P_OVERLAY };
int execl(const char *path, ...) { return __refuse_program("execl"); }
int execle(const char *path, ...) { return __refuse_program("execle"); }
int execlp(const char *path, ...) { return __refuse_program("execlp"); }
int execlpe(const char *path, ...) { return __refuse_program("execlpe"); }
int execv(const char *path, ...) { return __refuse_program("execv"); }
int execve(const char *path, ...) { return __refuse_program("execve"); }
int execvp(const char *path, ...) { return __refuse_program("execvp"); }
int execvpe(const char *path, ...) { return __refuse_program("execvpe"); }
int spawnl(int mode, ...) { return __refuse_program("spawnl"); }
int spawnle(int mode, ...) { return __refuse_program("spawnle"); }
int spawnlp(int mode, ...) { return __refuse_program("spawnlp"); }
int spawnlpe(int mode, ...) { return __refuse_program("spawnlpe"); }
int spawnv(int mode, ...) { return __refuse_program("spawnv"); }
int spawnve(int mode, ...) { return __refuse_program("spawnve"); }
int spawnvp(int mode, ...) { return __refuse_program("spawnvp"); }
int spawnvpe(int mode, ...) { return __refuse_program("spawnvpe"); }

/* These clean up as `exit` and `_exit` do, and then return. */
int flushall(void);
void _cexit(void) {
    __handler handler;
    while ((handler = __next_exit_handler()) != 0) handler();
    flushall();
}
void _c_exit(void) {}
