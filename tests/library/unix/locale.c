#include <locale.h>
#include <stdio.h>
#include <time.h>

int main(void) {
    const char *names[] = {"C", "en_US.UTF-8", "de_DE.UTF-8", "en_IN.UTF-8"};
    struct tm day = {5, 4, 15, 1, 0, 100, 6};
    char text[80];
    for (int i = 0; i < 4; i++) {
        printf("%s ", setlocale(LC_ALL, names[i]));
        strftime(text, sizeof text, "%A %-d %b %X", &day);
        printf("%'d %'14.2f %d %s\n", -1234567, 1234567.891, localeconv()->frac_digits, text);
    }
    return 0;
}
