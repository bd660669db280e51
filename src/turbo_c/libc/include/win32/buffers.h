#pragma provides CreateConsoleScreenBuffer SetConsoleActiveScreenBuffer CHAR_INFO PCHAR_INFO
#pragma provides WriteConsole WriteConsoleA WriteConsoleW FillConsoleOutputAttribute
#pragma provides FillConsoleOutputCharacter FillConsoleOutputCharacterA FillConsoleOutputCharacterW
#pragma provides WriteConsoleOutputCharacter WriteConsoleOutputCharacterA WriteConsoleOutputCharacterW
#pragma provides ReadConsoleOutputCharacter ReadConsoleOutputCharacterA ReadConsoleOutputCharacterW
#pragma provides WriteConsoleOutputAttribute ReadConsoleOutputAttribute WriteConsoleOutput
#pragma provides WriteConsoleOutputA WriteConsoleOutputW ReadConsoleOutput ReadConsoleOutputA
#pragma provides ReadConsoleOutputW ScrollConsoleScreenBuffer ScrollConsoleScreenBufferA
#pragma provides ScrollConsoleScreenBufferW _CHAR_INFO
/* Screen buffers, and their cells. */
#pragma once

/* The natives know this layout, which is Windows' own in every model. */
typedef struct _CHAR_INFO {
    union { WORD UnicodeChar; CHAR AsciiChar; } Char;
    WORD Attributes;
} CHAR_INFO, *PCHAR_INFO;

enum { CONSOLE_TEXTMODE_BUFFER = 1 };
HANDLE CreateConsoleScreenBuffer(DWORD access, DWORD sharing, const void *security, DWORD flags,
                                 void *reserved);
BOOL SetConsoleActiveScreenBuffer(HANDLE buffer);

BOOL WriteConsole(HANDLE buffer, const void *text, DWORD count, DWORD *done, void *reserved);
BOOL WriteConsoleW(HANDLE buffer, const void *text, DWORD count, DWORD *done, void *reserved);
#define WriteConsoleA WriteConsole

BOOL FillConsoleOutputCharacter(HANDLE buffer, int fill, DWORD count, COORD at, DWORD *done);
BOOL FillConsoleOutputCharacterW(HANDLE buffer, WCHAR fill, DWORD count, COORD at, DWORD *done);
BOOL WriteConsoleOutputCharacter(HANDLE buffer, const void *text, DWORD count, COORD at,
                                 DWORD *done);
BOOL WriteConsoleOutputCharacterW(HANDLE buffer, const void *text, DWORD count, COORD at,
                                  DWORD *done);
BOOL ReadConsoleOutputCharacter(HANDLE buffer, void *text, DWORD count, COORD at, DWORD *done);
BOOL ReadConsoleOutputCharacterW(HANDLE buffer, void *text, DWORD count, COORD at, DWORD *done);
#define FillConsoleOutputCharacterA FillConsoleOutputCharacter
#define WriteConsoleOutputCharacterA WriteConsoleOutputCharacter
#define ReadConsoleOutputCharacterA ReadConsoleOutputCharacter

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
BOOL ScrollConsoleScreenBufferA(HANDLE buffer, const SMALL_RECT *area, const SMALL_RECT *clip,
                                COORD to, const CHAR_INFO *fill);
BOOL ScrollConsoleScreenBufferW(HANDLE buffer, const SMALL_RECT *area, const SMALL_RECT *clip,
                                COORD to, const CHAR_INFO *fill);
#define WriteConsoleOutput __FORM(WriteConsoleOutput)
#define ReadConsoleOutput __FORM(ReadConsoleOutput)
#define ScrollConsoleScreenBuffer __FORM(ScrollConsoleScreenBuffer)
