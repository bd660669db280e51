#pragma provides keybd_event mouse_event SendInput BlockInput
/* Input that a program makes up. It reaches only the program itself. */
#pragma once
#include <win32/input.h>

enum { KEYEVENTF_EXTENDEDKEY = 1, KEYEVENTF_KEYUP, KEYEVENTF_UNICODE = 4, KEYEVENTF_SCANCODE = 8 };
enum {
    MOUSEEVENTF_MOVE = 1, MOUSEEVENTF_LEFTDOWN = 2, MOUSEEVENTF_LEFTUP = 4,
    MOUSEEVENTF_RIGHTDOWN = 8, MOUSEEVENTF_RIGHTUP = 16, MOUSEEVENTF_MIDDLEDOWN = 32,
    MOUSEEVENTF_MIDDLEUP = 64, MOUSEEVENTF_WHEEL = 0x800, MOUSEEVENTF_ABSOLUTE = 0x8000
};
void __send_key(BYTE key, BYTE scan, DWORD flags);
void keybd_event(BYTE key, BYTE scan, DWORD flags, DWORD_PTR extra) {
    /* Programs press Alt+Enter or F11 to get the full screen. */
    if (key == VK_MENU || key == VK_F11) __fill_desktop();
    __send_key(key, scan, flags);
}
void mouse_event(DWORD flags, DWORD x, DWORD y, DWORD data, DWORD_PTR extra) {
    __warn("mouse_event", "does nothing, since only the user works the mouse");
}
BOOL BlockInput(BOOL blocks) { return __fail(ERROR_ACCESS_DENIED); }

enum { INPUT_MOUSE, INPUT_KEYBOARD };
typedef struct tagKEYBDINPUT { WORD wVk, wScan; DWORD dwFlags, time; ULONG_PTR dwExtraInfo; } KEYBDINPUT;
typedef struct tagMOUSEINPUT {
    LONG dx, dy;
    DWORD mouseData, dwFlags, time;
    ULONG_PTR dwExtraInfo;
} MOUSEINPUT;
typedef struct tagINPUT {
    DWORD type;
    union { MOUSEINPUT mi; KEYBDINPUT ki; };
} INPUT, *LPINPUT;

UINT SendInput(UINT count, INPUT *inputs, int size) {
    for (UINT i = 0; i < count; i++) {
        KEYBDINPUT *sent = &inputs[i].ki;
        UINT key = sent->wVk;
        if (inputs[i].type != INPUT_KEYBOARD) {
            __refuse("SendInput", "fails for the mouse, which only the user works");
            return i;
        }
        if (sent->dwFlags & KEYEVENTF_SCANCODE) key = __key_of_scan(sent->wScan);
        if (sent->dwFlags & KEYEVENTF_UNICODE) key = VkKeyScan(sent->wScan);
        keybd_event(key, 0, sent->dwFlags, 0);
    }
    return count;
}
