/* Saved as UTF-8, but written for code page 936, where a symbol has two bytes and two cells. */
#include <windows.h>

int main(void)
{
    char wall[3] = "■";
    COORD at = {4, 0};

    printf("%s%s", wall, wall);
    SetConsoleCursorPosition(GetStdHandle(STD_OUTPUT_HANDLE), at);
    printf("%d %s%ls%lc\n", (int)strlen(wall), "贪", L"吃", L'蛇');
    wprintf(L"%s%3c|%hs %d%%\n", L"得分", L'★', "满", 100);
    system("pause");
}
