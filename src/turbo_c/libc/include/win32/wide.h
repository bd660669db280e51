#pragma provides wcsnlen wcsncat wcsrchr wcsspn wcscspn wcspbrk wcstok wcsdup _wcsdup _wcsicmp wcsicmp
#pragma provides _wcsnicmp wcscasecmp _wcslwr _wcsupr wcslwr wcsupr _wcsrev wcscoll wmemcmp wmemmove
#pragma provides wmemchr wcstol wcstoul wcstod _wtoi _wtol _wtof _itow _ltow wcsftime btowc wctob
#pragma provides iswalnum iswpunct iswprint iswcntrl iswxdigit iswblank iswgraph vwprintf vfwprintf
#pragma provides _swprintf _snwprintf _vsnwprintf _cwprintf _putwch _cputws putwc getwchar getwc fgetwc
#pragma provides fgetws wscanf fwscanf swscanf _wfopen _wremove _wrename _wmkdir _wsystem _wsetlocale
#pragma provides _wgetenv _waccess iswascii
/* The rarer functions for wide text, and Microsoft's. */
#pragma once
#include <locale.h>
#include <time.h>
#include <win32/narrow.h>

size_t wcsnlen(const wchar_t *text, size_t most) {
    size_t length = 0;
    while (length < most && text[length]) length++;
    return length;
}
wchar_t *wcsncat(wchar_t *to, const wchar_t *from, size_t most) {
    size_t length = wcsnlen(from, most);
    wmemcpy(to + wcslen(to), from, length)[length] = 0;
    return to;
}
wchar_t *wcsdup(const wchar_t *text) {
    wchar_t *copy = (wchar_t *)calloc(wcslen(text) + 1, sizeof *text);
    return copy ? wcscpy(copy, text) : copy;
}
wchar_t *wmemmove(wchar_t *to, const wchar_t *from, size_t count) { return wmemcpy(to, from, count); }
int wmemcmp(const wchar_t *a, const wchar_t *b, size_t count) {
    for (; count; count--, a++, b++)
        if (*a != *b) return *a < *b ? -1 : 1;
    return 0;
}
wchar_t *wmemchr(const wchar_t *text, wchar_t character, size_t count) {
    for (; count; count--, text++)
        if (*text == character) return (wchar_t *)text;
    return NULL;
}
wchar_t *wcsrchr(const wchar_t *text, wchar_t character) {
    for (size_t i = wcslen(text) + 1; i-- > 0;)
        if (text[i] == character) return (wchar_t *)text + i;
    return NULL;
}
size_t wcsspn(const wchar_t *text, const wchar_t *set) {
    size_t length = 0;
    while (text[length] && wcschr(set, text[length])) length++;
    return length;
}
size_t wcscspn(const wchar_t *text, const wchar_t *set) {
    size_t length = 0;
    while (!wcschr(set, text[length])) length++;
    return length;
}
wchar_t *wcspbrk(const wchar_t *text, const wchar_t *set) {
    text += wcscspn(text, set);
    return *text ? (wchar_t *)text : NULL;
}
wchar_t *wcstok(wchar_t *text, const wchar_t *separators, wchar_t **rest) {
    if (!text) text = *rest;
    text += wcsspn(text, separators);
    *rest = text + wcscspn(text, separators);
    if (**rest) *(*rest)++ = 0;
    return *text ? text : NULL;
}
int _wcsnicmp(const wchar_t *a, const wchar_t *b, size_t most) {
    for (; most && *a && towlower(*a) == towlower(*b); most--) a++, b++;
    return most ? (int)towlower(*a) - (int)towlower(*b) : 0;
}
int _wcsicmp(const wchar_t *a, const wchar_t *b) { return _wcsnicmp(a, b, (size_t)-1); }
int wcscoll(const wchar_t *a, const wchar_t *b) { return strcoll(__narrow(a), __narrow(b)); }
wchar_t *_wcslwr(wchar_t *text) {
    for (wchar_t *next = text; *next; next++) *next = towlower(*next);
    return text;
}
wchar_t *_wcsupr(wchar_t *text) {
    for (wchar_t *next = text; *next; next++) *next = towupper(*next);
    return text;
}
wchar_t *_wcsrev(wchar_t *text) {
    for (size_t i = 0, j = wcslen(text); i + 1 < j; i++, j--) {
        wchar_t first = text[i];
        text[i] = text[j - 1], text[j - 1] = first;
    }
    return text;
}
#define _wcsdup wcsdup
#define wcsicmp _wcsicmp
#define wcscasecmp _wcsicmp
#define wcslwr _wcslwr
#define wcsupr _wcsupr

int iswalnum(wint_t character) { return iswalpha(character) || iswdigit(character); }
int iswxdigit(wint_t character) { return character < 128 && isxdigit(character); }
int iswascii(wint_t character) { return character < 128; }
int iswblank(wint_t character) { return character == ' ' || character == '\t'; }
int iswcntrl(wint_t character) { return character < 32 || (character >= 127 && character < 160); }
int iswprint(wint_t character) { return character != WEOF && !iswcntrl(character); }
int iswgraph(wint_t character) { return iswprint(character) && !iswspace(character); }
int iswpunct(wint_t character) { return iswgraph(character) && !iswalnum(character); }
wint_t btowc(int byte) {
    char narrow = byte;
    wchar_t wide;
    return byte != EOF && mbtowc(&wide, &narrow, 1) >= 0 ? wide : WEOF;
}
int wctob(wint_t character) {
    char bytes[4];
    return wctomb(bytes, character) == 1 ? bytes[0] & 0xFF : EOF;
}

/* A number is all ASCII, so it is as long in either form. */
#define __READ_NUMBER(Type, conversion)                   \
    const char *narrow = __narrow(text);                  \
    char *rest;                                           \
    Type number = conversion;                             \
    if (end) *end = (wchar_t *)text + (rest - narrow);    \
    return number;
long wcstol(const wchar_t *text, wchar_t **end, int radix) {
    __READ_NUMBER(long, strtol(narrow, &rest, radix))
}
unsigned long wcstoul(const wchar_t *text, wchar_t **end, int radix) {
    __READ_NUMBER(unsigned long, strtoul(narrow, &rest, radix))
}
double wcstod(const wchar_t *text, wchar_t **end) { __READ_NUMBER(double, strtod(narrow, &rest)) }
int _wtoi(const wchar_t *text) { return wcstol(text, NULL, 10); }
long _wtol(const wchar_t *text) { return wcstol(text, NULL, 10); }
double _wtof(const wchar_t *text) { return wcstod(text, NULL); }
wchar_t *_ltow(long value, wchar_t *to, int radix) {
    char digits[66];
    __give_wide_text(to, sizeof digits, ltoa(value, digits, radix));
    return to;
}
wchar_t *_itow(int value, wchar_t *to, int radix) { return _ltow(value, to, radix); }
size_t wcsftime(wchar_t *to, size_t room, const wchar_t *format, const struct tm *fields) {
    char text[1024];
    if (!strftime(text, sizeof text, __narrow(format), fields)) return 0;
    return __give_wide_text(to, room, text) < room ? wcslen(to) : 0;
}

int vfwprintf(FILE *file, const wchar_t *format, void *arguments);
int vwprintf(const wchar_t *format, void *arguments) { return vfwprintf(stdout, format, arguments); }
int _swprintf(wchar_t *to, const wchar_t *format, ...) { return vswprintf(to, 1 << 30, format, ...); }
#define _snwprintf swprintf
#define _vsnwprintf vswprintf
#define _cwprintf wprintf
#define _putwch putwchar
#define putwc fputwc
int _cputws(const wchar_t *text) { return fputws(text, stdout) < 0; }

int wscanf(const wchar_t *format, ...), fwscanf(FILE *file, const wchar_t *format, ...);
int __swscanf(const char *text, const wchar_t *format, ...);
#define swscanf(text, ...) __swscanf(__narrow(text), __VA_ARGS__)
wint_t fgetwc(FILE *file) {
    wchar_t character;
    return fwscanf(file, L"%lc", &character) == 1 ? character : WEOF;
}
#define getwc fgetwc
wint_t getwchar(void) { return fgetwc(stdin); }
wchar_t *fgetws(wchar_t *line, int size, FILE *file) {
    int length = 0;
    wint_t character = 0;
    while (length + 1 < size && character != '\n' && (character = fgetwc(file)) != WEOF)
        line[length++] = character;
    if (length == 0) return NULL;
    line[length] = 0;
    return line;
}

FILE *_wfopen(const wchar_t *path, const wchar_t *mode) { return fopen(__narrow(path), __narrow(mode)); }
int _wremove(const wchar_t *path) { return remove(__narrow(path)); }
int _wrename(const wchar_t *from, const wchar_t *to) { return rename(__narrow(from), __narrow(to)); }
int _wmkdir(const wchar_t *path) { return _mkdir(__narrow(path)); }
int _waccess(const wchar_t *path, int mode) { return _access(__narrow(path), mode); }
int _wsystem(const wchar_t *command) { return system(__narrow(command)); }

/* The result lasts until the next call. */
wchar_t *__wide_copy(const char *text) {
    static wchar_t copy[512];
    return text && __give_wide_text(copy, 512, text) < 512 ? copy : NULL;
}
wchar_t *_wsetlocale(int category, const wchar_t *name) {
    return __wide_copy(setlocale(category, __narrow(name)));
}
wchar_t *_wgetenv(const wchar_t *name) { return __wide_copy(getenv(__narrow(name))); }
