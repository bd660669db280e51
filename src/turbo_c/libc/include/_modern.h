/* What C99, POSIX and Microsoft added to the common headers. The native behind a name that starts
 * with an underscore is that of the name without it. */
#pragma once
#pragma modern
#include <string.h>
#include <sys/types.h>
typedef int errno_t;
#define __int64 long long
#define _countof(array) (sizeof(array) / sizeof *(array))
#define __max(a, b) ((a) > (b) ? (a) : (b))
#define __min(a, b) ((a) < (b) ? (a) : (b))

int snprintf(char *to, size_t size, const char *format, ...);
int _snprintf(char *to, size_t size, const char *format, ...);
int vsnprintf(char *to, size_t size, const char *format, void *arguments);
ssize_t getline(char **line, size_t *size, FILE *file);
void *aligned_alloc(size_t alignment, size_t size);
long long atoll(const char *text);
long long strtoll(const char *text, char **end, int radix);
unsigned long long strtoull(const char *text, char **end, int radix);
float strtof(const char *text, char **end);
long double strtold(const char *text, char **end);
long long llabs(long long value) { return value < 0 ? -value : value; }
void _Exit(int status);

int putenv(const char *setting);
char *getenv(const char *name);
int _putenv(const char *setting) { return putenv(setting); }
int setenv(const char *name, const char *value, int replaces) {
    char *setting;
    if (!replaces && getenv(name)) return 0;
    setting = (char *)__allocate(strlen(name) + strlen(value) + 2);
    return setting ? putenv(strcat(strcat(strcpy(setting, name), "="), value)) : -1;
}
int unsetenv(const char *name) { return putenv(name); }

size_t strnlen(const char *text, size_t most);
char *strndup(const char *text, size_t most);
char *strtok_r(char *text, const char *separators, char **rest);
int strcasecmp(const char *a, const char *b);
int strncasecmp(const char *a, const char *b, size_t most);
void bzero(void *to, size_t size) { memset(to, 0, size); }

FILE *popen(const char *command, const char *mode) {
    __refuse_program("popen");
    return NULL;
}
FILE *_popen(const char *command, const char *mode) { return popen(command, mode); }
int pclose(FILE *file) { return -1; }
int _pclose(FILE *file) { return -1; }

void Sleep(unsigned long milliseconds);
void _sleep(unsigned long milliseconds) { Sleep(milliseconds); }
int _getch(void), _getche(void), _getwch(void), _getwche(void), _kbhit(void);
int _putch(int character), _ungetch(int character), _cputs(const char *text);
int _cprintf(const char *format, ...), _cscanf(const char *format, ...);
char *_cgets(char *buffer);
int _fcloseall(void), _flushall(void), _fileno(FILE *file), _setmode(int handle, int mode);
int _access(const char *path, int mode), _unlink(const char *path), _isatty(int handle);
int _mkdir(const char *path), _rmdir(const char *path), _chdir(const char *path);
char *_getcwd(char *to, int size);
char *_itoa(int value, char *to, int radix), *_ltoa(long value, char *to, int radix);
char *_strdup(const char *text), *_strlwr(char *text), *_strupr(char *text), *_strrev(char *text);
int _stricmp(const char *a, const char *b), _strcmpi(const char *a, const char *b);
int _strnicmp(const char *a, const char *b, size_t most);

#pragma offer "win32/checked.h"
#pragma offer "win32/runtime.h"
#pragma offer "win32/wide.h"
