/* The functions of windows.h that console programs use. */
HANDLE GetStdHandle(DWORD which);
HANDLE CreateConsoleScreenBuffer(DWORD access, DWORD sharing, const void *security, DWORD flags,
                                 void *reserved);
BOOL SetConsoleActiveScreenBuffer(HANDLE buffer);
BOOL GetConsoleScreenBufferInfo(HANDLE buffer, CONSOLE_SCREEN_BUFFER_INFO *info);
BOOL SetConsoleScreenBufferSize(HANDLE buffer, COORD size);
BOOL SetConsoleWindowInfo(HANDLE buffer, BOOL absolute, const SMALL_RECT *area);
COORD GetLargestConsoleWindowSize(HANDLE buffer);
BOOL SetConsoleCursorPosition(HANDLE buffer, COORD at);
BOOL GetConsoleCursorInfo(HANDLE buffer, CONSOLE_CURSOR_INFO *info);
BOOL SetConsoleCursorInfo(HANDLE buffer, const CONSOLE_CURSOR_INFO *info);
BOOL SetConsoleTextAttribute(HANDLE buffer, WORD attribute);
BOOL GetConsoleMode(HANDLE handle, DWORD *mode);
BOOL SetConsoleMode(HANDLE handle, DWORD mode);

BOOL FillConsoleOutputCharacterA(HANDLE buffer, int fill, DWORD count, COORD at, DWORD *done);
BOOL FillConsoleOutputCharacterW(HANDLE buffer, WCHAR fill, DWORD count, COORD at, DWORD *done);
BOOL FillConsoleOutputAttribute(HANDLE buffer, WORD fill, DWORD count, COORD at, DWORD *done);
BOOL WriteConsoleOutputAttribute(HANDLE buffer, const WORD *attributes, DWORD count, COORD at,
                                 DWORD *done);
BOOL ReadConsoleOutputAttribute(HANDLE buffer, WORD *attributes, DWORD count, COORD at,
                                DWORD *done);
BOOL WriteConsoleOutputA(HANDLE buffer, const CHAR_INFO *cells, COORD size, COORD from,
                         SMALL_RECT *area);
BOOL WriteConsoleOutputW(HANDLE buffer, const CHAR_INFO *cells, COORD size, COORD from,
                         SMALL_RECT *area);
BOOL ReadConsoleOutput(HANDLE buffer, CHAR_INFO *cells, COORD size, COORD to, SMALL_RECT *area);
BOOL ScrollConsoleScreenBuffer(HANDLE buffer, const SMALL_RECT *area, const SMALL_RECT *clip,
                               COORD to, const CHAR_INFO *fill);
#define FillConsoleOutputCharacter FillConsoleOutputCharacterA
#define WriteConsoleOutput WriteConsoleOutputA
#define ReadConsoleOutputA ReadConsoleOutput

/* A project's settings chose between the A and W forms. Here the type of the text does. */
BOOL ts_write_console(HANDLE buffer, size_t unit, const void *text, DWORD count, DWORD *done);
BOOL ts_write_characters(HANDLE buffer, size_t unit, const void *text, DWORD count, COORD at,
                         DWORD *done);
BOOL ts_read_characters(HANDLE buffer, size_t unit, void *text, DWORD count, COORD at, DWORD *done);
BOOL ts_set_title(size_t unit, const void *title);
int ts_message_box(size_t unit, const void *text, UINT style);
#define WriteConsole(buffer, text, count, done, reserved) \
    ts_write_console(buffer, sizeof *(text), text, count, done)
#define WriteConsoleOutputCharacter(buffer, text, ...) \
    ts_write_characters(buffer, sizeof *(text), text, __VA_ARGS__)
#define ReadConsoleOutputCharacter(buffer, text, ...) \
    ts_read_characters(buffer, sizeof *(text), text, __VA_ARGS__)
#define SetConsoleTitle(title) ts_set_title(sizeof *(title), title)
#define MessageBox(owner, text, caption, style) ts_message_box(sizeof *(text), text, style)
#define WriteConsoleA WriteConsole
#define WriteConsoleW WriteConsole
#define WriteConsoleOutputCharacterA WriteConsoleOutputCharacter
#define WriteConsoleOutputCharacterW WriteConsoleOutputCharacter
#define ReadConsoleOutputCharacterA ReadConsoleOutputCharacter
#define ReadConsoleOutputCharacterW ReadConsoleOutputCharacter
#define SetConsoleTitleA SetConsoleTitle
#define SetConsoleTitleW SetConsoleTitle
#define MessageBoxA MessageBox
#define MessageBoxW MessageBox

SHORT GetAsyncKeyState(int key);
BOOL ReadConsoleInput(HANDLE input, INPUT_RECORD *events, DWORD room, DWORD *count);
BOOL PeekConsoleInput(HANDLE input, INPUT_RECORD *events, DWORD room, DWORD *count);
BOOL GetNumberOfConsoleInputEvents(HANDLE input, DWORD *count);
BOOL FlushConsoleInputBuffer(HANDLE input);
#define GetKeyState GetAsyncKeyState
#define ReadConsoleInputA ReadConsoleInput
#define ReadConsoleInputW ReadConsoleInput

BOOL Beep(DWORD hertz, DWORD milliseconds);
DWORD GetTickCount(void);
BOOL QueryPerformanceCounter(LARGE_INTEGER *count);
BOOL QueryPerformanceFrequency(LARGE_INTEGER *per_second);
void GetLocalTime(SYSTEMTIME *now);
void GetSystemTime(SYSTEMTIME *now);
#define GetTickCount64 GetTickCount
#define GetCurrentTime GetTickCount
#define timeGetTime GetTickCount

DWORD WaitForSingleObject(HANDLE object, DWORD milliseconds);
HANDLE ts_create_mutex(void);
#define CreateThread(security, stack, run, argument, flags, id) \
    ((HANDLE)ts_start_task((void *(*)(void *))(run), (void *)(argument)))
#define _beginthreadex(...) ((uintptr_t)CreateThread(__VA_ARGS__))
#define _beginthread(run, stack, argument) _beginthreadex(NULL, stack, run, argument, 0, NULL)
#define _endthread() ts_end_task()
#define _endthreadex(code) ts_end_task()
#define ExitThread(code) ts_end_task()
#define CreateMutex(security, owned, name) ts_create_mutex()
#define ReleaseMutex(lock) (ts_unlock(lock) == 0)
#define EnterCriticalSection ts_lock
#define LeaveCriticalSection ts_unlock
#define ExitProcess exit

#define ZeroMemory(block, size) memset(block, 0, size)
#define CopyMemory memcpy
#define DeleteFile(path) (remove(path) == 0)
#define CreateDirectory(path, security) (ts_mkdir(path) == 0)
#define WinExec(...) ts_refuse_program()
#define ShellExecute(...) ts_refuse_program()
#define ShellExecuteA ShellExecute
#define lstrcat strcat
#define lstrcmp strcmp
#define lstrcpy strcpy
#define lstrlen strlen
#define wsprintfA sprintf
#define wsprintfW(to, ...) swprintf(to, 1024, __VA_ARGS__)
#ifndef __cplusplus
#define wsprintf sprintf
#define swprintf_s swprintf
#endif
#define _stprintf sprintf
#define _tcscpy strcpy
#define _tcslen strlen
#define _tprintf printf
#define TS_SECOND(first, second, ...) second
#define wcscpy_s(to, ...) (wcscpy(to, TS_SECOND(__VA_ARGS__, __VA_ARGS__, 0)), 0)

/* Sound files, fonts and the window's frame: accepted, with no effect. */
BOOL ts_accept(int unused, ...);
HWND GetConsoleWindow(void);
BOOL GetWindowRect(HWND window, RECT *area);
BOOL GetCursorPos(POINT *at);
int GetSystemMetrics(int which);
#define GetClientRect GetWindowRect
#define GetForegroundWindow GetConsoleWindow
#define GetDesktopWindow GetConsoleWindow
#define FindWindow(kind, title) GetConsoleWindow()
#define FindWindowA FindWindow
#define GetSystemMenu(window, revert) GetConsoleWindow()
#define GetLastError() 0
#define GetConsoleOutputCP() 437
#define AllocConsole() ts_accept(0)
#define CloseHandle(...) ts_accept(0, __VA_ARGS__)
#define DeleteCriticalSection(...) ts_accept(0, __VA_ARGS__)
#define DeleteMenu(...) ts_accept(0, __VA_ARGS__)
#define DrawMenuBar(...) ts_accept(0, __VA_ARGS__)
#define EnableMenuItem(...) ts_accept(0, __VA_ARGS__)
#define GetCurrentConsoleFontEx(...) ts_accept(0, __VA_ARGS__)
#define GetWindowLong(...) ts_accept(0, __VA_ARGS__)
#define GetWindowLongPtr GetWindowLong
#define GetWindowLongPtrA GetWindowLong
#define InitializeCriticalSection(...) ts_accept(0, __VA_ARGS__)
#define MessageBeep(...) ts_accept(0, __VA_ARGS__)
#define MoveWindow(...) ts_accept(0, __VA_ARGS__)
#define RemoveMenu(...) ts_accept(0, __VA_ARGS__)
#define ScreenToClient(...) ts_accept(0, __VA_ARGS__)
#define SetConsoleCP(...) ts_accept(0, __VA_ARGS__)
#define SetConsoleCtrlHandler(...) ts_accept(0, __VA_ARGS__)
#define SetConsoleDisplayMode(...) ts_accept(0, __VA_ARGS__)
#define SetConsoleOutputCP(...) ts_accept(0, __VA_ARGS__)
#define SetCurrentConsoleFontEx(...) ts_accept(0, __VA_ARGS__)
#define SetCursorPos(...) ts_accept(0, __VA_ARGS__)
#define SetForegroundWindow(...) ts_accept(0, __VA_ARGS__)
#define SetWindowText(window, title) SetConsoleTitle(title)
#define SetWindowTextA SetWindowText
#define SetWindowLong(...) ts_accept(0, __VA_ARGS__)
#define SetWindowLongPtr SetWindowLong
#define SetWindowLongPtrA SetWindowLong
#define SetWindowPos(...) ts_accept(0, __VA_ARGS__)
#define ShowCursor(...) ts_accept(0, __VA_ARGS__)
#define ShowScrollBar(...) ts_accept(0)
#define ShowWindow(...) ts_accept(0, __VA_ARGS__)
#define keybd_event(...) ts_accept(0, __VA_ARGS__)
#define timeBeginPeriod(...) (!ts_accept(0, __VA_ARGS__))
#define timeEndPeriod(...) (!ts_accept(0, __VA_ARGS__))
#define PlaySound(...) ts_accept(0)
#define PlaySoundA PlaySound
#define PlaySoundW PlaySound
#define sndPlaySound PlaySound
#define mciSendString(...) (!ts_accept(0))
#define mciSendStringA mciSendString
#define mciSendStringW mciSendString
