#pragma once
size_t strlen(const char *text);
char *strcpy(char *to, const char *from);
char *stpcpy(char *to, const char *from);
char *strncpy(char *to, const char *from, size_t size);
char *strcat(char *to, const char *from);
char *strncat(char *to, const char *from, size_t most);
char *strdup(const char *text);
size_t strxfrm(char *to, const char *from, size_t size);

int _strcmp(const char *a, const char *b);
/* Most strings differ in their first letters, and those are not worth a native call. */
int strcmp(const char *a, const char *b) {
    int difference = *(const unsigned char *)a - *(const unsigned char *)b;
    if (difference == 0) return _strcmp(a, b);
#ifdef __FLAT__
    return difference < 0 ? -1 : 1;
#else
    return difference;
#endif
}
int strcoll(const char *a, const char *b);
int strncmp(const char *a, const char *b, size_t most);
int stricmp(const char *a, const char *b);
int strcmpi(const char *a, const char *b);
int strnicmp(const char *a, const char *b, size_t most);
int strncmpi(const char *a, const char *b, size_t most);

char *strchr(const char *text, int character);
char *strrchr(const char *text, int character);
char *strstr(const char *text, const char *part);
char *strpbrk(const char *text, const char *set);
size_t strspn(const char *text, const char *set);
size_t strcspn(const char *text, const char *set);
char *strtok(char *text, const char *separators);

char *strlwr(char *text);
char *strupr(char *text);
char *strrev(char *text);
char *strset(char *text, int fill);
char *strnset(char *text, int fill, size_t most);

char *__error_text(int error, char *to);
char *strerror(int error) {
    static char text[40];
    return __error_text(error, text);
}

void *memcpy(void *to, const void *from, size_t size);
void *memmove(void *to, const void *from, size_t size);
void *memccpy(void *to, const void *from, int last, size_t most);
void *memset(void *to, int fill, size_t size);
void *memchr(const void *bytes, int byte, size_t size);
int memcmp(const void *a, const void *b, size_t size);
int memicmp(const void *a, const void *b, size_t size);
void movmem(const void *from, void *to, size_t size) { memmove(to, from, size); }
void setmem(void *to, size_t size, int fill) { memset(to, fill, size); }
void movedata(unsigned from_segment, unsigned from, unsigned to_segment, unsigned to, size_t size);

#pragma offer "borland/errors.h"
#pragma offer "borland/far_strings.h"
#ifndef __16_BIT__
#include <_modern.h>
#endif
