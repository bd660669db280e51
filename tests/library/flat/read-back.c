#include <windows.h>

int presses;

BOOL WINAPI count(DWORD event) { return presses += event == CTRL_C_EVENT; }

void tap(BYTE key) {
    keybd_event(key, 0, 0, 0);
    keybd_event(key, 0, KEYEVENTF_KEYUP, 0);
}

int main(void) {
    HANDLE out = GetStdHandle(STD_OUTPUT_HANDLE);
    CONSOLE_SCREEN_BUFFER_INFO info;
    DWORD mode;
    POINT at;
    keybd_event(VK_MENU, 0, 0, 0);
    tap(VK_RETURN);
    keybd_event(VK_MENU, 0, KEYEVENTF_KEYUP, 0);
    tap('A');
    keybd_event(VK_SHIFT, 0, 0, 0);
    tap('1');
    while (kbhit()) putchar(getch());

    SetConsoleMode(out, 7);
    GetConsoleMode(out, &mode);
    printf("\n%lu %u ", mode, GetConsoleOutputCP());
    SetConsoleOutputCP(CP_UTF8);
    SetCursorPos(30, 40);
    GetCursorPos(&at);
    SetConsoleTextAttribute(out, COMMON_LVB_REVERSE_VIDEO | 0x07);
    GetConsoleScreenBufferInfo(out, &info);
    printf("%u %ld,%ld %X\n", GetConsoleOutputCP(), at.x, at.y, info.wAttributes);

    CreateDirectory("a", NULL);
    if (!CreateDirectory("a", NULL)) printf("%lu\n", GetLastError());

    SetConsoleCtrlHandler(count, TRUE);
    Sleep(2000);
    while (presses < 3) continue;
    printf("%d %d", presses, kbhit());
    return 0;
}
