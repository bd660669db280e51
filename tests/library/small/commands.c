#include <dir.h>
#include <stdio.h>
#include <stdlib.h>

int main(void) {
    char folder[80];
    system("md top");
    system("cd top");
    system("md sub");
    system("echo one> a.txt");
    system("dir /b");
    system("dir /ad/b");
    system("dir/b /a:-d");
    system("dir /w /p *.txt");
    puts(getcwd(folder, sizeof folder));
    system("cd..");
    system("cd");
    return 0;
}
