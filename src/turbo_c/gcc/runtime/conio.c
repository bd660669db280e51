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
    int copied = ASK("gettext", left, top, right, bottom) > 0;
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

/* The Console hears of a change to the two variables before the next output. */
static void send_flags(void) {
    static int sent_scroll = 1, sent_direct = 1;
    if (_wscroll == sent_scroll && directvideo == sent_direct) return;
    sent_scroll = _wscroll;
    sent_direct = directvideo;
    TELL("conio_flags", _wscroll, directvideo);
}

static void print_in_window(const void *text, size_t length) {
    send_flags();
    tell(REQUEST("cprintf", 0), text, length);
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
void ts_pausing(int begins) { TELL("pausing", begins); }
API int ungetch(int byte) { return ASK("ungetch", byte) == EOF ? EOF : byte; }

API int getch(void) {
    await_key();
    return ASK("getch");
}

API int getche(void) {
    await_key();
    send_flags();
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
    va_list arguments;
    va_start(arguments, format);
    int fields = scan_keys(format, arguments);
    va_end(arguments);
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
