/* The functions of windows.h that most console programs use. The others are in the parts.
 *
 * A function that takes text is written under its plain name, for narrow text. A call that passes
 * wide text goes to the function of the same name with a W. */
#pragma once
#pragma modern
#include <_wintypes.h>
#include <conio.h>
#include <errno.h>
#include <process.h>
#include <time.h>
#include <wchar.h>

DWORD __last_error;
DWORD GetLastError(void) { return __last_error; }
void SetLastError(DWORD error) { __last_error = error; }
BOOL __fail(DWORD error) { return __last_error = error, FALSE; }

HANDLE GetStdHandle(DWORD which);
BOOL GetConsoleScreenBufferInfo(HANDLE buffer, CONSOLE_SCREEN_BUFFER_INFO *info);
BOOL SetConsoleScreenBufferSize(HANDLE buffer, COORD size);
BOOL SetConsoleWindowInfo(HANDLE buffer, BOOL absolute, const SMALL_RECT *area);
BOOL SetConsoleCursorPosition(HANDLE buffer, COORD at);
BOOL GetConsoleCursorInfo(HANDLE buffer, CONSOLE_CURSOR_INFO *info);
BOOL SetConsoleCursorInfo(HANDLE buffer, const CONSOLE_CURSOR_INFO *info);
BOOL SetConsoleTextAttribute(HANDLE buffer, WORD attribute);
SHORT GetAsyncKeyState(int key), GetKeyState(int key);

BOOL Beep(DWORD hertz, DWORD milliseconds);
DWORD GetTickCount(void), timeGetTime(void);
ULONGLONG GetTickCount64(void);

void ExitProcess(UINT status) { exit(status); }
void ZeroMemory(void *to, size_t size) { memset(to, 0, size); }
void FillMemory(void *to, size_t size, int fill) { memset(to, fill, size); }
void CopyMemory(void *to, const void *from, size_t size) { memmove(to, from, size); }
void MoveMemory(void *to, const void *from, size_t size) { memmove(to, from, size); }
#ifdef __cplusplus
#include <_minmax.h>
#endif

#pragma offer "win32/begin_thread.h"
#pragma offer "win32/buffers.h"
#pragma offer "win32/console.h"
#pragma offer "win32/dialogs.h"
#pragma offer "win32/errors.h"
#pragma offer "win32/files.h"
#pragma offer "win32/folders.h"
#pragma offer "win32/fonts.h"
#pragma offer "win32/input.h"
#pragma offer "win32/memory.h"
#pragma offer "win32/profile.h"
#pragma offer "win32/programs.h"
#pragma offer "win32/sound.h"
#pragma offer "win32/tchar.h"
#pragma offer "win32/text.h"
#pragma offer "win32/threads.h"
#pragma offer "win32/time.h"
#pragma offer "win32/window.h"
#include <win32/common_words.h>
