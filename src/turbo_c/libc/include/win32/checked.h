#pragma provides printf_s fprintf_s sprintf_s vprintf_s vfprintf_s vsprintf_s _snprintf_s vsnprintf_s
#pragma provides _vsnprintf_s _cprintf_s scanf_s fscanf_s sscanf_s gets_s fopen_s freopen_s fread_s
#pragma provides tmpfile_s strcpy_s strncpy_s strcat_s strncat_s strtok_s strnlen_s _strlwr_s
#pragma provides _strupr_s _strset_s strerror_s memcpy_s memmove_s _itoa_s _ltoa_s _ultoa_s _gcvt_s
#pragma provides getenv_s _dupenv_s rand_s localtime_s gmtime_s ctime_s asctime_s _strdate_s _strtime_s
#pragma provides wprintf_s fwprintf_s swprintf_s vswprintf_s wscanf_s fwscanf_s swscanf_s wcscpy_s
#pragma provides wcsncpy_s wcscat_s wcstok_s _itow_s _wfopen_s mbstowcs_s wcstombs_s _TRUNCATE rsize_t
/* Microsoft's checked functions. Where Windows would end the program for want of room, these cut
 * the text short. */
#pragma once
#include <errno.h>
#include <win32/wide.h>

typedef size_t rsize_t;
#define _TRUNCATE ((size_t)-1)
enum { STRUNCATE = 80 };

int printf_s(const char *format, ...), fprintf_s(FILE *file, const char *format, ...);
int wprintf_s(const wchar_t *format, ...);
#define vprintf_s vprintf
#define vfprintf_s vfprintf
#define _cprintf_s _cprintf
#define fwprintf_s fwprintf
int sprintf_s(char *to, size_t size, const char *format, ...);
int vsprintf_s(char *to, size_t size, const char *format, void *arguments);
int swprintf_s(wchar_t *to, size_t size, const wchar_t *format, ...);
int vswprintf_s(wchar_t *to, size_t size, const wchar_t *format, void *arguments);
int vsnprintf_s(char *to, size_t size, size_t most, const char *format, void *arguments) {
    size_t room = most < size ? most + 1 : size, length = vsnprintf(to, room, format, arguments);
    return length < room ? (int)length : -1;
}
int _snprintf_s(char *to, size_t size, size_t most, const char *format, ...) {
    return vsnprintf_s(to, size, most, format, ...);
}
#define _vsnprintf_s vsnprintf_s

/* These take a size after the target of each %s, %c and %[. */
int scanf_s(const char *format, ...), fscanf_s(FILE *file, const char *format, ...);
int sscanf_s(const char *text, const char *format, ...);
int wscanf_s(const wchar_t *format, ...), fwscanf_s(FILE *file, const wchar_t *format, ...);
int __swscanf_s(const char *text, const wchar_t *format, ...);
#define swscanf_s(text, ...) __swscanf_s(__narrow(text), __VA_ARGS__)
char *gets_s(char *line, size_t size);

errno_t __opened(FILE **to, FILE *file) { return (*to = file) ? 0 : errno; }
errno_t fopen_s(FILE **file, const char *path, const char *mode);
errno_t _wfopen_s(FILE **file, const wchar_t *path, const wchar_t *mode) {
    return __opened(file, _wfopen(path, mode));
}
errno_t freopen_s(FILE **file, const char *path, const char *mode, FILE *old) {
    return __opened(file, freopen(path, mode, old));
}
errno_t tmpfile_s(FILE **file) { return __opened(file, tmpfile()); }
size_t fread_s(void *to, size_t room, size_t size, size_t count, FILE *file) {
    return size ? fread(to, size, __min(count, room / size), file) : 0;
}

errno_t strncpy_s(char *to, size_t size, const char *from, size_t most) {
    size_t length = strnlen(from, most), kept = __min(length, size - 1);
    if (size == 0) return EINVAL;
    ((char *)memmove(to, from, kept))[kept] = 0;
    return kept == length ? 0 : STRUNCATE;
}
errno_t wcsncpy_s(wchar_t *to, size_t size, const wchar_t *from, size_t most) {
    size_t length = wcsnlen(from, most), kept = __min(length, size - 1);
    if (size == 0) return EINVAL;
    wmemcpy(to, from, kept)[kept] = 0;
    return kept == length ? 0 : STRUNCATE;
}
errno_t strncat_s(char *to, size_t size, const char *from, size_t most) {
    size_t length = strnlen(to, size);
    return strncpy_s(to + length, size - length, from, most);
}
errno_t strcpy_s(char *to, size_t size, const char *from) { return strncpy_s(to, size, from, _TRUNCATE); }
errno_t strcat_s(char *to, size_t size, const char *from) { return strncat_s(to, size, from, _TRUNCATE); }
errno_t wcscpy_s(wchar_t *to, size_t size, const wchar_t *from) {
    return wcsncpy_s(to, size, from, _TRUNCATE);
}
errno_t wcscat_s(wchar_t *to, size_t size, const wchar_t *from) {
    size_t length = wcsnlen(to, size);
    return wcscpy_s(to + length, size - length, from);
}
char *strtok_s(char *text, const char *separators, char **rest);
#define wcstok_s wcstok
size_t strnlen_s(const char *text, size_t most) { return text ? strnlen(text, most) : 0; }
errno_t _strlwr_s(char *text, size_t size) { return strlwr(text), 0; }
errno_t _strupr_s(char *text, size_t size) { return strupr(text), 0; }
errno_t _strset_s(char *text, size_t size, int fill) { return strnset(text, fill, size), 0; }
errno_t strerror_s(char *to, size_t size, int error) { return strcpy_s(to, size, strerror(error)); }
errno_t memcpy_s(void *to, size_t size, const void *from, size_t count) {
    return count > size ? ERANGE : (memmove(to, from, count), 0);
}
#define memmove_s memcpy_s

errno_t mbstowcs_s(size_t *length, wchar_t *to, size_t size, const char *from, size_t most) {
    size_t done = mbstowcs(size ? to : NULL, from, __min(most, size - 1));
    if (to && size) to[done] = 0;
    if (length) *length = done + 1;
    return 0;
}
errno_t wcstombs_s(size_t *length, char *to, size_t size, const wchar_t *from, size_t most) {
    size_t done = wcstombs(size ? to : NULL, from, __min(most, size - 1));
    if (to && size) to[done] = 0;
    if (length) *length = done + 1;
    return 0;
}

char __digits_of_number[400];
errno_t _ltoa_s(long value, char *to, size_t size, int radix) {
    return strcpy_s(to, size, ltoa(value, __digits_of_number, radix));
}
errno_t _itoa_s(int value, char *to, size_t size, int radix) {
    return strcpy_s(to, size, itoa(value, __digits_of_number, radix));
}
errno_t _ultoa_s(unsigned long value, char *to, size_t size, int radix) {
    return strcpy_s(to, size, ultoa(value, __digits_of_number, radix));
}
errno_t _itow_s(int value, wchar_t *to, size_t size, int radix) {
    return wcscpy_s(to, size, __wide_copy(itoa(value, __digits_of_number, radix)));
}
errno_t _gcvt_s(char *to, size_t size, double value, int digits) {
    return strcpy_s(to, size, gcvt(value, __min(digits, 40), __digits_of_number));
}
errno_t rand_s(unsigned *number) { return *number = (unsigned)rand() << 17 ^ rand() << 8 ^ rand(), 0; }

errno_t getenv_s(size_t *length, char *to, size_t size, const char *name) {
    const char *value = getenv(name);
    *length = value ? strlen(value) + 1 : 0;
    if (*length > size) return ERANGE;
    return size ? strcpy_s(to, size, value ? value : "") : 0;
}
errno_t _dupenv_s(char **copy, size_t *length, const char *name) {
    *copy = getenv(name) ? strdup(getenv(name)) : NULL;
    if (length) *length = *copy ? strlen(*copy) + 1 : 0;
    return 0;
}

errno_t localtime_s(struct tm *to, const time_t *seconds) { return localtime_r(seconds, to) ? 0 : EINVAL; }
errno_t gmtime_s(struct tm *to, const time_t *seconds) { return gmtime_r(seconds, to) ? 0 : EINVAL; }
errno_t asctime_s(char *to, size_t size, const struct tm *fields) { return strcpy_s(to, size, asctime(fields)); }
errno_t ctime_s(char *to, size_t size, const time_t *seconds) { return strcpy_s(to, size, ctime(seconds)); }
errno_t _strdate_s(char *to, size_t size) { return size < 9 ? ERANGE : (_strdate(to), 0); }
errno_t _strtime_s(char *to, size_t size) { return size < 9 ? ERANGE : (_strtime(to), 0); }

#ifdef __cplusplus
/* In C++ they may leave out the size of an array. */
template <size_t N> int sprintf_s(char (&to)[N], const char *format, ...) {
    return vsprintf_s(to, N, format, ...);
}
template <size_t N> int swprintf_s(wchar_t (&to)[N], const wchar_t *format, ...) {
    return vswprintf_s(to, N, format, ...);
}
template <size_t N> int _snprintf_s(char (&to)[N], size_t most, const char *format, ...) {
    return vsnprintf_s(to, N, most, format, ...);
}
template <size_t N> int vsprintf_s(char (&to)[N], const char *format, void *arguments) {
    return vsprintf_s(to, N, format, arguments);
}
template <size_t N> int vswprintf_s(wchar_t (&to)[N], const wchar_t *format, void *arguments) {
    return vswprintf_s(to, N, format, arguments);
}
template <size_t N> int vsnprintf_s(char (&to)[N], size_t most, const char *format, void *arguments) {
    return vsnprintf_s(to, N, most, format, arguments);
}
template <size_t N> char *gets_s(char (&line)[N]) { return gets_s(line, N); }
template <size_t N> errno_t strcpy_s(char (&to)[N], const char *from) { return strcpy_s(to, N, from); }
template <size_t N> errno_t strcat_s(char (&to)[N], const char *from) { return strcat_s(to, N, from); }
template <size_t N> errno_t strncpy_s(char (&to)[N], const char *from, size_t most) {
    return strncpy_s(to, N, from, most);
}
template <size_t N> errno_t strncat_s(char (&to)[N], const char *from, size_t most) {
    return strncat_s(to, N, from, most);
}
template <size_t N> errno_t wcscpy_s(wchar_t (&to)[N], const wchar_t *from) { return wcscpy_s(to, N, from); }
template <size_t N> errno_t wcscat_s(wchar_t (&to)[N], const wchar_t *from) { return wcscat_s(to, N, from); }
template <size_t N> errno_t wcsncpy_s(wchar_t (&to)[N], const wchar_t *from, size_t most) {
    return wcsncpy_s(to, N, from, most);
}
template <size_t N> errno_t _strlwr_s(char (&text)[N]) { return _strlwr_s(text, N); }
template <size_t N> errno_t _strupr_s(char (&text)[N]) { return _strupr_s(text, N); }
template <size_t N> errno_t strerror_s(char (&to)[N], int error) { return strerror_s(to, N, error); }
template <size_t N> errno_t _itoa_s(int value, char (&to)[N], int radix) { return _itoa_s(value, to, N, radix); }
template <size_t N> errno_t _ltoa_s(long value, char (&to)[N], int radix) { return _ltoa_s(value, to, N, radix); }
template <size_t N> errno_t _itow_s(int value, wchar_t (&to)[N], int radix) { return _itow_s(value, to, N, radix); }
template <size_t N> errno_t mbstowcs_s(size_t *length, wchar_t (&to)[N], const char *from, size_t most) {
    return mbstowcs_s(length, to, N, from, most);
}
template <size_t N> errno_t wcstombs_s(size_t *length, char (&to)[N], const wchar_t *from, size_t most) {
    return wcstombs_s(length, to, N, from, most);
}
template <size_t N> errno_t asctime_s(char (&to)[N], const struct tm *fields) { return asctime_s(to, N, fields); }
template <size_t N> errno_t ctime_s(char (&to)[N], const time_t *seconds) { return ctime_s(to, N, seconds); }
template <size_t N> errno_t _strdate_s(char (&to)[N]) { return _strdate_s(to, N); }
template <size_t N> errno_t _strtime_s(char (&to)[N]) { return _strtime_s(to, N); }
#endif
