/* conio.h. */
API int directvideo = 1;
API int _wscroll = 1;

API void clreol(void) { TELL("clreol"); }
API void clrscr(void) { TELL("clrscr"); }
API void delline(void) { TELL("delline"); }
API void insline(void) { TELL("insline"); }
API void gotoxy(int x, int y) { TELL("gotoxy", x, y); }
API int wherex(void) { return ASK("wherex"); }
API int wherey(void) { return ASK("wherey"); }

API void window(int left, int top, int right, int bottom) {
    TELL("window", left, top, right, bottom);
}

API void textmode(int mode) { TELL("textmode", mode); }
API void _setcursortype(int shape) { TELL("setcursortype", shape); }
API void textattr(int attribute) { TELL("textattr", attribute); }
API void textbackground(int color) { TELL("textbackground", color); }
API void textcolor(int color) { TELL("textcolor", color); }
API void highvideo(void) { TELL("highvideo"); }
API void lowvideo(void) { TELL("lowvideo"); }
API void normvideo(void) { TELL("normvideo"); }

API void gettextinfo(struct text_info *info) {
    ASK("gettextinfo");
    memcpy(info, inbox.bytes, sizeof *info);
}

int ts_gettext(int left, int top, int right, int bottom, void *cells) {
    int copied = ASK("gettext", left, top, right, bottom);
    memcpy(cells, inbox.bytes, inbox_size);
    return copied;
}

API int puttext(int left, int top, int right, int bottom, const void *cells) {
    /* How much of `cells` may be read: nothing, unless the rectangle is on the screen. */
    ASK("gettext", left, top, right, bottom);
    return ask(REQUEST("puttext", left, top, right, bottom), cells, inbox_size);
}

API int movetext(int left, int top, int right, int bottom, int to_left, int to_top) {
    return ask(REQUEST("movetext", left, top, right, bottom, to_left, to_top), NULL, 0);
}

/* While _wscroll is 0, text wraps to the start of the same row, so a corner can be drawn. */
static void print_in_window(const void *text, size_t length) {
    if (_wscroll) {
        tell(REQUEST("cprintf", 0), text, length);
        return;
    }
    for (const unsigned char *byte = text; length > 0; byte++, length--) {
        struct text_info at;
        gettextinfo(&at);
        int x = at.winleft + at.curx - 1, y = at.wintop + at.cury - 1;
        if (x == at.winright && !memchr("\a\b\n\r", *byte, 4)) {
            puttext(x, y, x, y, (unsigned char[]){*byte, at.attribute});
            gotoxy(1, at.cury);
        } else {
            tell(REQUEST("cprintf", 0), byte, 1);
        }
    }
}

API int cprintf(const char *format, ...) {
    char *text;
    va_list arguments;
    va_start(arguments, format);
    int length = vasprintf(&text, format, arguments);
    va_end(arguments);
    if (length < 0) return length;
    print_in_window(text, (size_t)length);
    free(text);
    return length;
}

API int cputs(const char *text) {
    size_t length = strlen(text);
    print_in_window(text, length);
    return length > 0 ? (unsigned char)text[length - 1] : 0;
}

API int putch(int byte) {
    unsigned char low = (unsigned char)byte;
    print_in_window(&low, 1);
    return low;
}

API int kbhit(void) { return polled(ASK("kbhit")); }
int ts_spin_on_kbhit(void) { return alone() ? ASK("spin_on_kbhit") : kbhit(); }
API int ungetch(int byte) { return ASK("ungetch", byte) ? byte : EOF; }

API int getch(void) {
    await_key();
    return ASK("getch");
}

API int getche(void) {
    await_key();
    return ASK("getche");
}

API char *cgets(char *buffer) {
    await_key();
    ASK("cgets", (unsigned char)buffer[0] - 1);
    buffer[1] = (char)inbox_size;
    memcpy(buffer + 2, inbox.bytes, inbox_size);
    buffer[2 + inbox_size] = '\0';
    return buffer + 2;
}

API int cscanf(const char *format, ...) {
    char line[258] = {(char)255};
    int fields;
    do {
        va_list arguments;
        va_start(arguments, format);
        fields = vsscanf(cgets(line), format, arguments);
        va_end(arguments);
    } while (fields == EOF);
    return fields;
}

char *ts_getpass(const char *prompt) {
    static char password[9];
    size_t length = 0;
    cputs(prompt);
    for (int byte; (byte = getch()) != '\r';) {
        if (length + 1 < sizeof password) password[length++] = (char)byte;
    }
    password[length] = '\0';
    cputs("\r\n");
    return password;
}
