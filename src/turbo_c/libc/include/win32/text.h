#pragma provides MultiByteToWideChar WideCharToMultiByte GetACP GetOEMCP IsDBCSLeadByte
#pragma provides CharToOem CharToOemA CharToOemW OemToChar OemToCharA AnsiToOem OemToAnsi
#pragma provides CharToOemBuff CharToOemBuffA OemToCharBuff OemToCharBuffA
#pragma provides CharUpper CharUpperA CharUpperW CharLower CharLowerA CharLowerW
#pragma provides lstrlen lstrlenA lstrlenW lstrcpy lstrcpyA lstrcpyW lstrcpyn lstrcpynA lstrcpynW
#pragma provides lstrcat lstrcatA lstrcatW lstrcmp lstrcmpA lstrcmpW lstrcmpi lstrcmpiA lstrcmpiW
#pragma provides wsprintf wsprintfA wsprintfW wvsprintf wvsprintfA wvsprintfW
#pragma provides StringCchCopy StringCchCopyA StringCchCopyW StringCchCat StringCchCatA StringCchCatW
#pragma provides StringCchPrintf StringCchPrintfA StringCchPrintfW
#pragma provides StringCchLength StringCchLengthA StringCchLengthW
/* Strings, and their code pages. */
#pragma once
#include <win32/errors.h>
#include <win32/wide.h>

/* A program's narrow text is all in one code page: its sources have been converted to that of its
 * console. So only UTF-8 is another. */
UINT __code_page(void);
UINT GetACP(void) { return __code_page(); }
UINT GetOEMCP(void) { return __code_page(); }
BOOL IsDBCSLeadByte(BYTE byte) { return __code_page() == 936 && byte > 0x80 && byte < 0xFF; }

enum { MB_PRECOMPOSED = 1, MB_ERR_INVALID_CHARS = 8, WC_COMPOSITECHECK = 0x200, WC_NO_BEST_FIT_CHARS = 0x400 };
/* Each returns the length of the result, and writes it only if it fits. */
int __to_wide(BOOL is_utf8, const char *text, int length, WCHAR *to, int room);
int __from_wide(BOOL is_utf8, const WCHAR *text, int length, char *to, int room);

int __if_it_fits(int length, int room) {
    return room == 0 || length <= room ? length : __fail(ERROR_INSUFFICIENT_BUFFER);
}
int MultiByteToWideChar(UINT page, DWORD flags, const char *text, int length, WCHAR *to, int room) {
    if (length < 0) length = strlen(text) + 1;
    return __if_it_fits(__to_wide(page == CP_UTF8, text, length, to, room), room);
}
int WideCharToMultiByte(UINT page, DWORD flags, const WCHAR *text, int length, char *to, int room,
                        const char *unknown, BOOL *has_unknown) {
    if (length < 0) length = wcslen(text) + 1;
    if (has_unknown) *has_unknown = FALSE;
    return __if_it_fits(__from_wide(page == CP_UTF8, text, length, to, room), room);
}

BOOL CharToOemBuff(const char *text, char *to, DWORD length) { return memmove(to, text, length), TRUE; }
BOOL CharToOem(const char *text, char *to) { return CharToOemBuff(text, to, strlen(text) + 1); }
BOOL CharToOemW(const WCHAR *text, char *to) { return CharToOem(__narrow(text), to); }
#define CharToOemA CharToOem
#define OemToChar CharToOem
#define OemToCharA CharToOem
#define AnsiToOem CharToOem
#define OemToAnsi CharToOem
#define CharToOemBuffA CharToOemBuff
#define OemToCharBuff CharToOemBuff
#define OemToCharBuffA CharToOemBuff

char *CharUpper(char *text) { return strupr(text); }
char *CharLower(char *text) { return strlwr(text); }
WCHAR *CharUpperW(WCHAR *text) { return _wcsupr(text); }
WCHAR *CharLowerW(WCHAR *text) { return _wcslwr(text); }
#define CharUpperA CharUpper
#define CharLowerA CharLower

int lstrlen(const char *text) { return text ? strlen(text) : 0; }
int lstrlenW(const WCHAR *text) { return text ? wcslen(text) : 0; }
char *lstrcpy(char *to, const char *from) { return strcpy(to, from); }
WCHAR *lstrcpyW(WCHAR *to, const WCHAR *from) { return wcscpy(to, from); }
char *lstrcpyn(char *to, const char *from, int room) { return snprintf(to, room, "%s", from), to; }
WCHAR *lstrcpynW(WCHAR *to, const WCHAR *from, int room) { return swprintf(to, room, L"%ls", from), to; }
char *lstrcat(char *to, const char *from) { return strcat(to, from); }
WCHAR *lstrcatW(WCHAR *to, const WCHAR *from) { return wcscat(to, from); }
int lstrcmp(const char *a, const char *b) { return strcmp(a, b); }
int lstrcmpW(const WCHAR *a, const WCHAR *b) { return wcscmp(a, b); }
int lstrcmpi(const char *a, const char *b) { return stricmp(a, b); }
int lstrcmpiW(const WCHAR *a, const WCHAR *b) { return _wcsicmp(a, b); }
#define lstrlenA lstrlen
#define lstrcpyA lstrcpy
#define lstrcpynA lstrcpyn
#define lstrcatA lstrcat
#define lstrcmpA lstrcmp
#define lstrcmpiA lstrcmpi

/* Windows writes at most 1024 characters. */
int wvsprintf(char *to, const char *format, void *list) { return vsnprintf(to, 1024, format, list); }
int wvsprintfW(WCHAR *to, const WCHAR *format, void *list) { return vswprintf(to, 1024, format, list); }
int wsprintf(char *to, const char *format, ...) { return wvsprintf(to, format, ...); }
int wsprintfW(WCHAR *to, const WCHAR *format, ...) { return wvsprintfW(to, format, ...); }
#define wvsprintfA wvsprintf
#define wsprintfA wsprintf

/* strsafe.h */
enum { STRSAFE_E_INSUFFICIENT_BUFFER = (int)0x8007007A, STRSAFE_MAX_CCH = 0x7FFFFFFF };
HRESULT __cut_result(size_t length, size_t room) { return length < room ? 0 : STRSAFE_E_INSUFFICIENT_BUFFER; }
HRESULT StringCchPrintf(char *to, size_t room, const char *format, ...) {
    return __cut_result(vsnprintf(to, room, format, ...), room);
}
HRESULT StringCchPrintfW(WCHAR *to, size_t room, const WCHAR *format, ...) {
    return __cut_result(vswprintf(to, room, format, ...), room);
}
HRESULT StringCchCopy(char *to, size_t room, const char *from) {
    return StringCchPrintf(to, room, "%s", from);
}
HRESULT StringCchCopyW(WCHAR *to, size_t room, const WCHAR *from) {
    return StringCchPrintfW(to, room, L"%ls", from);
}
HRESULT StringCchCat(char *to, size_t room, const char *from) {
    return StringCchCopy(to + strlen(to), room - strlen(to), from);
}
HRESULT StringCchCatW(WCHAR *to, size_t room, const WCHAR *from) {
    return StringCchCopyW(to + wcslen(to), room - wcslen(to), from);
}
HRESULT StringCchLength(const char *text, size_t room, size_t *length) {
    return __cut_result(*length = strnlen(text, room), room);
}
HRESULT StringCchLengthW(const WCHAR *text, size_t room, size_t *length) {
    return __cut_result(*length = wcsnlen(text, room), room);
}
#define StringCchPrintfA StringCchPrintf
#define StringCchCopyA StringCchCopy
#define StringCchCatA StringCchCat
#define StringCchLengthA StringCchLength
