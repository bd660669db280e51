#pragma provides ReadConsoleInput ReadConsoleInputA ReadConsoleInputW PeekConsoleInput
#pragma provides PeekConsoleInputA PeekConsoleInputW GetNumberOfConsoleInputEvents
#pragma provides FlushConsoleInputBuffer ReadConsole ReadConsoleA ReadConsoleW INPUT_RECORD
#pragma provides PINPUT_RECORD KEY_EVENT_RECORD MOUSE_EVENT_RECORD GetCursorPos SetCursorPos
#pragma provides GetKeyboardState GetNumberOfConsoleMouseButtons MapVirtualKey MapVirtualKeyA
#pragma provides MapVirtualKeyW VkKeyScan VkKeyScanA VkKeyScanW GetDoubleClickTime
/* Keys and the mouse. */
#pragma once
#include <win32/console.h>
#include <win32/fonts.h>

enum {
    KEY_EVENT = 1, MOUSE_EVENT = 2, WINDOW_BUFFER_SIZE_EVENT = 4, MENU_EVENT = 8, FOCUS_EVENT = 16,
    FROM_LEFT_1ST_BUTTON_PRESSED = 1, RIGHTMOST_BUTTON_PRESSED = 2,
    FROM_LEFT_2ND_BUTTON_PRESSED = 4, FROM_LEFT_3RD_BUTTON_PRESSED = 8,
    FROM_LEFT_4TH_BUTTON_PRESSED = 16,
    MOUSE_MOVED = 1, DOUBLE_CLICK = 2, MOUSE_WHEELED = 4, MOUSE_HWHEELED = 8,
    RIGHT_ALT_PRESSED = 1, LEFT_ALT_PRESSED = 2, RIGHT_CTRL_PRESSED = 4, LEFT_CTRL_PRESSED = 8,
    SHIFT_PRESSED = 16, NUMLOCK_ON = 32, SCROLLLOCK_ON = 64, CAPSLOCK_ON = 128, ENHANCED_KEY = 256
};

/* The natives know these layouts, which are Windows' own in every model. */
typedef struct _KEY_EVENT_RECORD {
    BOOL bKeyDown;
    WORD wRepeatCount, wVirtualKeyCode, wVirtualScanCode;
    union { WORD UnicodeChar; CHAR AsciiChar; } uChar;
    UINT dwControlKeyState;
} KEY_EVENT_RECORD, *PKEY_EVENT_RECORD;
typedef struct _MOUSE_EVENT_RECORD {
    COORD dwMousePosition;
    UINT dwButtonState, dwControlKeyState, dwEventFlags;
} MOUSE_EVENT_RECORD, *PMOUSE_EVENT_RECORD;
typedef struct _WINDOW_BUFFER_SIZE_RECORD { COORD dwSize; } WINDOW_BUFFER_SIZE_RECORD;
typedef struct _MENU_EVENT_RECORD { UINT dwCommandId; } MENU_EVENT_RECORD;
typedef struct _FOCUS_EVENT_RECORD { BOOL bSetFocus; } FOCUS_EVENT_RECORD;
typedef struct _INPUT_RECORD {
    WORD EventType;
    union {
        KEY_EVENT_RECORD KeyEvent;
        MOUSE_EVENT_RECORD MouseEvent;
        WINDOW_BUFFER_SIZE_RECORD WindowBufferSizeEvent;
        MENU_EVENT_RECORD MenuEvent;
        FOCUS_EVENT_RECORD FocusEvent;
    } Event;
} INPUT_RECORD, *PINPUT_RECORD;

BOOL ReadConsoleInputA(HANDLE input, INPUT_RECORD *events, DWORD room, DWORD *count);
BOOL ReadConsoleInputW(HANDLE input, INPUT_RECORD *events, DWORD room, DWORD *count);
BOOL PeekConsoleInputA(HANDLE input, INPUT_RECORD *events, DWORD room, DWORD *count);
BOOL PeekConsoleInputW(HANDLE input, INPUT_RECORD *events, DWORD room, DWORD *count);
#define ReadConsoleInput __FORM(ReadConsoleInput)
#define PeekConsoleInput __FORM(PeekConsoleInput)
BOOL GetNumberOfConsoleInputEvents(HANDLE input, DWORD *count);
BOOL FlushConsoleInputBuffer(HANDLE input);

/* A line ends in CR and LF. Outside the line mode, each key comes at once. */
BOOL ReadConsole(HANDLE input, void *to, DWORD room, DWORD *done, void *control) {
    static BOOL owes_line_feed;
    BOOL is_by_line = __input_mode() & ENABLE_LINE_INPUT;
    char *text = (char *)to;
    DWORD count = 0;
    while (count < room) {
        int character = owes_line_feed ? '\n' : getchar();
        if (character == EOF) break;
        if (character == '\n' && !owes_line_feed) character = '\r';
        owes_line_feed = character == '\r' && is_by_line;
        text[count++] = character;
        if (character == '\n' || !is_by_line) break;
    }
    if (done) *done = count;
    return TRUE;
}
BOOL ReadConsoleW(HANDLE input, void *to, DWORD room, DWORD *done, void *control) {
    char text[4096];
    DWORD count;
    ReadConsole(input, text, __min(room, sizeof text - 1), &count, control);
    text[count] = 0;
    count = mbstowcs((WCHAR *)to, text, mbstowcs(NULL, text, 0));
    if (done) *done = count;
    return TRUE;
}
#define ReadConsoleA ReadConsole

BOOL GetKeyboardState(BYTE *states) {
    for (int key = 0; key < 256; key++) states[key] = GetKeyState(key) & 0x81;
    return TRUE;
}

/* The keys of a US keyboard that type, by their scan codes: without Shift, and with it. */
const char __typed_by_scan[2][59] = {
    "\0\x1B" "1234567890-=\b\tqwertyuiop[]\r\0asdfghjkl;'`\0\\zxcvbnm,./\0\0\0 ",
    "\0\x1B" "!@#$%^&*()_+\b\tQWERTYUIOP{}\r\0ASDFGHJKL:\"~\0|ZXCVBNM<>?\0\0\0 "};
UINT __key_of_scan(UINT scan) {
    static const char signs[] = ";=,-./`", brackets[] = "[\\]'";
    char typed = scan < 58 ? __typed_by_scan[0][scan] : 0;
    if (typed && strchr(signs, typed)) return VK_OEM_1 + (strchr(signs, typed) - signs);
    if (typed && strchr(brackets, typed)) return VK_OEM_4 + (strchr(brackets, typed) - brackets);
    if (scan >= 0x3B && scan <= 0x44) return VK_F1 + scan - 0x3B;
    switch (scan) {
    case 0x1D: return VK_CONTROL;
    case 0x2A: return VK_SHIFT;
    case 0x38: return VK_MENU;
    case 0x48: return VK_UP;
    case 0x4B: return VK_LEFT;
    case 0x4D: return VK_RIGHT;
    case 0x50: return VK_DOWN;
    default: return toupper(typed);
    }
}
enum { MAPVK_VK_TO_VSC, MAPVK_VSC_TO_VK, MAPVK_VK_TO_CHAR, MAPVK_VSC_TO_VK_EX };
UINT MapVirtualKey(UINT code, UINT how) {
    if (how == MAPVK_VSC_TO_VK || how == MAPVK_VSC_TO_VK_EX) return __key_of_scan(code);
    for (UINT scan = 1; code && scan <= 0x50; scan++)
        if (__key_of_scan(scan) == code)
            return how == MAPVK_VK_TO_VSC ? scan : scan < 58 ? toupper(__typed_by_scan[0][scan]) : 0;
    return 0;
}
SHORT VkKeyScan(int character) {
    for (int shift = 0; shift < 2; shift++)
        for (int scan = 1; character && scan < 58; scan++)
            if (__typed_by_scan[shift][scan] == character) return shift << 8 | __key_of_scan(scan);
    return -1;
}
#define MapVirtualKeyA MapVirtualKey
#define MapVirtualKeyW MapVirtualKey
#define VkKeyScanA VkKeyScan
#define VkKeyScanW VkKeyScan

/* The natives count in the pixels of the screen, whose cells are 9 by 16. */
BOOL __get_pointer(POINT *at), __place_pointer(int x, int y);
BOOL GetCursorPos(POINT *at) {
    if (!__get_pointer(at)) return FALSE;
    at->x = at->x * __font.dwFontSize.X / 9, at->y = at->y * __font.dwFontSize.Y / 16;
    return TRUE;
}
BOOL SetCursorPos(int x, int y) {
    COORD cell = __font.dwFontSize;
    return __place_pointer((x * 9 + cell.X - 1) / cell.X, (y * 16 + cell.Y - 1) / cell.Y);
}
BOOL GetNumberOfConsoleMouseButtons(DWORD *count) { return *count = 3, TRUE; }
UINT GetDoubleClickTime(void) { return 500; }
