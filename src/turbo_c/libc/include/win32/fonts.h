#pragma provides GetCurrentConsoleFont GetCurrentConsoleFontEx SetCurrentConsoleFontEx
#pragma provides GetConsoleFontSize CONSOLE_FONT_INFO PCONSOLE_FONT_INFO CONSOLE_FONT_INFOEX
#pragma provides PCONSOLE_FONT_INFOEX _CONSOLE_FONT_INFOEX
/* The console's font. It looks the same whatever a program sets, but the window and the mouse are
 * measured in the pixels of the font that it has set. */
#pragma once

enum { LF_FACESIZE = 32, FF_DONTCARE = 0, FF_ROMAN = 16, FF_SWISS = 32, FF_MODERN = 48 };
enum { FF_SCRIPT = 64, FF_DECORATIVE = 80, TMPF_FIXED_PITCH = 1, TMPF_VECTOR, TMPF_TRUETYPE = 4 };
enum {
    FW_DONTCARE, FW_THIN = 100, FW_EXTRALIGHT = 200, FW_LIGHT = 300, FW_NORMAL = 400,
    FW_REGULAR = 400, FW_MEDIUM = 500, FW_SEMIBOLD = 600, FW_BOLD = 700, FW_EXTRABOLD = 800,
    FW_ULTRABOLD = 800, FW_HEAVY = 900, FW_BLACK = 900
};

typedef struct _CONSOLE_FONT_INFO {
    DWORD nFont;
    COORD dwFontSize;
} CONSOLE_FONT_INFO, *PCONSOLE_FONT_INFO;
typedef struct _CONSOLE_FONT_INFOEX {
    ULONG cbSize;
    DWORD nFont;
    COORD dwFontSize;
    UINT FontFamily, FontWeight;
    WCHAR FaceName[LF_FACESIZE];
} CONSOLE_FONT_INFOEX, *PCONSOLE_FONT_INFOEX;

/* Windows starts with this one, and many programs count on its size. */
CONSOLE_FONT_INFOEX __font = {sizeof(CONSOLE_FONT_INFOEX), 0, {8, 16}, 54, FW_NORMAL, L"Consolas"};

BOOL GetCurrentConsoleFontEx(HANDLE buffer, BOOL largest, CONSOLE_FONT_INFOEX *font) {
    return *font = __font, TRUE;
}
BOOL SetCurrentConsoleFontEx(HANDLE buffer, BOOL largest, const CONSOLE_FONT_INFOEX *font) {
    COORD size = font->dwFontSize.Y > 0 ? font->dwFontSize : __font.dwFontSize;
    if (size.X <= 0) size.X = (size.Y + 1) / 2;
    __font = *font;
    __font.dwFontSize = size;
    return TRUE;
}
BOOL GetCurrentConsoleFont(HANDLE buffer, BOOL largest, CONSOLE_FONT_INFO *font) {
    font->nFont = __font.nFont, font->dwFontSize = __font.dwFontSize;
    return TRUE;
}
COORD GetConsoleFontSize(HANDLE buffer, DWORD number) { return __font.dwFontSize; }

enum { __DESKTOP_WIDTH = 1920, __DESKTOP_HEIGHT = 1080 };
BOOL __enlarge_window(int columns, int rows);
BOOL __fill_desktop(void) {
    return __enlarge_window(__DESKTOP_WIDTH / __font.dwFontSize.X, __DESKTOP_HEIGHT / __font.dwFontSize.Y);
}
