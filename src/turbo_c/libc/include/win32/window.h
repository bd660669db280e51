#pragma provides GetConsoleWindow GetForegroundWindow GetActiveWindow GetFocus GetDesktopWindow
#pragma provides FindWindow FindWindowA FindWindowW WindowFromPoint GetParent GetWindowRect
#pragma provides GetClientRect GetSystemMetrics SystemParametersInfo SystemParametersInfoA
#pragma provides SystemParametersInfoW ShowWindow MoveWindow SetWindowPos ShowCursor ClipCursor
#pragma provides SetWindowText SetWindowTextA SetWindowTextW GetWindowText GetWindowTextA
#pragma provides GetWindowTextW ScreenToClient ClientToScreen LoadIcon LoadIconA
#pragma provides LoadIconW LoadCursor LoadCursorA LoadCursorW AdjustWindowRect SetProcessDPIAware
#pragma provides SW_HIDE SW_SHOW SW_NORMAL SW_SHOWNORMAL SW_MAXIMIZE
#pragma provides MonitorFromWindow
#pragma provides GetKeyboardLayout LoadKeyboardLayout LoadKeyboardLayoutA LoadKeyboardLayoutW
/* The console's window. It lies at the corner of the desktop, and has no frame. The calls that
 * would only change its looks are accepted. */
#pragma once
#include <win32/console.h>
#include <win32/fonts.h>

#define __CONSOLE_WINDOW ((HWND)1)
#define __DESKTOP_WINDOW ((HWND)2)
#define HWND_TOP ((HWND)0)
#define HWND_BOTTOM ((HWND)1)
#define HWND_TOPMOST ((HWND)-1)
#define HWND_NOTOPMOST ((HWND)-2)
#define HWND_DESKTOP ((HWND)0)
#define WS_POPUP 0x80000000

enum {
    SW_HIDE, SW_NORMAL, SW_SHOWNORMAL = 1, SW_SHOWMINIMIZED, SW_MAXIMIZE, SW_SHOWMAXIMIZED = 3,
    SW_SHOWNOACTIVATE, SW_SHOW, SW_MINIMIZE, SW_SHOWMINNOACTIVE, SW_SHOWNA, SW_RESTORE,
    SW_SHOWDEFAULT, SW_FORCEMINIMIZE,
    SWP_NOSIZE = 1, SWP_NOMOVE = 2, SWP_NOZORDER = 4, SWP_NOREDRAW = 8, SWP_NOACTIVATE = 16,
    SWP_FRAMECHANGED = 32, SWP_DRAWFRAME = 32, SWP_SHOWWINDOW = 64, SWP_HIDEWINDOW = 128,
    SWP_NOOWNERZORDER = 512, GWL_STYLE = -16, GWL_EXSTYLE = -20,
    WS_OVERLAPPED = 0, WS_MAXIMIZEBOX = 0x10000, WS_MINIMIZEBOX = 0x20000, WS_SIZEBOX = 0x40000,
    WS_THICKFRAME = 0x40000, WS_SYSMENU = 0x80000, WS_HSCROLL = 0x100000, WS_VSCROLL = 0x200000,
    WS_DLGFRAME = 0x400000, WS_BORDER = 0x800000, WS_CAPTION = 0xC00000, WS_MAXIMIZE = 0x1000000,
    WS_VISIBLE = 0x10000000, WS_MINIMIZE = 0x20000000, WS_OVERLAPPEDWINDOW = 0xCF0000,
    WS_EX_DLGMODALFRAME = 1, WS_EX_TOPMOST = 8, WS_EX_TRANSPARENT = 32, WS_EX_TOOLWINDOW = 128,
    WS_EX_WINDOWEDGE = 0x100, WS_EX_CLIENTEDGE = 0x200, WS_EX_STATICEDGE = 0x20000,
    WS_EX_APPWINDOW = 0x40000, WS_EX_LAYERED = 0x80000, LWA_COLORKEY = 1, LWA_ALPHA,
    SC_SIZE = 0xF000, SC_MOVE = 0xF010, SC_MINIMIZE = 0xF020, SC_MAXIMIZE = 0xF030,
    SC_CLOSE = 0xF060, SC_RESTORE = 0xF120,
    MF_BYCOMMAND = 0, MF_ENABLED = 0, MF_GRAYED, MF_DISABLED, MF_BYPOSITION = 0x400,
    SB_HORZ = 0, SB_VERT, SB_CTL, SB_BOTH, ICON_SMALL = 0, ICON_BIG,
    SM_CXSCREEN = 0, SM_CYSCREEN, SM_CXVSCROLL, SM_CYHSCROLL, SM_CYCAPTION, SM_CXBORDER,
    SM_CYBORDER, SM_CXFULLSCREEN = 16, SM_CYFULLSCREEN, SM_MOUSEPRESENT = 19, SM_SWAPBUTTON = 23,
    SM_CXMIN = 28, SM_CYMIN, SM_CXFRAME = 32, SM_CYFRAME, SM_CXSIZEFRAME = 32, SM_CYSIZEFRAME,
    SM_CXMAXIMIZED = 61, SM_CYMAXIMIZED, SM_CXVIRTUALSCREEN = 78, SM_CYVIRTUALSCREEN,
    SPI_GETWORKAREA = 48, GA_PARENT = 1, GA_ROOT, GA_ROOTOWNER, KLF_ACTIVATE = 1
};

HWND GetConsoleWindow(void) { return __CONSOLE_WINDOW; }
HWND GetForegroundWindow(void) { return __CONSOLE_WINDOW; }
HWND GetActiveWindow(void) { return __CONSOLE_WINDOW; }
HWND GetFocus(void) { return __CONSOLE_WINDOW; }
HWND WindowFromPoint(POINT at) { return __CONSOLE_WINDOW; }
HWND GetAncestor(HWND window, UINT which) { return window; }
HWND GetParent(HWND window) { return NULL; }
HWND GetDesktopWindow(void) { return __DESKTOP_WINDOW; }
HWND FindWindow(const char *kind, const char *title) {
    BOOL is_console = (!kind || stricmp(kind, "ConsoleWindowClass") == 0) &&
                      (!title || stricmp(title, __title) == 0 || strstr(title, ".exe"));
    return is_console ? __CONSOLE_WINDOW : NULL;
}
HWND FindWindowW(const WCHAR *kind, const WCHAR *title) {
    return FindWindow(__narrow(kind), __narrow(title));
}
#define FindWindowA FindWindow
BOOL IsWindow(HWND window) { return window == __CONSOLE_WINDOW || window == __DESKTOP_WINDOW; }
BOOL IsWindowVisible(HWND window) { return IsWindow(window); }
BOOL IsIconic(HWND window) { return FALSE; }
BOOL IsZoomed(HWND window) { return FALSE; }

int GetSystemMetrics(int which) {
    switch (which) {
    case SM_CXSCREEN: case SM_CXFULLSCREEN: case SM_CXMAXIMIZED: case SM_CXVIRTUALSCREEN: return __DESKTOP_WIDTH;
    case SM_CYSCREEN: case SM_CYFULLSCREEN: case SM_CYMAXIMIZED: case SM_CYVIRTUALSCREEN: return __DESKTOP_HEIGHT;
    default: return which == SM_MOUSEPRESENT;
    }
}
BOOL GetWindowRect(HWND window, RECT *area) {
    CONSOLE_SCREEN_BUFFER_INFO info;
    GetConsoleScreenBufferInfo(GetStdHandle(STD_OUTPUT_HANDLE), &info);
    area->left = area->top = 0;
    area->right = (info.srWindow.Right + 1) * __font.dwFontSize.X;
    area->bottom = (info.srWindow.Bottom + 1) * __font.dwFontSize.Y;
    if (window == __DESKTOP_WINDOW)
        area->right = GetSystemMetrics(SM_CXSCREEN), area->bottom = GetSystemMetrics(SM_CYSCREEN);
    return TRUE;
}
BOOL GetClientRect(HWND window, RECT *area) { return GetWindowRect(window, area); }
BOOL AdjustWindowRect(RECT *area, DWORD style, BOOL has_menu) { return TRUE; }
BOOL ScreenToClient(HWND window, POINT *at) { return TRUE; }
BOOL ClientToScreen(HWND window, POINT *at) { return TRUE; }
BOOL SystemParametersInfo(UINT which, UINT value, void *data, UINT flags) {
    if (which == SPI_GETWORKAREA) return GetWindowRect(__DESKTOP_WINDOW, (RECT *)data);
    return __refuse("SystemParametersInfo", "fails, since the desktop's settings are the user's");
}
#define SystemParametersInfoA SystemParametersInfo
#define SystemParametersInfoW SystemParametersInfo

typedef HANDLE HMONITOR;
typedef struct tagMONITORINFO { DWORD cbSize; RECT rcMonitor, rcWork; DWORD dwFlags; } MONITORINFO;
enum { MONITOR_DEFAULTTONULL, MONITOR_DEFAULTTOPRIMARY, MONITOR_DEFAULTTONEAREST };
HMONITOR MonitorFromWindow(HWND window, DWORD flags) { return __DESKTOP_WINDOW; }
BOOL GetMonitorInfo(HMONITOR monitor, MONITORINFO *info) {
    enum { IS_PRIMARY = 1 };
    info->dwFlags = IS_PRIMARY;
    return GetWindowRect(monitor, &info->rcMonitor) && GetWindowRect(monitor, &info->rcWork);
}
UINT GetDpiForWindow(HWND window) { return 96; }
#define GetMonitorInfoA GetMonitorInfo
#define GetMonitorInfoW GetMonitorInfo

BOOL SetWindowText(HWND window, const char *title) { return SetConsoleTitle(title); }
BOOL SetWindowTextW(HWND window, const WCHAR *title) { return SetConsoleTitleW(title); }
int GetWindowText(HWND window, char *to, int room) { return GetConsoleTitle(to, room); }
int GetWindowTextW(HWND window, WCHAR *to, int room) { return GetConsoleTitleW(to, room); }
#define SetWindowTextA SetWindowText
#define GetWindowTextA GetWindowText

LONG __window_styles[2] = {WS_OVERLAPPEDWINDOW | WS_VISIBLE};
LONG GetWindowLong(HWND window, int which) { return __window_styles[which != GWL_STYLE]; }
LONG SetWindowLong(HWND window, int which, LONG value) {
    LONG old = GetWindowLong(window, which);
    __window_styles[which != GWL_STYLE] = value;
    return old;
}
#define GetWindowLongA GetWindowLong
#define GetWindowLongW GetWindowLong
#define GetWindowLongPtr GetWindowLong
#define GetWindowLongPtrA GetWindowLong
#define GetWindowLongPtrW GetWindowLong
#define SetWindowLongA SetWindowLong
#define SetWindowLongW SetWindowLong
#define SetWindowLongPtr SetWindowLong
#define SetWindowLongPtrA SetWindowLong
#define SetWindowLongPtrW SetWindowLong

/* A larger window lets the screen grow further, when the program comes to use the room. */
BOOL MoveWindow(HWND window, int x, int y, int width, int height, BOOL repaints) {
    return __enlarge_window(width / __font.dwFontSize.X, height / __font.dwFontSize.Y);
}
BOOL SetWindowPos(HWND window, HWND after, int x, int y, int width, int height, UINT flags) {
    return flags & SWP_NOSIZE || MoveWindow(window, x, y, width, height, TRUE);
}
BOOL ShowWindow(HWND window, int how) { return how != SW_MAXIMIZE || __fill_desktop(); }

BOOL UpdateWindow(HWND window) { return TRUE; }
BOOL InvalidateRect(HWND window, const RECT *area, BOOL erases) { return TRUE; }
BOOL SetLayeredWindowAttributes(HWND window, COLORREF clear, BYTE alpha, DWORD flags) { return TRUE; }
BOOL SetForegroundWindow(HWND window) { return TRUE; }
BOOL BringWindowToTop(HWND window) { return TRUE; }
BOOL FlashWindow(HWND window, BOOL inverts) { return TRUE; }
HWND SetFocus(HWND window) { return __CONSOLE_WINDOW; }
HWND SetActiveWindow(HWND window) { return __CONSOLE_WINDOW; }
BOOL SetProcessDPIAware(void) { return TRUE; }
BOOL ShowScrollBar(HWND window, int which, BOOL shows) { return TRUE; }
BOOL EnableScrollBar(HWND window, UINT which, UINT arrows) { return TRUE; }
HMENU GetSystemMenu(HWND window, BOOL reverts) { return window; }
BOOL DeleteMenu(HMENU menu, UINT item, UINT flags) { return TRUE; }
BOOL RemoveMenu(HMENU menu, UINT item, UINT flags) { return TRUE; }
BOOL EnableMenuItem(HMENU menu, UINT item, UINT flags) { return MF_ENABLED; }
BOOL DrawMenuBar(HWND window) { return TRUE; }

/* Programs call it until the count is below 0. */
int ShowCursor(BOOL shows) {
    static int count;
    return shows ? ++count : --count;
}
BOOL ReleaseCapture(void) { return TRUE; }
BOOL ClipCursor(const RECT *area) { return __fail(ERROR_ACCESS_DENIED); }

/* A program has no icons or pointers of its own. */
enum { IMAGE_BITMAP, IMAGE_ICON, IMAGE_CURSOR, LR_LOADFROMFILE = 16, LR_DEFAULTSIZE = 64 };
#define IDI_APPLICATION MAKEINTRESOURCE(32512)
#define IDC_ARROW MAKEINTRESOURCE(32512)
#define IDC_WAIT MAKEINTRESOURCE(32514)
#define IDC_HAND MAKEINTRESOURCE(32649)
HICON LoadIcon(HINSTANCE module, const void *name) { return NULL; }
HCURSOR LoadCursor(HINSTANCE module, const void *name) { return NULL; }
HCURSOR SetCursor(HCURSOR pointer) { return NULL; }
#define LoadIconA LoadIcon
#define LoadIconW LoadIcon
#define LoadCursorA LoadCursor
#define LoadCursorW LoadCursor

/* The layout of the keyboard is the user's to choose. Programs see that of the US. */
HKL GetKeyboardLayout(DWORD thread) { return (HKL)0x04090409; }
HKL LoadKeyboardLayout(const void *name, UINT flags) { return GetKeyboardLayout(0); }
HKL ActivateKeyboardLayout(HKL layout, UINT flags) { return GetKeyboardLayout(0); }
#define LoadKeyboardLayoutA LoadKeyboardLayout
#define LoadKeyboardLayoutW LoadKeyboardLayout
