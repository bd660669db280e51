/* The functions of windows.h that console programs use. */
#pragma once
#pragma modern
#include <_wintypes.h>
#include <conio.h>
#include <errno.h>
#include <process.h>
#include <time.h>
#include <wchar.h>
#include <_windows_ignored.h>

HANDLE GetStdHandle(DWORD which);
HANDLE CreateConsoleScreenBuffer(DWORD access, DWORD sharing, const void *security, DWORD flags,
                                 void *reserved);
BOOL SetConsoleActiveScreenBuffer(HANDLE buffer);
BOOL GetConsoleScreenBufferInfo(HANDLE buffer, CONSOLE_SCREEN_BUFFER_INFO *info);
BOOL SetConsoleScreenBufferSize(HANDLE buffer, COORD size);
BOOL SetConsoleWindowInfo(HANDLE buffer, BOOL absolute, const SMALL_RECT *area);
BOOL SetConsoleCursorPosition(HANDLE buffer, COORD at);
BOOL GetConsoleCursorInfo(HANDLE buffer, CONSOLE_CURSOR_INFO *info);
BOOL SetConsoleCursorInfo(HANDLE buffer, const CONSOLE_CURSOR_INFO *info);
BOOL SetConsoleTextAttribute(HANDLE buffer, WORD attribute);

DWORD __output_mode = ENABLE_PROCESSED_OUTPUT | ENABLE_WRAP_AT_EOL_OUTPUT, __input_mode(void);
BOOL __set_input_mode(DWORD mode), __set_output_mode(DWORD mode);
BOOL GetConsoleMode(HANDLE handle, DWORD *mode) {
    *mode = handle == GetStdHandle(STD_INPUT_HANDLE) ? __input_mode() : __output_mode;
    return TRUE;
}
BOOL SetConsoleMode(HANDLE handle, DWORD mode) {
    if (handle == GetStdHandle(STD_INPUT_HANDLE)) return __set_input_mode(mode);
    /* Programs often give the flags of input here, which Windows refuses. */
    return mode < 32 && __set_output_mode(__output_mode = mode);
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

BOOL FillConsoleOutputCharacter(HANDLE buffer, int fill, DWORD count, COORD at, DWORD *done);
BOOL FillConsoleOutputCharacterA(HANDLE buffer, int fill, DWORD count, COORD at, DWORD *done);
BOOL FillConsoleOutputCharacterW(HANDLE buffer, WCHAR fill, DWORD count, COORD at, DWORD *done);
BOOL FillConsoleOutputAttribute(HANDLE buffer, WORD fill, DWORD count, COORD at, DWORD *done);
BOOL WriteConsoleOutputAttribute(HANDLE buffer, const WORD *from, DWORD count, COORD at,
                                 DWORD *done);
BOOL ReadConsoleOutputAttribute(HANDLE buffer, WORD *to, DWORD count, COORD at, DWORD *done);
BOOL WriteConsoleOutputA(HANDLE buffer, const CHAR_INFO *cells, COORD size, COORD from,
                         SMALL_RECT *area);
BOOL WriteConsoleOutputW(HANDLE buffer, const CHAR_INFO *cells, COORD size, COORD from,
                         SMALL_RECT *area);
BOOL ReadConsoleOutputA(HANDLE buffer, CHAR_INFO *cells, COORD size, COORD to, SMALL_RECT *area);
BOOL ReadConsoleOutputW(HANDLE buffer, CHAR_INFO *cells, COORD size, COORD to, SMALL_RECT *area);
BOOL ScrollConsoleScreenBuffer(HANDLE buffer, const SMALL_RECT *area, const SMALL_RECT *clip,
                               COORD to, const CHAR_INFO *fill);
#define WriteConsoleOutput WriteConsoleOutputA
#define ReadConsoleOutput ReadConsoleOutputA
#define ScrollConsoleScreenBufferA ScrollConsoleScreenBuffer

/* A project's settings chose between the A and W forms. Here the type of the text does: `unit` is
 * the size of one of its characters. */
BOOL __write_console(HANDLE buffer, int unit, const void *text, DWORD count, DWORD *done);
BOOL __write_characters(HANDLE buffer, int unit, const void *text, DWORD count, COORD at,
                        DWORD *done);
BOOL __read_characters(HANDLE buffer, int unit, void *text, DWORD count, COORD at, DWORD *done);
BOOL __set_title(int unit, const void *title);
#define WriteConsole(buffer, text, count, done, reserved) \
    __write_console(buffer, sizeof *(text), text, count, done)
#define WriteConsoleOutputCharacter(buffer, text, ...) \
    __write_characters(buffer, sizeof *(text), text, __VA_ARGS__)
#define ReadConsoleOutputCharacter(buffer, text, ...) \
    __read_characters(buffer, sizeof *(text), text, __VA_ARGS__)
#define SetConsoleTitle(title) __set_title(sizeof *(title), title)
#define SetWindowText(window, title) SetConsoleTitle(title)
#define MessageBox(owner, text, caption, style) __message_box(sizeof *(text), text, style)
#define WriteConsoleA WriteConsole
#define WriteConsoleW WriteConsole
#define WriteConsoleOutputCharacterA WriteConsoleOutputCharacter
#define WriteConsoleOutputCharacterW WriteConsoleOutputCharacter
#define ReadConsoleOutputCharacterA ReadConsoleOutputCharacter
#define ReadConsoleOutputCharacterW ReadConsoleOutputCharacter
#define SetConsoleTitleA SetConsoleTitle
#define SetConsoleTitleW SetConsoleTitle
#define SetWindowTextA SetWindowText
#define MessageBoxA MessageBox
#define MessageBoxW MessageBox

/* There are no dialogs, so the text is printed, and a key answers. */
int __message_box(int unit, const void *text, UINT style) {
    int buttons = style & 0x0F, key, agreed;
    int asks = buttons == MB_YESNO || buttons == MB_YESNOCANCEL;
    printf(unit == 1 ? "%s" : "%ls", text);
    printf(asks ? " [Y/N]" : buttons == MB_OK ? " [Enter]" : " [Enter/Esc]");
    do key = tolower(getch());
    while (key != '\r' && key != 0x1B && !(asks && (key == 'y' || key == 'n')));
    putchar('\n');
    agreed = key == '\r' || key == 'y';
    if (asks) return agreed ? IDYES : IDNO;
    if (buttons == MB_OK) return IDOK;
    return !agreed ? IDCANCEL : buttons == MB_RETRYCANCEL ? IDRETRY : IDOK;
}

SHORT GetAsyncKeyState(int key), GetKeyState(int key);
BOOL ReadConsoleInput(HANDLE input, INPUT_RECORD *events, DWORD room, DWORD *count);
BOOL PeekConsoleInput(HANDLE input, INPUT_RECORD *events, DWORD room, DWORD *count);
BOOL GetNumberOfConsoleInputEvents(HANDLE input, DWORD *count);
BOOL FlushConsoleInputBuffer(HANDLE input);
BOOL GetCursorPos(POINT *at), SetCursorPos(int x, int y);
enum { KEYEVENTF_EXTENDEDKEY = 1, KEYEVENTF_KEYUP };
void keybd_event(BYTE key, BYTE scan, DWORD flags, DWORD_PTR extra);

enum { CTRL_C_EVENT, CTRL_BREAK_EVENT, CTRL_CLOSE_EVENT, CTRL_LOGOFF_EVENT = 5, CTRL_SHUTDOWN_EVENT };
typedef BOOL (*PHANDLER_ROUTINE)(DWORD event);
void __set_handler(int number, void far *handler);
/* The last to be added is asked first. NULL stands for ignoring the key. */
PHANDLER_ROUTINE __control_handlers[16];
int __control_handler_count;
void __on_control_event(void) {
    for (int i = __control_handler_count; i-- > 0;)
        if (!__control_handlers[i] || __control_handlers[i](CTRL_C_EVENT)) return;
    _exit(1);
}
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
#define ReadConsoleInputA ReadConsoleInput
#define ReadConsoleInputW ReadConsoleInput
#define PeekConsoleInputA PeekConsoleInput
#define PeekConsoleInputW PeekConsoleInput

BOOL Beep(DWORD hertz, DWORD milliseconds);
BOOL MessageBeep(UINT kind) { return putch('\a'), TRUE; }
DWORD GetTickCount(void), timeGetTime(void);
ULONGLONG GetTickCount64(void);
void GetSystemTime(SYSTEMTIME *now);
DWORD GetCurrentTime(void) { return GetTickCount(); }
BOOL QueryPerformanceFrequency(LARGE_INTEGER *per_second) {
    return per_second->QuadPart = 1000000, TRUE;
}
BOOL QueryPerformanceCounter(LARGE_INTEGER *count) {
    return count->QuadPart = GetTickCount64() * 1000, TRUE;
}

void ExitProcess(UINT status) { exit(status); }
void ZeroMemory(void *to, size_t size) { memset(to, 0, size); }
void FillMemory(void *to, size_t size, int fill) { memset(to, fill, size); }
void CopyMemory(void *to, const void *from, size_t size) { memmove(to, from, size); }

enum { ERROR_SUCCESS, ERROR_FILE_NOT_FOUND = 2, ERROR_PATH_NOT_FOUND, ERROR_ACCESS_DENIED = 5 };
enum { ERROR_ALREADY_EXISTS = 183 };
DWORD __last_error;
DWORD GetLastError(void) { return __last_error; }
void SetLastError(DWORD error) { __last_error = error; }
/* The result of a call on a file, from that of C's. */
BOOL __has_succeeded(int status, DWORD not_found) {
    if (status == 0) return TRUE;
    __last_error = errno == ENOENT ? not_found : errno == EEXIST ? ERROR_ALREADY_EXISTS : ERROR_ACCESS_DENIED;
    return FALSE;
}
BOOL DeleteFile(const char *path) { return __has_succeeded(remove(path), ERROR_FILE_NOT_FOUND); }
BOOL CreateDirectory(const char *path, const void *security) {
    return __has_succeeded(_mkdir(path), ERROR_PATH_NOT_FOUND);
}
#define DeleteFileA DeleteFile
#define CreateDirectoryA CreateDirectory
#define WinExec(...) __refuse_program("WinExec")
#define ShellExecute(...) __refuse_program("ShellExecute")
#define ShellExecuteA ShellExecute

#define lstrcat strcat
#define lstrcmp strcmp
#define lstrcpy strcpy
#define lstrlen strlen
/* Windows writes at most 1024 characters, narrow or wide. */
int wsprintfA(char *to, const char *format, ...) { return vsnprintf(to, 1024, format, ...); }
int wsprintfW(wchar_t *to, const wchar_t *format, ...) { return vswprintf(to, 1024, format, ...); }
int wsprintf(char *to, const char *format, ...) { return vsnprintf(to, 1024, format, ...); }
#ifdef __cplusplus
#include <_minmax.h>
int wsprintf(wchar_t *to, const wchar_t *format, ...) { return vswprintf(to, 1024, format, ...); }
#endif
#include <tchar.h>

#pragma offer "win32/threads.h"
#pragma offer "win32/begin_thread.h"
