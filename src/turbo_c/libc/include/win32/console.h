#pragma provides GetConsoleMode SetConsoleMode SetConsoleCP SetConsoleOutputCP GetConsoleCP
#pragma provides GetConsoleOutputCP GetLargestConsoleWindowSize SetConsoleTitle SetConsoleTitleA
#pragma provides SetConsoleTitleW GetConsoleTitle GetConsoleTitleA GetConsoleTitleW
#pragma provides GetConsoleScreenBufferInfoEx SetConsoleScreenBufferInfoEx
#pragma provides CONSOLE_SCREEN_BUFFER_INFOEX PCONSOLE_SCREEN_BUFFER_INFOEX
#pragma provides SetConsoleCtrlHandler PHANDLER_ROUTINE GenerateConsoleCtrlEvent CTRL_C_EVENT
#pragma provides AllocConsole AttachConsole FreeConsole SetStdHandle
#pragma provides SetConsoleDisplayMode GetConsoleDisplayMode ENABLE_VIRTUAL_TERMINAL_PROCESSING
/* The console's settings. */
#pragma once
#include <win32/errors.h>
#include <win32/fonts.h>

enum {
    ENABLE_PROCESSED_INPUT = 1, ENABLE_LINE_INPUT = 2, ENABLE_ECHO_INPUT = 4,
    ENABLE_WINDOW_INPUT = 8, ENABLE_MOUSE_INPUT = 16, ENABLE_INSERT_MODE = 32,
    ENABLE_QUICK_EDIT_MODE = 64, ENABLE_EXTENDED_FLAGS = 128, ENABLE_AUTO_POSITION = 256,
    ENABLE_PROCESSED_OUTPUT = 1, ENABLE_WRAP_AT_EOL_OUTPUT = 2, ENABLE_LVB_GRID_WORLDWIDE = 16
};
/* Programs test for these with `#ifndef`. */
#define ENABLE_VIRTUAL_TERMINAL_PROCESSING 0x0004
#define DISABLE_NEWLINE_AUTO_RETURN 0x0008
#define ENABLE_VIRTUAL_TERMINAL_INPUT 0x0200

DWORD __output_mode = ENABLE_PROCESSED_OUTPUT | ENABLE_WRAP_AT_EOL_OUTPUT, __input_mode(void);
BOOL __set_input_mode(DWORD mode), __set_output_mode(DWORD mode);
BOOL GetConsoleMode(HANDLE handle, DWORD *mode) {
    *mode = handle == GetStdHandle(STD_INPUT_HANDLE) ? __input_mode() : __output_mode;
    return TRUE;
}
BOOL SetConsoleMode(HANDLE handle, DWORD mode) {
    if (handle == GetStdHandle(STD_INPUT_HANDLE)) return __set_input_mode(mode);
    /* Programs often give the flags of input here, which Windows refuses. */
    return mode < 32 ? __set_output_mode(__output_mode = mode) : __fail(ERROR_INVALID_PARAMETER);
}

/* The code page in use is settled from the sources, these calls included, before they run. */
UINT __input_page, __output_page, __code_page(void);
BOOL SetConsoleCP(UINT page) { return __input_page = page, TRUE; }
BOOL SetConsoleOutputCP(UINT page) { return __output_page = page, TRUE; }
UINT GetConsoleCP(void) { return __input_page ? __input_page : __code_page(); }
UINT GetConsoleOutputCP(void) { return __output_page ? __output_page : __code_page(); }

COORD GetLargestConsoleWindowSize(HANDLE buffer) {
    COORD size = {200, 60};
    return size;
}

char __title[256] = "Console";
BOOL __set_title(int is_wide, const void *title);
BOOL SetConsoleTitle(const char *title) {
    snprintf(__title, sizeof __title, "%s", title);
    return __set_title(FALSE, title);
}
BOOL SetConsoleTitleW(const WCHAR *title) {
    snprintf(__title, sizeof __title, "%ls", title);
    return __set_title(TRUE, title);
}
DWORD GetConsoleTitle(char *to, DWORD room) { return snprintf(to, room, "%s", __title); }
DWORD GetConsoleTitleW(WCHAR *to, DWORD room) {
    swprintf(to, room, L"%hs", __title);
    return mbstowcs(NULL, __title, 0);
}
#define SetConsoleTitleA SetConsoleTitle
#define GetConsoleTitleA GetConsoleTitle

typedef struct _CONSOLE_SCREEN_BUFFER_INFOEX {
    ULONG cbSize;
    COORD dwSize, dwCursorPosition;
    WORD wAttributes;
    SMALL_RECT srWindow;
    COORD dwMaximumWindowSize;
    WORD wPopupAttributes;
    BOOL bFullscreenSupported;
    COLORREF ColorTable[16];
} CONSOLE_SCREEN_BUFFER_INFOEX, *PCONSOLE_SCREEN_BUFFER_INFOEX;
void __get_colors(COLORREF *table), __set_colors(const COLORREF *table);

BOOL GetConsoleScreenBufferInfoEx(HANDLE buffer, CONSOLE_SCREEN_BUFFER_INFOEX *info) {
    if (info->cbSize != sizeof *info) return __fail(ERROR_INVALID_PARAMETER);
    info->wPopupAttributes = 0xF5;
    info->bFullscreenSupported = FALSE;
    __get_colors(info->ColorTable);
    return GetConsoleScreenBufferInfo(buffer, (CONSOLE_SCREEN_BUFFER_INFO *)&info->dwSize);
}
BOOL SetConsoleScreenBufferInfoEx(HANDLE buffer, const CONSOLE_SCREEN_BUFFER_INFOEX *info) {
    CONSOLE_SCREEN_BUFFER_INFO old;
    if (info->cbSize != sizeof *info || !GetConsoleScreenBufferInfo(buffer, &old))
        return __fail(ERROR_INVALID_PARAMETER);
    if (memcmp(&old.dwSize, &info->dwSize, sizeof(COORD)) != 0)
        SetConsoleScreenBufferSize(buffer, info->dwSize);
    __set_colors(info->ColorTable);
    return SetConsoleTextAttribute(buffer, info->wAttributes);
}

enum { CTRL_C_EVENT, CTRL_BREAK_EVENT, CTRL_CLOSE_EVENT, CTRL_LOGOFF_EVENT = 5, CTRL_SHUTDOWN_EVENT };
typedef BOOL (*PHANDLER_ROUTINE)(DWORD event);
void __set_handler(int number, void far *handler);
/* The last to be added is asked first. NULL stands for ignoring the key. */
PHANDLER_ROUTINE __control_handlers[16];
int __control_handler_count;
BOOL GenerateConsoleCtrlEvent(DWORD event, DWORD group) {
    for (int i = __control_handler_count; i-- > 0;)
        if (!__control_handlers[i] || __control_handlers[i](event)) return TRUE;
    _exit(1);
    return FALSE;
}
void __on_control_event(void) { GenerateConsoleCtrlEvent(CTRL_C_EVENT, 0); }
BOOL SetConsoleCtrlHandler(PHANDLER_ROUTINE handler, BOOL adds) {
    int kept = 0;
    for (int i = 0; i < __control_handler_count; i++)
        if (__control_handlers[i] != handler) __control_handlers[kept++] = __control_handlers[i];
    if (adds && kept == 16) return FALSE;
    if (adds) __control_handlers[kept++] = handler;
    __control_handler_count = kept;
    __set_handler(0x23, kept ? (void far *)__on_control_event : NULL);
    return TRUE;
}

/* As on Windows, a program that has a console gets no other. */
#define ATTACH_PARENT_PROCESS ((DWORD)-1)
BOOL AllocConsole(void) { return __fail(ERROR_ACCESS_DENIED); }
BOOL AttachConsole(DWORD process) { return __fail(ERROR_ACCESS_DENIED); }
BOOL FreeConsole(void) { return __refuse("FreeConsole", "fails, since a program keeps its console"); }
BOOL SetStdHandle(DWORD which, HANDLE handle) {
    return handle == GetStdHandle(which) || __refuse("SetStdHandle", "fails, since the standard handles are fixed");
}

/* The full screen is the user's to choose. */
enum { CONSOLE_FULLSCREEN_MODE = 1, CONSOLE_WINDOWED_MODE, CONSOLE_FULLSCREEN = 1 };
BOOL SetConsoleDisplayMode(HANDLE buffer, DWORD mode, COORD *size) {
    CONSOLE_SCREEN_BUFFER_INFO info;
    if (!GetConsoleScreenBufferInfo(buffer, &info)) return __fail(ERROR_INVALID_HANDLE);
    if (size) *size = info.dwSize;
    return mode != CONSOLE_FULLSCREEN_MODE || __fill_desktop();
}
BOOL GetConsoleDisplayMode(DWORD *mode) { return *mode = 0, TRUE; }
