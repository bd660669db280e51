#pragma provides GetMessage GetMessageA GetMessageW PeekMessage PeekMessageA PeekMessageW
#pragma provides SendMessage SendMessageA SendMessageW PostMessage PostMessageA PostMessageW
#pragma provides PostThreadMessage PostThreadMessageA PostThreadMessageW PostQuitMessage
#pragma provides SetWindowsHookEx SetWindowsHookExA SetWindowsHookExW HHOOK SetTimer KillTimer
#pragma provides MSG WM_KEYDOWN WM_KEYUP WM_LBUTTONDOWN WHEEL_DELTA
/* The queue of messages, with timers, and hooks on the keyboard and the mouse. All the program's
 * threads share it. A hook takes the console's input while the program asks for messages. */
#pragma once
#include <win32/mouse_messages.h>
#include <win32/send_input.h>
#include <win32/window.h>

enum {
    WM_NULL, WM_DESTROY = 2, WM_PAINT = 15, WM_CLOSE, WM_QUIT = 18, WM_INPUTLANGCHANGEREQUEST = 0x50,
    WM_SETICON = 0x80, WM_NCLBUTTONDOWN = 0xA1, HTCAPTION = 2,
    WM_KEYDOWN = 0x100, WM_KEYUP, WM_CHAR, WM_SYSKEYDOWN = 0x104, WM_SYSKEYUP,
    WM_COMMAND = 0x111, WM_SYSCOMMAND, WM_TIMER, WM_USER = 0x400, WM_APP = 0x8000, WHEEL_DELTA = 120,
    PM_NOREMOVE = 0, PM_REMOVE, HC_ACTION = 0, WH_KEYBOARD = 2, WH_MOUSE = 7, WH_KEYBOARD_LL = 13,
    WH_MOUSE_LL, LLKHF_EXTENDED = 1, LLKHF_INJECTED = 16, LLKHF_ALTDOWN = 32, LLKHF_UP = 128,
    LLMHF_INJECTED = 1
};
#define GET_WHEEL_DELTA_WPARAM(value) ((short)HIWORD(value))

typedef struct tagMSG {
    HWND hwnd;
    UINT message;
    WPARAM wParam;
    LPARAM lParam;
    DWORD time;
    POINT pt;
} MSG, *PMSG, *LPMSG;
typedef struct tagKBDLLHOOKSTRUCT {
    DWORD vkCode, scanCode, flags, time;
    ULONG_PTR dwExtraInfo;
} KBDLLHOOKSTRUCT, *PKBDLLHOOKSTRUCT, *LPKBDLLHOOKSTRUCT;
typedef struct tagMSLLHOOKSTRUCT {
    POINT pt;
    DWORD mouseData, flags, time;
    ULONG_PTR dwExtraInfo;
} MSLLHOOKSTRUCT, *PMSLLHOOKSTRUCT, *LPMSLLHOOKSTRUCT;
typedef LRESULT (*HOOKPROC)(int code, WPARAM message, LPARAM details);
typedef void (*TIMERPROC)(HWND window, UINT message, UINT_PTR timer, DWORD time);
typedef HANDLE HHOOK;

HOOKPROC __keyboard_hook, __mouse_hook;
HHOOK SetWindowsHookEx(int kind, HOOKPROC hook, HINSTANCE module, DWORD thread) {
    HOOKPROC *place = kind == WH_KEYBOARD_LL ? &__keyboard_hook : &__mouse_hook;
    if ((kind != WH_KEYBOARD_LL && kind != WH_MOUSE_LL) || *place) {
        __refuse("SetWindowsHookEx", "fails: there is one WH_KEYBOARD_LL and one WH_MOUSE_LL");
        return NULL;
    }
    *place = hook;
    return place;
}
BOOL UnhookWindowsHookEx(HHOOK hook) {
    if (hook != &__keyboard_hook && hook != &__mouse_hook) return __fail(ERROR_INVALID_HANDLE);
    *(HOOKPROC *)hook = NULL;
    return TRUE;
}
LRESULT CallNextHookEx(HHOOK hook, int code, WPARAM message, LPARAM details) { return 0; }
#define SetWindowsHookExA SetWindowsHookEx
#define SetWindowsHookExW SetWindowsHookEx

void __call_mouse_hook(const MOUSE_EVENT_RECORD *event) {
    static UINT held;
    MSLLHOOKSTRUCT mouse = {{0, 0}, 0, 0, GetTickCount()};
    UINT message = WM_MOUSEMOVE;
    GetCursorPos(&mouse.pt);
    for (int button = 0; button < 3; button++)
        if ((held ^ event->dwButtonState) >> button & 1)
            message = WM_LBUTTONDOWN + 3 * button + (held >> button & 1);
    held = event->dwButtonState;
    if (event->dwEventFlags == MOUSE_WHEELED)
        message = WM_MOUSEWHEEL, mouse.mouseData = held & 0xFFFF0000;
    __mouse_hook(HC_ACTION, message, (LPARAM)&mouse);
}
void __call_hooks(void) {
    HANDLE input = GetStdHandle(STD_INPUT_HANDLE);
    INPUT_RECORD record;
    KEY_EVENT_RECORD *event = &record.Event.KeyEvent;
    DWORD count;
    while ((__keyboard_hook || __mouse_hook) && PeekConsoleInputA(input, &record, 1, &count) && count) {
        ReadConsoleInputA(input, &record, 1, &count);
        if (record.EventType == MOUSE_EVENT && __mouse_hook) __call_mouse_hook(&record.Event.MouseEvent);
        if (record.EventType == KEY_EVENT && __keyboard_hook) {
            KBDLLHOOKSTRUCT key = {event->wVirtualKeyCode, event->wVirtualScanCode, 0, GetTickCount()};
            if (!event->bKeyDown) key.flags = LLKHF_UP;
            __keyboard_hook(HC_ACTION, event->bKeyDown ? WM_KEYDOWN : WM_KEYUP, (LPARAM)&key);
        }
    }
}

enum { __MAX_TIMERS = 32, __MAX_MESSAGES = 64 };
/* A timer's number is its index. One with no interval is free. */
struct { DWORD interval, due; TIMERPROC handler; } __timers[__MAX_TIMERS];
BOOL __is_timer(UINT_PTR timer) { return timer < __MAX_TIMERS && __timers[timer].interval; }

UINT_PTR SetTimer(HWND window, UINT_PTR timer, UINT interval, TIMERPROC handler) {
    /* The console's window belongs to Windows. */
    if (window) return __fail(ERROR_ACCESS_DENIED);
    if (!__is_timer(timer))
        for (timer = 1; __is_timer(timer);) timer++;
    if (timer == __MAX_TIMERS) return __fail(ERROR_NOT_ENOUGH_MEMORY);
    __timers[timer].interval = __max(interval, 10);
    __timers[timer].due = GetTickCount() + __timers[timer].interval;
    __timers[timer].handler = handler;
    return timer;
}
BOOL KillTimer(HWND window, UINT_PTR timer) {
    if (!__is_timer(timer)) return __fail(ERROR_INVALID_PARAMETER);
    __timers[timer].interval = 0;
    return TRUE;
}

MSG __messages[__MAX_MESSAGES];
int __message_count;
BOOL PostThreadMessage(DWORD thread, UINT message, WPARAM first, LPARAM second) {
    MSG posted = {NULL, message, first, second, GetTickCount()};
    if (__message_count == __MAX_MESSAGES) return __fail(ERROR_NOT_ENOUGH_MEMORY);
    __messages[__message_count++] = posted;
    return TRUE;
}
void PostQuitMessage(int status) { PostThreadMessage(0, WM_QUIT, status, 0); }
#define PostThreadMessageA PostThreadMessage
#define PostThreadMessageW PostThreadMessage

void __post_due_timer(void) {
    DWORD now = GetTickCount();
    for (int timer = 1; timer < __MAX_TIMERS && __message_count == 0; timer++)
        if (__is_timer(timer) && now >= __timers[timer].due) {
            __timers[timer].due = now + __timers[timer].interval;
            PostThreadMessage(0, WM_TIMER, timer, (LPARAM)__timers[timer].handler);
        }
}
BOOL PeekMessage(MSG *to, HWND window, UINT lowest, UINT highest, UINT flags) {
    __call_hooks();
    __post_due_timer();
    for (MSG *next = __messages; next < __messages + __message_count; next++) {
        if (highest && next->message != WM_QUIT && (next->message < lowest || next->message > highest))
            continue;
        *to = *next;
        if (flags & PM_REMOVE)
            memmove(next, next + 1, (__messages + --__message_count - next) * sizeof *next);
        return TRUE;
    }
    return FALSE;
}
BOOL GetMessage(MSG *to, HWND window, UINT lowest, UINT highest) {
    while (!PeekMessage(to, window, lowest, highest, PM_REMOVE)) Sleep(1);
    return to->message != WM_QUIT;
}
BOOL TranslateMessage(const MSG *message) { return FALSE; }
LRESULT DispatchMessage(const MSG *message) {
    if (message->message == WM_TIMER && message->lParam)
        ((TIMERPROC)message->lParam)(NULL, WM_TIMER, message->wParam, GetTickCount());
    return 0;
}
#define PeekMessageA PeekMessage
#define PeekMessageW PeekMessage
#define GetMessageA GetMessage
#define GetMessageW GetMessage
#define DispatchMessageA DispatchMessage
#define DispatchMessageW DispatchMessage

/* The console's window closes, and takes keys. Its frame, icon and full screen only change looks. */
LRESULT SendMessage(HWND window, UINT message, WPARAM first, LPARAM second) {
    if (window != __CONSOLE_WINDOW) return __fail(ERROR_INVALID_HANDLE);
    if (message == WM_CLOSE || (message == WM_SYSCOMMAND && first == SC_CLOSE)) _exit(0);
    if (message == WM_SYSCOMMAND ? first == SC_MAXIMIZE : message == WM_SYSKEYDOWN) __fill_desktop();
    switch (message) {
    case WM_KEYDOWN: case WM_KEYUP: keybd_event(first, 0, message == WM_KEYUP ? 2 : 0, 0);
    case WM_SYSCOMMAND: case WM_SYSKEYDOWN: case WM_SYSKEYUP: case WM_SETICON:
    case WM_NCLBUTTONDOWN: case WM_INPUTLANGCHANGEREQUEST: return 0;
    default: return __refuse("SendMessage", "does nothing, since the window lacks this message");
    }
}
BOOL PostMessage(HWND window, UINT message, WPARAM first, LPARAM second) {
    if (!window) return PostThreadMessage(0, message, first, second);
    SendMessage(window, message, first, second);
    return window == __CONSOLE_WINDOW;
}
#define SendMessageA SendMessage
#define SendMessageW SendMessage
#define PostMessageA PostMessage
#define PostMessageW PostMessage
