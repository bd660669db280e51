#include <windows.h>

int main(void) {
    char line[20] = "";
    FILE *log = fopen("log.txt", "w");
    printf("gone");
    system("cls||clear");
    system("chcp 437 >nul 2>&1 && @echo off");
    system("echo one> a.txt & echo two>>a.txt");
    system("md sub && copy /y a.txt sub >nul && ren sub\\a.txt b.txt && del a.txt");
    system("dir /b sub & type \"sub\\b.txt\"");
    printf("%d\n", system("del a.txt 2>nul && echo never"));
    system("type a.txt || echo none");
    system("timeout /t 2 /nobreak > nul");
    printf("%lu\n", GetTickCount());

    setvbuf(log, NULL, _IOLBF, 100);
    fputs("at once\n", log);
    printf("%s", fgets(line, sizeof line, fopen("log.txt", "r")));
    return 0;
}
