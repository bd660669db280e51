/* Windows' sizes, blocks that are clipped, and key events. */
#include <windows.h>

int main(void)
{
    HANDLE out = GetStdHandle(STD_OUTPUT_HANDLE), in = GetStdHandle(STD_INPUT_HANDLE);
    struct { char tag[4]; long score; } record;
    COORD size = {6, 1}, corner = {0, 0}, below = {0, 3};
    SMALL_RECT left = {-2, 0, 3, 0}, right = {37, 2, 42, 2};
    CHAR_INFO cells[6];
    INPUT_RECORD event;
    DWORD count;
    char name[8];
    int i;

    system("mode con cols=40 lines=10");
    for (i = 0; i < 6; i++)
        cells[i].Char.AsciiChar = 'A' + i, cells[i].Attributes = 7;
    WriteConsoleOutput(out, cells, size, corner, &left);
    WriteConsoleOutput(out, cells, size, corner, &right);
    SetConsoleCursorPosition(out, below);
    sprintf_s(name, sizeof name, "%I64d", (__int64)42);
    printf("%d %ld %d %s %d\n", (int)sizeof record, -5, right.Right, name, strcmp("z", name));
    for (i = 0; i < 2; i++) {
        ReadConsoleInput(in, &event, 1, &count);
        printf("%d %c ", event.Event.KeyEvent.bKeyDown, event.Event.KeyEvent.uChar.AsciiChar);
    }
    return 0;
}
