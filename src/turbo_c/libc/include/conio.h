/* Follows _conio.h, with what only the built-in compiler has. */
#include <_ports.h>

int gettext(int left, int top, int right, int bottom, void *cells);

char *getpass(const char *prompt) {
    static char password[9];
    int length = 0, character;
    cputs(prompt);
    while ((character = getch()) != '\r')
        if (length < 8) password[length++] = character;
    password[length] = 0;
    cputs("\r\n");
    return password;
}

#ifndef __16_BIT__
#include <_modern.h>
#endif
