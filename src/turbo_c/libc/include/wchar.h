#pragma once
#pragma modern
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
typedef unsigned wint_t;
#define WEOF ((wint_t)-1)

int wprintf(const wchar_t *format, ...);
int fwprintf(FILE *file, const wchar_t *format, ...);
int swprintf(wchar_t *to, size_t size, const wchar_t *format, ...);
int vswprintf(wchar_t *to, size_t size, const wchar_t *format, void *arguments);
#ifdef __cplusplus
/* Microsoft's older form. */
int swprintf(wchar_t *to, const wchar_t *format, ...) { return vswprintf(to, 1 << 30, format, ...); }
#endif
wint_t fputwc(wchar_t character, FILE *file) {
    return fwprintf(file, L"%lc", character) < 0 ? WEOF : character;
}
wint_t putwchar(wchar_t character) { return fputwc(character, stdout); }
int fputws(const wchar_t *text, FILE *file) { return fwprintf(file, L"%ls", text); }
int _putws(const wchar_t *text) { return wprintf(L"%ls\n", text); }

size_t wcslen(const wchar_t *text) {
    size_t length = 0;
    while (text[length]) length++;
    return length;
}
wchar_t *wmemcpy(wchar_t *to, const wchar_t *from, size_t count) {
    return (wchar_t *)memmove(to, from, count * sizeof *to);
}
wchar_t *wmemset(wchar_t *to, wchar_t fill, size_t count) {
    while (count) to[--count] = fill;
    return to;
}
wchar_t *wcscpy(wchar_t *to, const wchar_t *from) { return wmemcpy(to, from, wcslen(from) + 1); }
wchar_t *wcsncpy(wchar_t *to, const wchar_t *from, size_t count) {
    for (size_t i = 0; i < count; i++) to[i] = *from ? *from++ : 0;
    return to;
}
wchar_t *wcscat(wchar_t *to, const wchar_t *from) {
    wcscpy(to + wcslen(to), from);
    return to;
}
int wcsncmp(const wchar_t *a, const wchar_t *b, size_t most) {
    for (; most && *a && *a == *b; most--) a++, b++;
    return !most || *a == *b ? 0 : *a < *b ? -1 : 1;
}
int wcscmp(const wchar_t *a, const wchar_t *b) { return wcsncmp(a, b, (size_t)-1); }
wchar_t *wcschr(const wchar_t *text, wchar_t character) {
    while (*text != character)
        if (!*text++) return NULL;
    return (wchar_t *)text;
}
wchar_t *wcsstr(const wchar_t *text, const wchar_t *part) {
    size_t length = wcslen(part);
    while (wcsncmp(text, part, length))
        if (!*text++) return NULL;
    return (wchar_t *)text;
}

int iswalpha(wint_t character), iswupper(wint_t character), iswlower(wint_t character);
int iswdigit(wint_t character) { return character < 128 && isdigit(character); }
int iswspace(wint_t character) { return character < 128 && isspace(character); }
wint_t towlower(wint_t character), towupper(wint_t character);
