#include <windows.h>

int main(void) {
    HANDLE input = GetStdHandle(STD_INPUT_HANDLE);
    char password[20];
    DWORD mode;
    GetConsoleMode(input, &mode);
    SetConsoleMode(input, mode & ~ENABLE_ECHO_INPUT);
    printf("[%s]", gets(password));
    SetConsoleMode(input, mode & ~(ENABLE_LINE_INPUT | ENABLE_ECHO_INPUT));
    printf(" %c", getchar());
    printf(" at %lu", GetTickCount());
    printf(" %d ", getchar());
    SetConsoleMode(input, mode);
    gets(password);
    return 0;
}
