/* The types and constants of windows.h: those shared with the built-in compiler, and our own. */
#include "_win32.h"

typedef char TCHAR, _TCHAR;
typedef struct { int unused; } CRITICAL_SECTION;
enum { _O_TEXT = 0x4000, _O_U16TEXT = 0x20000, _O_U8TEXT = 0x40000 };
#define _T(text) text
#define _TEXT(text) text

typedef struct _CHAR_INFO {
    union { WCHAR UnicodeChar; CHAR AsciiChar; } Char;
    WORD Attributes;
} CHAR_INFO, *PCHAR_INFO;

typedef struct _KEY_EVENT_RECORD {
    BOOL bKeyDown;
    WORD wRepeatCount, wVirtualKeyCode, wVirtualScanCode;
    union { WCHAR UnicodeChar; CHAR AsciiChar; } uChar;
    DWORD dwControlKeyState;
} KEY_EVENT_RECORD;
typedef struct _MOUSE_EVENT_RECORD {
    COORD dwMousePosition;
    DWORD dwButtonState, dwControlKeyState, dwEventFlags;
} MOUSE_EVENT_RECORD;
typedef struct _INPUT_RECORD {
    WORD EventType;
    union { KEY_EVENT_RECORD KeyEvent; MOUSE_EVENT_RECORD MouseEvent; } Event;
} INPUT_RECORD, *PINPUT_RECORD;
