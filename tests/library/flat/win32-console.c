#include <stdio.h>
#include <windows.h>

int ticks;

void CALLBACK on_timer(HWND window, UINT message, UINT_PTR timer, DWORD time) { ticks++; }

LRESULT CALLBACK on_key(int code, WPARAM message, LPARAM details) {
    KBDLLHOOKSTRUCT *key = (KBDLLHOOKSTRUCT *)details;
    if (message == WM_KEYDOWN) printf("%lu ", key->vkCode);
    if (message == WM_KEYDOWN && key->vkCode == VK_ESCAPE) PostQuitMessage(0);
    return CallNextHookEx(NULL, code, message, details);
}

void messages(void) {
    HHOOK hook = SetWindowsHookEx(WH_KEYBOARD_LL, on_key, GetModuleHandle(NULL), 0);
    MSG message;
    SetTimer(NULL, 0, 100, on_timer);
    while (GetMessage(&message, NULL, 0, 0)) DispatchMessage(&message);
    printf("%d ticks %d\n", ticks, UnhookWindowsHookEx(hook));
}

void reading(HANDLE input, HANDLE output) {
    char line[20];
    DWORD count;
    INPUT_RECORD event;
    ReadConsole(input, line, sizeof line, &count, NULL);
    printf("%lu %d %d\n", count, line[2], line[3]);
    WriteFile(output, line, 2, &count, NULL);
    WriteConsoleW(output, (LPCVOID)L" wide", 5, &count, NULL);
    WriteConsole(output, L" too\n", 5, &count, NULL);
    do ReadConsoleInput(input, &event, 1, &count);
    while (event.EventType != KEY_EVENT || !event.Event.KeyEvent.bKeyDown);
    printf("%d\n", (BYTE)event.Event.KeyEvent.uChar.AsciiChar);
    printf("%d\n", MessageBox(NULL, L"Save?", L"Game", MB_YESNOCANCEL));
}

void settings(HANDLE output) {
    CONSOLE_SCREEN_BUFFER_INFOEX info = {sizeof info};
    CONSOLE_FONT_INFOEX font = {sizeof font, 0, {0, 20}};
    char title[20];
    RECT area;
    POINT at;
    SetConsoleTitle(L"Snake");
    GetConsoleTitle(title, sizeof title);
    printf("%s %d %d\n", title, FindWindow(NULL, "Snake") != NULL, FindWindow("Notepad", NULL) != NULL);

    GetConsoleScreenBufferInfoEx(output, &info);
    printf("%06lX ", info.ColorTable[1]);
    info.ColorTable[1] = RGB(1, 2, 3);
    SetConsoleScreenBufferInfoEx(output, &info);
    info.ColorTable[1] = 0;
    GetConsoleScreenBufferInfoEx(output, &info);
    printf("%06lX\n", info.ColorTable[1]);

    GetCursorPos(&at);
    printf("cell %ld,%ld ", at.x / 8, at.y / 16);
    SetCurrentConsoleFontEx(output, FALSE, &font);
    GetCursorPos(&at);
    GetClientRect(GetConsoleWindow(), &area);
    printf("cell %ld,%ld of %ldx%ld\n", at.x / 10, at.y / 20, area.right, area.bottom);
}

int main(void) {
    messages();
    reading(GetStdHandle(STD_INPUT_HANDLE), GetStdHandle(STD_OUTPUT_HANDLE));
    settings(GetStdHandle(STD_OUTPUT_HANDLE));
    return 0;
}
