/* The types and constants of windows.h that console programs use. */
#pragma once
#pragma modern
#include <stddef.h>

#define WINAPI
#define APIENTRY
#define CALLBACK
#define CONST const
#define VOID void
#define TRUE 1
#define FALSE 0
#define MAX_PATH 260
#define INFINITE 0xFFFFFFFF

/* For the few names whose form no argument tells. */
#if defined UNICODE || defined _UNICODE
#define __EITHER(narrow, wide) wide
#define __FORM(name) name##W
#define __TEXT(text) L##text
#else
#define __EITHER(narrow, wide) narrow
#define __FORM(name) name##A
#define __TEXT(text) text
#endif
#define TEXT(text) __TEXT(text)
typedef __EITHER(char, wchar_t) TCHAR, *PTCHAR, *PTSTR, *LPTSTR;
typedef const TCHAR *PCTSTR, *LPCTSTR;

typedef int BOOL, INT, *LPBOOL, WINBOOL;
typedef unsigned UINT, MMRESULT;
typedef char CHAR, *PCHAR, *PSTR, *LPSTR;
typedef const char *PCSTR, *LPCSTR;
typedef wchar_t WCHAR, *PWSTR, *LPWSTR;
typedef const wchar_t *PCWSTR, *LPCWSTR;
typedef unsigned char BYTE, UCHAR, BOOLEAN, boolean, *LPBYTE;
typedef short SHORT;
typedef unsigned short WORD, USHORT, *LPWORD;
typedef long LONG, LPARAM, LRESULT, LONG_PTR, INT_PTR, HRESULT;
typedef unsigned long DWORD, ULONG, WPARAM, COLORREF, *PDWORD, *LPDWORD;
typedef unsigned long DWORD_PTR, ULONG_PTR, UINT_PTR, SIZE_T;
typedef long long LONGLONG, INT64;
typedef unsigned long long ULONGLONG, UINT64, DWORD64;
typedef float FLOAT;
typedef void *HANDLE, *HWND, *HMENU, *HINSTANCE, *HMODULE, *PVOID, *LPVOID;
typedef HANDLE HICON, HCURSOR, HKL, HGLOBAL, HLOCAL, HRSRC;
typedef const void *LPCVOID;
typedef DWORD (*LPTHREAD_START_ROUTINE)(LPVOID);

typedef struct _COORD { SHORT X, Y; } COORD, *PCOORD;
typedef struct _SMALL_RECT { SHORT Left, Top, Right, Bottom; } SMALL_RECT, *PSMALL_RECT;
typedef struct tagPOINT { LONG x, y; } POINT, *PPOINT, *LPPOINT;
typedef struct tagRECT { LONG left, top, right, bottom; } RECT, *PRECT, *LPRECT;
typedef union _LARGE_INTEGER {
    struct { unsigned LowPart; int HighPart; };
    LONGLONG QuadPart;
} LARGE_INTEGER;
typedef struct _SECURITY_ATTRIBUTES {
    DWORD nLength;
    LPVOID lpSecurityDescriptor;
    BOOL bInheritHandle;
} SECURITY_ATTRIBUTES, *LPSECURITY_ATTRIBUTES;
typedef struct _SYSTEMTIME {
    WORD wYear, wMonth, wDayOfWeek, wDay, wHour, wMinute, wSecond, wMilliseconds;
} SYSTEMTIME, *LPSYSTEMTIME;

typedef struct _CONSOLE_CURSOR_INFO {
    DWORD dwSize;
    BOOL bVisible;
} CONSOLE_CURSOR_INFO, *PCONSOLE_CURSOR_INFO;
typedef struct _CONSOLE_SCREEN_BUFFER_INFO {
    COORD dwSize, dwCursorPosition;
    WORD wAttributes;
    SMALL_RECT srWindow;
    COORD dwMaximumWindowSize;
} CONSOLE_SCREEN_BUFFER_INFO, *PCONSOLE_SCREEN_BUFFER_INFO;

#define STD_INPUT_HANDLE ((DWORD)-10)
#define STD_OUTPUT_HANDLE ((DWORD)-11)
#define STD_ERROR_HANDLE ((DWORD)-12)
#define INVALID_HANDLE_VALUE ((HANDLE)-1)
#define GENERIC_READ 0x80000000
#define GENERIC_WRITE 0x40000000

enum {
    FOREGROUND_BLUE = 1, FOREGROUND_GREEN = 2, FOREGROUND_RED = 4, FOREGROUND_INTENSITY = 8,
    BACKGROUND_BLUE = 16, BACKGROUND_GREEN = 32, BACKGROUND_RED = 64, BACKGROUND_INTENSITY = 128,
    COMMON_LVB_LEADING_BYTE = 0x100, COMMON_LVB_TRAILING_BYTE = 0x200,
    COMMON_LVB_GRID_HORIZONTAL = 0x400, COMMON_LVB_GRID_LVERTICAL = 0x800,
    COMMON_LVB_GRID_RVERTICAL = 0x1000, COMMON_LVB_REVERSE_VIDEO = 0x4000,
    COMMON_LVB_UNDERSCORE = 0x8000,

    FILE_SHARE_READ = 1, FILE_SHARE_WRITE = 2, FILE_SHARE_DELETE = 4,
    CP_ACP = 0, CP_OEMCP, CP_THREAD_ACP = 3, CP_UTF8 = 65001,
    WAIT_OBJECT_0 = 0, WAIT_TIMEOUT = 258,

    VK_LBUTTON = 1, VK_RBUTTON, VK_CANCEL, VK_MBUTTON, VK_XBUTTON1, VK_XBUTTON2,
    VK_BACK = 8, VK_TAB, VK_CLEAR = 12, VK_RETURN,
    VK_SHIFT = 16, VK_CONTROL, VK_MENU, VK_PAUSE, VK_CAPITAL, VK_ESCAPE = 27,
    VK_SPACE = 32, VK_PRIOR, VK_NEXT, VK_END, VK_HOME, VK_LEFT, VK_UP, VK_RIGHT, VK_DOWN,
    VK_SELECT, VK_PRINT, VK_EXECUTE, VK_SNAPSHOT, VK_INSERT, VK_DELETE, VK_HELP,
    VK_LWIN = 91, VK_RWIN, VK_APPS,
    VK_NUMPAD0 = 96, VK_NUMPAD1, VK_NUMPAD2, VK_NUMPAD3, VK_NUMPAD4, VK_NUMPAD5, VK_NUMPAD6,
    VK_NUMPAD7, VK_NUMPAD8, VK_NUMPAD9, VK_MULTIPLY, VK_ADD, VK_SEPARATOR, VK_SUBTRACT,
    VK_DECIMAL, VK_DIVIDE,
    VK_F1, VK_F2, VK_F3, VK_F4, VK_F5, VK_F6, VK_F7, VK_F8, VK_F9, VK_F10, VK_F11, VK_F12,
    VK_NUMLOCK = 144, VK_SCROLL,
    VK_LSHIFT = 160, VK_RSHIFT, VK_LCONTROL, VK_RCONTROL, VK_LMENU, VK_RMENU,
    VK_OEM_1 = 186, VK_OEM_PLUS, VK_OEM_COMMA, VK_OEM_MINUS, VK_OEM_PERIOD, VK_OEM_2, VK_OEM_3,
    VK_OEM_4 = 219, VK_OEM_5, VK_OEM_6, VK_OEM_7
};

#define MAKEINTRESOURCE(number) ((TCHAR *)(size_t)(WORD)(number))
#define MAKEINTRESOURCEA(number) ((char *)MAKEINTRESOURCE(number))
#define MAKEINTRESOURCEW(number) ((WCHAR *)MAKEINTRESOURCE(number))
#define LOBYTE(word) ((BYTE)(word))
#define HIBYTE(word) ((BYTE)((word) >> 8))
#define LOWORD(value) ((WORD)(value))
#define HIWORD(value) ((WORD)((value) >> 16))
#define RGB(red, green, blue) ((COLORREF)((BYTE)(red) | (BYTE)(green) << 8 | (BYTE)(blue) << 16))

typedef unsigned char byte;
