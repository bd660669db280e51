/* The screen is what MinGW's build leaves under Wine. */
#include <io.h>
#include <stdio.h>
#include <windows.h>

void show(long value) { printf("%ld ", value); }
void outcome(BOOL has_succeeded) { show(has_succeeded ? 0 : GetLastError()); }
HANDLE make(const char *path, DWORD how) {
    return CreateFile(path, GENERIC_READ | GENERIC_WRITE, 0, NULL, how, FILE_ATTRIBUTE_NORMAL, NULL);
}

void files(void) {
    char text[20] = "";
    DWORD done;
    HANDLE file = make("a.txt", CREATE_NEW);
    WriteFile(file, "one\ntwo", 7, &done, NULL);
    show(GetFileSize(file, NULL));
    show(SetFilePointer(file, -3, NULL, FILE_END));
    ReadFile(file, text, sizeof text, &done, NULL);
    printf("%lu %s ", done, text);
    outcome(CloseHandle(file));
    outcome(make("a.txt", CREATE_NEW) != INVALID_HANDLE_VALUE);
    outcome(make("none.txt", OPEN_EXISTING) != INVALID_HANDLE_VALUE);
    outcome(CopyFile("a.txt", "b.txt", TRUE));
    outcome(CopyFile("a.txt", "b.txt", TRUE));
    outcome(MoveFile("a.txt", "b.txt"));
    outcome(MoveFileEx("a.txt", "b.txt", MOVEFILE_REPLACE_EXISTING));
    outcome(DeleteFileW(L"a.txt"));
    puts("(files)");
}

void folders(void) {
    WIN32_FIND_DATAW found;
    struct _finddata_t entry;
    intptr_t search;
    HANDLE wide_search;
    outcome(CreateDirectory("saves", NULL));
    outcome(CreateDirectoryW(L"saves", NULL));
    show(GetFileAttributes("saves"));
    show(GetFileAttributes("none") == INVALID_FILE_ATTRIBUTES);
    CopyFile("b.txt", "saves\\1.sav", FALSE);
    CopyFile("b.txt", "saves\\2.sav", FALSE);
    wide_search = FindFirstFileW(L"saves\\*.sav", &found);
    do printf("%ls:%lu ", found.cFileName, found.nFileSizeLow);
    while (FindNextFileW(wide_search, &found));
    show(GetLastError());
    FindClose(wide_search);
    search = _findfirst("saves/2*", &entry);
    printf("%s ", entry.name);
    show(_findnext(search, &entry));
    _findclose(search);
    puts("(folders)");
}

void settings(void) {
    const char *path = ".\\game.ini";
    char line[40];
    FILE *file;
    WritePrivateProfileString("Game", "Speed", "3", path);
    WritePrivateProfileString("Player", "Name", "\"Ann Lee\"", path);
    WritePrivateProfileString("game", "Best", "120", path);
    WritePrivateProfileString("Game", "Speed", "4", path);
    WritePrivateProfileString("Game", "Old", "1", path);
    WritePrivateProfileString("Game", "Old", NULL, path);
    show(GetPrivateProfileInt("GAME", "speed", 0, path));
    show(GetPrivateProfileInt("Player", "Speed", 9, path));
    show(GetPrivateProfileString("Player", "Name", "", line, sizeof line, path));
    puts(line);
    for (file = fopen(path, "r"); fscanf(file, " %39[^\n]", line) == 1;) printf("%s|", line);
    puts("");
}

void dates(void) {
    SYSTEMTIME day = {2024, 2, 0, 29, 13, 14, 15, 160}, back;
    FILETIME moment;
    SystemTimeToFileTime(&day, &moment);
    FileTimeToSystemTime(&moment, &back);
    printf("%X %X %d %d %d\n", (int)moment.dwHighDateTime, (int)moment.dwLowDateTime,
           back.wDayOfWeek, back.wDay, back.wMilliseconds);
}

int main(void) {
    files();
    folders();
    settings();
    dates();
    return 0;
}
