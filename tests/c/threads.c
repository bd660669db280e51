/* One thread waits for a key while the other ticks. */
#include <windows.h>

int pressed;

DWORD WINAPI listen(LPVOID unused)
{
    pressed = getch();
    return 0;
}

int main(void)
{
    HANDLE listener = CreateThread(NULL, 0, listen, NULL, 0, NULL);
    while (!pressed) {
        putchar('.');
        Sleep(100);
    }
    WaitForSingleObject(listener, INFINITE);
    printf("%c %lu", pressed, GetTickCount());
}
