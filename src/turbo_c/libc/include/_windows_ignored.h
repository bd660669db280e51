/* What is accepted, and has no effect: the window's frame and its font, which only change looks,
 * and sound files, which get a warning. */
#pragma once
#pragma modern
#include <_wintypes.h>
HWND GetConsoleWindow(void) { return (HWND)1; }
HWND GetForegroundWindow(void) { return GetConsoleWindow(); }
HWND GetDesktopWindow(void) { return GetConsoleWindow(); }
HWND FindWindow(const void *kind, const void *title) { return GetConsoleWindow(); }
HMENU GetSystemMenu(HWND window, BOOL revert) { return window; }
BOOL GetWindowRect(HWND window, RECT *area) {
    area->left = area->top = 0, area->right = 720, area->bottom = 400;
    return TRUE;
}
BOOL GetClientRect(HWND window, RECT *area) { return GetWindowRect(window, area); }
int GetSystemMetrics(int which) { return which == SM_CXSCREEN ? 1920 : 1080; }
BOOL GetCurrentConsoleFontEx(HANDLE buffer, BOOL largest, CONSOLE_FONT_INFOEX *font) {
    font->nFont = font->FontFamily = font->FaceName[0] = 0;
    font->dwFontSize.X = 9, font->dwFontSize.Y = 16;
    font->FontWeight = FW_NORMAL;
    return TRUE;
}
#define FindWindowA FindWindow

/* Returns its first argument, once the others have been worked out. */
int __ignore(int result, ...) { return result; }
#define AllocConsole() __ignore(TRUE)
#define CloseHandle(...) __ignore(TRUE, __VA_ARGS__)
#define DeleteMenu(...) __ignore(TRUE, __VA_ARGS__)
#define DrawMenuBar(...) __ignore(TRUE, __VA_ARGS__)
#define EnableMenuItem(...) __ignore(TRUE, __VA_ARGS__)
#define GetWindowLong(...) __ignore(TRUE, __VA_ARGS__)
#define MoveWindow(...) __ignore(TRUE, __VA_ARGS__)
#define RemoveMenu(...) __ignore(TRUE, __VA_ARGS__)
#define ScreenToClient(...) __ignore(TRUE, __VA_ARGS__)
#define SetConsoleDisplayMode(...) __ignore(TRUE, __VA_ARGS__)
#define SetCurrentConsoleFontEx(...) __ignore(TRUE, __VA_ARGS__)
#define SetForegroundWindow(...) __ignore(TRUE, __VA_ARGS__)
#define SetWindowLong(...) __ignore(TRUE, __VA_ARGS__)
#define SetWindowPos(...) __ignore(TRUE, __VA_ARGS__)
#define ShowCursor(...) __ignore(TRUE, __VA_ARGS__)
#define ShowScrollBar(...) __ignore(TRUE)
#define ShowWindow(...) __ignore(TRUE, __VA_ARGS__)
#define timeBeginPeriod(...) __ignore(0, __VA_ARGS__)
#define timeEndPeriod(...) __ignore(0, __VA_ARGS__)

int __play_nothing(const char *function, int result) {
    __warn(function, "plays nothing, since turbosnake has only the PC speaker");
    return result;
}
#define PlaySound(...) __play_nothing("PlaySound", TRUE)
#define mciSendString(...) __play_nothing("mciSendString", 0)

#define GetWindowLongPtr GetWindowLong
#define GetWindowLongPtrA GetWindowLong
#define SetWindowLongPtr SetWindowLong
#define SetWindowLongPtrA SetWindowLong
#define PlaySoundA PlaySound
#define PlaySoundW PlaySound
#define sndPlaySound PlaySound
#define mciSendStringA mciSendString
#define mciSendStringW mciSendString
