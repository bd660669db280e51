#pragma once
#include <stddef.h>
#define EXIT_SUCCESS 0
#define EXIT_FAILURE 1
#define RAND_MAX 0x7FFF
#define MB_CUR_MAX (sizeof(int) == 2 ? 1 : 4)

void exit(int status) { __exit(status); }
void _exit(int status);
void abort(void);
int atexit(void (*handler)(void));
int system(const char *command);

/* The environment is made up, so that a run is the same everywhere and learns nothing of its user. */
#if defined __16_BIT__
char *__variables[128] = {(char *)"COMSPEC=C:\\COMMAND.COM", (char *)"PATH=C:\\DOS;C:\\TC\\BIN",
                          (char *)"PROMPT=$P$G"};
#elif defined __WINDOWS_CONSOLE__
char *__variables[128] = {(char *)"COMPUTERNAME=PC", (char *)"COMSPEC=C:\\Windows\\cmd.exe",
                          (char *)"OS=Windows_NT",   (char *)"PATH=C:\\Windows",
                          (char *)"USERNAME=user",   (char *)"USERPROFILE=.",
                          (char *)"APPDATA=.",       (char *)"TEMP=."};
#else
char *__variables[128] = {(char *)"HOME=.",     (char *)"PATH=/usr/bin:/bin", (char *)"SHELL=/bin/sh",
                          (char *)"TERM=xterm", (char *)"USER=user",          (char *)"USERNAME=user"};
#endif
char **environ = __variables;
void __set_zone(const char *name);

/* The setting of the name that `text` starts with, or else the NULL that ends the list. */
char **__find_variable(const char *text, size_t *length) {
    char **setting;
    size_t same;
    for (*length = 0; text[*length] && text[*length] != '=';) ++*length;
    for (setting = __variables; *setting; setting++) {
        for (same = 0; same < *length && (*setting)[same] == text[same];) same++;
        if (same == *length && (*setting)[same] == '=') break;
    }
    return setting;
}
char *getenv(const char *name) {
    size_t length;
    char *setting = *__find_variable(name, &length);
    return setting ? setting + length + 1 : NULL;
}
/* A name with no `=` is removed. */
int putenv(const char *text) {
    size_t length;
    char **setting = __find_variable(text, &length);
    if (!text[length]) {
        for (; *setting; setting++) setting[0] = setting[1];
        return 0;
    }
    if (setting == __variables + 127) return -1;
    *setting = (char *)text;
    if (length == 2 && text[0] == 'T' && text[1] == 'Z') __set_zone(text + 3);
    return 0;
}

void *malloc(size_t size);
void *calloc(size_t count, size_t size);
void *realloc(void *block, size_t size);
void free(void *block);

int rand(void);
void srand(unsigned seed);
void randomize(void);
#ifdef __cplusplus
/* Programs write `srand(time(0))` with stdlib.h alone. */
long time(long *copy);
#endif
int random(int limit);

int atoi(const char *text);
long atol(const char *text);
long strtol(const char *text, char **end, int radix);
unsigned long strtoul(const char *text, char **end, int radix);
double strtod(const char *text, char **end);
long double _strtold(const char *text, char **end);
char *itoa(int value, char *to, int radix);
char *ltoa(long value, char *to, int radix);
char *ultoa(unsigned long value, char *to, int radix);
char *gcvt(double value, int digits, char *to);
char *__digits(double value, int count, int after_point, int *point, int *negative, char *to);
char __digit_text[42];
char *ecvt(double value, int count, int *point, int *negative) {
    return __digits(value, count, 0, point, negative, __digit_text);
}
char *fcvt(double value, int count, int *point, int *negative) {
    return __digits(value, count, 1, point, negative, __digit_text);
}

/* max and min are in <_minmax.h>, which is read only if a program uses them. */
#include <_abs.h>
typedef struct { int quot, rem; } div_t;
typedef struct { long quot, rem; } ldiv_t;
div_t div(int a, int b) {
    div_t result = {a / b, a % b};
    return result;
}
ldiv_t ldiv(long a, long b) {
    ldiv_t result = {a / b, a % b};
    return result;
}
unsigned _rotl(unsigned value, int count);
unsigned _rotr(unsigned value, int count);
unsigned long _lrotl(unsigned long value, int count);
unsigned long _lrotr(unsigned long value, int count);
void swab(const char *from, char *to, int size);

int mblen(const char *text, size_t most);
int mbtowc(wchar_t *to, const char *text, size_t most);
int wctomb(char *to, wchar_t character);
size_t mbstowcs(wchar_t *to, const char *text, size_t most);
size_t wcstombs(char *to, const wchar_t *text, size_t most);

#include <search.h>
#pragma offer "borland/errors.h"
#pragma offer "borland/paths.h"
#pragma offer "borland/psp.h"
#pragma offer "borland/version.h"
#ifndef __16_BIT__
#include <_modern.h>
#endif
