/* A Windows program with a gotoxy of its own, which counts from 0. */
#include <Windows.h>
#include <conio.h>
#include <mmsystem.h>
#pragma comment(lib, "winmm.lib")

#ifdef __linux__
int kbhit(void) { return 99; }
#endif

void gotoxy(int x, int y)
{
    COORD at = {x, y};
    SetConsoleCursorPosition(GetStdHandle(STD_OUTPUT_HANDLE), at);
}

int main(void)
{
    HANDLE out = GetStdHandle(STD_OUTPUT_HANDLE);
    CONSOLE_SCREEN_BUFFER_INFO info;
    COORD origin = {0, 0};
    DWORD done;
    char read[4] = "", name[8];
    int age;

    system("mode con cols=40 lines=12");
    PlaySound(TEXT("tune.wav"), NULL, SND_FILENAME | SND_ASYNC);
    FillConsoleOutputCharacter(out, (TCHAR)219, 5, origin, &done);
    WriteConsoleOutputCharacter(out, "ab", 2, origin, &done);
    ReadConsoleOutputCharacter(out, read, 3, origin, &done);
    GetConsoleScreenBufferInfo(out, &info);
    gotoxy(0, 1);
    printf("%s %dx%d %d %d\n", read, info.dwSize.X, info.dwSize.Y, rand(), kbhit());

    while (!(GetAsyncKeyState(VK_UP) & 0x8000))
        ;
    printf("%lu", GetTickCount());
    printf(" %d", _getch());
    printf(" %d\n", _getch());
    scanf_s("%s %d", name, sizeof name, &age);
    printf("%s is %I64d\n", name, (__int64)age);
    system("PAUSE");
}
