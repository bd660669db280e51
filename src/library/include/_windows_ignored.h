/* Sound files, fonts, code pages and the window's frame: accepted, with no effect. */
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
DWORD GetLastError(void) { return 0; }
UINT GetConsoleOutputCP(void) { return 437; }
#define FindWindowA FindWindow

/* Returns its first argument, once the others have been worked out. */
int __ignore(int result, ...) { return result; }
#define AllocConsole() __ignore(TRUE)
#define CloseHandle(...) __ignore(TRUE, __VA_ARGS__)
#define DeleteMenu(...) __ignore(TRUE, __VA_ARGS__)
#define DrawMenuBar(...) __ignore(TRUE, __VA_ARGS__)
#define EnableMenuItem(...) __ignore(TRUE, __VA_ARGS__)
#define GetCurrentConsoleFontEx(...) __ignore(TRUE, __VA_ARGS__)
#define GetWindowLong(...) __ignore(TRUE, __VA_ARGS__)
#define MessageBeep(...) __ignore(TRUE, __VA_ARGS__)
#define MoveWindow(...) __ignore(TRUE, __VA_ARGS__)
#define RemoveMenu(...) __ignore(TRUE, __VA_ARGS__)
#define ScreenToClient(...) __ignore(TRUE, __VA_ARGS__)
#define SetConsoleCP(...) __ignore(TRUE, __VA_ARGS__)
#define SetConsoleCtrlHandler(...) __ignore(TRUE, __VA_ARGS__)
#define SetConsoleDisplayMode(...) __ignore(TRUE, __VA_ARGS__)
#define SetConsoleOutputCP(...) __ignore(TRUE, __VA_ARGS__)
#define SetCurrentConsoleFontEx(...) __ignore(TRUE, __VA_ARGS__)
#define SetCursorPos(...) __ignore(TRUE, __VA_ARGS__)
#define SetForegroundWindow(...) __ignore(TRUE, __VA_ARGS__)
#define SetWindowLong(...) __ignore(TRUE, __VA_ARGS__)
#define SetWindowPos(...) __ignore(TRUE, __VA_ARGS__)
#define ShowCursor(...) __ignore(TRUE, __VA_ARGS__)
#define ShowScrollBar(...) __ignore(TRUE)
#define ShowWindow(...) __ignore(TRUE, __VA_ARGS__)
#define keybd_event(...) __ignore(TRUE, __VA_ARGS__)
#define timeBeginPeriod(...) __ignore(0, __VA_ARGS__)
#define timeEndPeriod(...) __ignore(0, __VA_ARGS__)
#define PlaySound(...) __ignore(TRUE)
#define mciSendString(...) __ignore(0)

#define GetWindowLongPtr GetWindowLong
#define GetWindowLongPtrA GetWindowLong
#define SetWindowLongPtr SetWindowLong
#define SetWindowLongPtrA SetWindowLong
#define PlaySoundA PlaySound
#define PlaySoundW PlaySound
#define sndPlaySound PlaySound
#define mciSendStringA mciSendString
#define mciSendStringW mciSendString
