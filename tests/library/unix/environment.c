#include <stdio.h>
#include <stdlib.h>

int main(void) {
    setenv("NAME", "Ann", 0);
    setenv("NAME", "Bob", 0);
    putenv("USER=Cy");
    printf("%s %s %s ", getenv("NAME"), getenv("USER"), getenv("HOME"));
    unsetenv("USER");
    printf("%d %d %s", !getenv("USER"), !getenv("NAM"), getenv("NAME"));
    return 0;
}
