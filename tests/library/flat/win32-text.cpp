// The screen is what MinGW's build leaves under Wine.
#define UNICODE
#define _UNICODE
#include <stdio.h>
#include <tchar.h>
#include <windows.h>

// Its names are those of Windows too.
struct Game {
    int PlaySound(int tune) { return tune; }
    int Rectangle() { return 4; }
};

int main() {
    TCHAR line[40], word[8];
    char bytes[40];
    int number = 0;
    _stprintf_s(line, _T("%d %s"), 12, TEXT("apples"));
    _tcscat_s(line, _T("!"));
    _stscanf_s(line, _T("%d %s"), &number, word, 8);
    printf("%d %ls %d %d\n", number, word, (int)_tcslen(line), (int)sizeof(TCHAR));

    int size = WideCharToMultiByte(CP_UTF8, 0, L"\u00E9\u2588", -1, NULL, 0, NULL, NULL);
    WideCharToMultiByte(CP_UTF8, 0, L"\u00E9\u2588", -1, bytes, size, NULL, NULL);
    int length = MultiByteToWideChar(CP_UTF8, 0, bytes, -1, line, 40);
    printf("%d %X %d %X ", size, bytes[0] & 0xFF, length, line[1]);
    printf("%d ", MultiByteToWideChar(CP_UTF8, 0, bytes, -1, line, 2));
    printf("%lu\n", GetLastError());

    wsprintf(line, TEXT("%03d"), 7);
    lstrcat(line, TEXT("ab"));
    printf("%ls %d %d ", CharUpper(line), lstrlen(line), _wtoi(line));
    wchar_t *rest;
    double real = wcstod(L"2.5x", &rest);
    printf("%g %ls %ls\n", real, rest, wcsrchr(L"a/b/c", L'/'));

    strncpy_s(bytes, sizeof bytes, "abcdef", 3);
    _itoa_s(255, bytes + 3, 10, 16);
    printf("%s %s ", bytes, _i64toa(-5000000000LL, bytes + 10, 10));
    printf("%d %d %X %d ", MulDiv(7, 3, 2), MapVirtualKey('A', MAPVK_VK_TO_VSC), VkKeyScanA('?'),
           GetGValue(RGB(1, 2, 3)));
    printf("%d\n", Game().PlaySound(1) + Game().Rectangle());
    return 0;
}
