/* windows.h. The handle of a screen buffer is a small number, and any other is an address. */
enum { INPUT_HANDLE = 3, FIRST_BUFFER = 7, LAST_SMALL_HANDLE = 4095 };

static int32_t buffer_of(HANDLE handle) { return (int32_t)((intptr_t)handle - FIRST_BUFFER); }

static BOOL report(int count, DWORD *done) {
    if (done) *done = count < 0 ? 0 : (DWORD)count;
    return count >= 0;
}

API HANDLE GetStdHandle(DWORD which) {
    return (HANDLE)(intptr_t)((int)which == (int)STD_INPUT_HANDLE ? INPUT_HANDLE : FIRST_BUFFER);
}

API HANDLE CreateConsoleScreenBuffer(DWORD access, DWORD sharing, const void *security, DWORD flags,
                                     void *reserved) {
    (void)access, (void)sharing, (void)security, (void)flags, (void)reserved;
    int buffer = ASK("create_buffer");
    return buffer < 0 ? INVALID_HANDLE_VALUE : (HANDLE)(intptr_t)(FIRST_BUFFER + buffer);
}

API BOOL SetConsoleActiveScreenBuffer(HANDLE buffer) {
    return ASK("show_buffer", buffer_of(buffer));
}

API BOOL GetConsoleScreenBufferInfo(HANDLE buffer, CONSOLE_SCREEN_BUFFER_INFO *info) {
    if (ASK("buffer.info", buffer_of(buffer)) < 0) return FALSE;
    const int32_t *field = inbox.numbers;
    COORD size = {field[0], field[1]}, cursor = {field[2], field[3]};
    SMALL_RECT window = {0, 0, size.X - 1, size.Y - 1};
    *info = (CONSOLE_SCREEN_BUFFER_INFO){size, cursor, field[4], window, size};
    return TRUE;
}

/* A buffer and its window are one here. The window's size counts, if the program gives both. */
static bool window_was_sized;

API BOOL SetConsoleScreenBufferSize(HANDLE buffer, COORD size) {
    return window_was_sized || ASK("buffer.resize", buffer_of(buffer), size.X, size.Y) > 0;
}

API BOOL SetConsoleWindowInfo(HANDLE buffer, BOOL absolute, const SMALL_RECT *area) {
    int columns = area->Right - area->Left + 1, rows = area->Bottom - area->Top + 1;
    /* Programs shrink the window to a speck while they size the buffer. */
    window_was_sized = absolute && columns > 2 && rows > 2;
    return !window_was_sized || ASK("buffer.resize", buffer_of(buffer), columns, rows) > 0;
}

API COORD GetLargestConsoleWindowSize(HANDLE buffer) {
    (void)buffer;
    return (COORD){200, 60};
}

API BOOL SetConsoleCursorPosition(HANDLE buffer, COORD at) {
    return ASK("buffer.move_cursor", buffer_of(buffer), at.X, at.Y) > 0;
}

API BOOL GetConsoleCursorInfo(HANDLE buffer, CONSOLE_CURSOR_INFO *info) {
    int shape = ASK("buffer.cursor", buffer_of(buffer));
    *info = (CONSOLE_CURSOR_INFO){shape == _SOLIDCURSOR ? 100 : 25, shape != _NOCURSOR};
    return shape >= 0;
}

API BOOL SetConsoleCursorInfo(HANDLE buffer, const CONSOLE_CURSOR_INFO *info) {
    int shape = !info->bVisible ? _NOCURSOR : info->dwSize > 50 ? _SOLIDCURSOR : _NORMALCURSOR;
    TELL("buffer.set_cursor", buffer_of(buffer), shape);
    return TRUE;
}

API BOOL SetConsoleTextAttribute(HANDLE buffer, WORD attribute) {
    TELL("buffer.set_attribute", buffer_of(buffer), attribute);
    return TRUE;
}

API BOOL GetConsoleMode(HANDLE handle, DWORD *mode) {
    (void)handle;
    return report(ENABLE_PROCESSED_OUTPUT | ENABLE_WRAP_AT_EOL_OUTPUT, mode);
}

static int32_t at_most_a_screen(DWORD count) {
    enum { MOST_CELLS = 1 << 16 };
    return count < MOST_CELLS ? (int32_t)count : MOST_CELLS;
}

/* A request about `count` cells from a position on. `unit` is the size of an item of its data. */
#define RUN(call, unit) \
    REQUEST(call, buffer_of(buffer), at.X, at.Y, at_most_a_screen(count), (int32_t)(unit))

API BOOL FillConsoleOutputCharacterW(HANDLE buffer, WCHAR fill, DWORD count, COORD at,
                                     DWORD *done) {
    return report(ask(RUN("buffer.fill", sizeof fill), &fill, sizeof fill), done);
}

API BOOL FillConsoleOutputCharacterA(HANDLE buffer, int fill, DWORD count, COORD at, DWORD *done) {
    if (fill > UCHAR_MAX) return FillConsoleOutputCharacterW(buffer, fill, count, at, done);
    char byte = (char)fill;
    return report(ask(RUN("buffer.fill", 1), &byte, 1), done);
}

API BOOL FillConsoleOutputAttribute(HANDLE buffer, WORD fill, DWORD count, COORD at, DWORD *done) {
    return report(ask(RUN("buffer.recolor", sizeof fill), &fill, sizeof fill), done);
}

API BOOL WriteConsoleOutputAttribute(HANDLE buffer, const WORD *attributes, DWORD count, COORD at,
                                     DWORD *done) {
    size_t size = (size_t)at_most_a_screen(count) * sizeof *attributes;
    return report(ask(RUN("buffer.recolor", sizeof *attributes), attributes, size), done);
}

BOOL ts_write_characters(HANDLE buffer, size_t unit, const void *text, DWORD count, COORD at,
                         DWORD *done) {
    return report(ask(RUN("buffer.put", unit), text, (size_t)at_most_a_screen(count) * unit), done);
}

BOOL ts_read_characters(HANDLE buffer, size_t unit, void *text, DWORD count, COORD at,
                        DWORD *done) {
    int read = ask(RUN("buffer.read", unit), NULL, 0);
    memcpy(text, inbox.bytes, inbox_size);
    return report(read, done);
}

API BOOL ReadConsoleOutputAttribute(HANDLE buffer, WORD *attributes, DWORD count, COORD at,
                                    DWORD *done) {
    int read = ask(RUN("buffer.read_colors", 1), NULL, 0);
    for (int i = 0; i < read; i++) attributes[i] = inbox.bytes[i];
    return report(read, done);
}

BOOL ts_write_console(HANDLE buffer, size_t unit, const void *text, DWORD count, DWORD *done) {
    tell(REQUEST("buffer.print", buffer_of(buffer), 0, 0, 0, (int32_t)unit), text, count * unit);
    return report((int)count, done);
}

/* The part of `area` that an array of `size` covers from `corner` on. */
static COORD overlap(const SMALL_RECT *area, COORD size, COORD corner) {
    int columns = area->Right - area->Left + 1, rows = area->Bottom - area->Top + 1;
    if (columns > size.X - corner.X) columns = size.X - corner.X;
    if (rows > size.Y - corner.Y) rows = size.Y - corner.Y;
    return columns > 0 && corner.X >= 0 && corner.Y >= 0 ? (COORD){columns, rows} : (COORD){0, 0};
}

static BOOL write_cells(HANDLE buffer, const CHAR_INFO *cells, COORD size, COORD from,
                        const SMALL_RECT *area, size_t unit) {
    COORD part = overlap(area, size, from);
    for (int y = 0; y < part.Y; y++) {
        const CHAR_INFO *row = cells + (from.Y + y) * size.X + from.X;
        WCHAR wide[part.X];
        char narrow[part.X];
        WORD attributes[part.X];
        for (int x = 0; x < part.X; x++) {
            wide[x] = row[x].Char.UnicodeChar;
            narrow[x] = row[x].Char.AsciiChar;
            attributes[x] = row[x].Attributes;
        }
        COORD at = {area->Left, area->Top + y};
        DWORD count = (DWORD)part.X;
        tell(RUN("buffer.put", unit), unit == 1 ? (void *)narrow : wide, count * unit);
        tell(RUN("buffer.recolor", sizeof(WORD)), attributes, sizeof attributes);
    }
    return TRUE;
}

API BOOL WriteConsoleOutputA(HANDLE buffer, const CHAR_INFO *cells, COORD size, COORD from,
                             SMALL_RECT *area) {
    return write_cells(buffer, cells, size, from, area, 1);
}

API BOOL WriteConsoleOutputW(HANDLE buffer, const CHAR_INFO *cells, COORD size, COORD from,
                             SMALL_RECT *area) {
    return write_cells(buffer, cells, size, from, area, sizeof(WCHAR));
}

API BOOL ReadConsoleOutput(HANDLE buffer, CHAR_INFO *cells, COORD size, COORD to,
                           SMALL_RECT *area) {
    COORD part = overlap(area, size, to);
    for (int y = 0; y < part.Y; y++) {
        CHAR_INFO *row = cells + (to.Y + y) * size.X + to.X;
        COORD at = {area->Left, area->Top + y};
        DWORD count = (DWORD)part.X;
        int read = ask(RUN("buffer.read", 1), NULL, 0);
        for (int x = 0; x < read; x++) row[x].Char.UnicodeChar = inbox.bytes[x];
        read = ask(RUN("buffer.read_colors", 1), NULL, 0);
        for (int x = 0; x < read; x++) row[x].Attributes = inbox.bytes[x];
    }
    return TRUE;
}

static size_t length_of(size_t unit, const void *text) {
    return unit == 1 ? strlen(text) : wcslen(text);
}

BOOL ts_set_title(size_t unit, const void *title) {
    tell(REQUEST("title", (int32_t)unit), title, length_of(unit, title) * unit);
    return TRUE;
}

/* There are no dialogs, so the text is printed, and a key answers. */
int ts_message_box(size_t unit, const void *text, UINT style) {
    int buttons = style & 0x0F;
    bool yes_or_no = buttons == MB_YESNO || buttons == MB_YESNOCANCEL;
    ts_write_console(GetStdHandle(STD_OUTPUT_HANDLE), unit, text, length_of(unit, text), NULL);
    printf(yes_or_no ? " [Y/N]" : buttons == MB_OK ? " [Enter]" : " [Enter/Esc]");
    int key;
    do {
        key = tolower(getch());
    } while (key != '\r' && key != 0x1B && !(yes_or_no && (key == 'y' || key == 'n')));
    putchar('\n');
    bool agreed = key == '\r' || key == 'y';
    if (yes_or_no) return agreed ? IDYES : IDNO;
    if (buttons == MB_OK) return IDOK;
    return !agreed ? IDCANCEL : buttons == MB_RETRYCANCEL ? IDRETRY : IDOK;
}

/* A press sets both "is down" and "was pressed", since programs test either. */
API SHORT GetAsyncKeyState(int key) { return polled(ASK("key_state", key)) ? (SHORT)0x8001 : 0; }

static BOOL key_event(bool take, INPUT_RECORD *event, DWORD *count) {
    int found = ASK("key_event", take);
    if (found && event) {
        const int32_t *key = inbox.numbers;
        *event = (INPUT_RECORD){KEY_EVENT, {.KeyEvent = {TRUE, 1, key[0], key[1], {key[2]}, 0}}};
    }
    return polled(report(found, count));
}

API BOOL ReadConsoleInput(HANDLE input, INPUT_RECORD *events, DWORD room, DWORD *count) {
    (void)input;
    if (room == 0) return report(0, count);
    await_key();
    return key_event(true, events, count);
}

API BOOL PeekConsoleInput(HANDLE input, INPUT_RECORD *events, DWORD room, DWORD *count) {
    (void)input;
    return room == 0 ? report(0, count) : key_event(false, events, count);
}

API BOOL GetNumberOfConsoleInputEvents(HANDLE input, DWORD *count) {
    (void)input;
    return key_event(false, NULL, count);
}

API BOOL FlushConsoleInputBuffer(HANDLE input) {
    (void)input;
    return ASK("discard_keys");
}

/* Silent, but it takes its time. */
API BOOL Beep(DWORD hertz, DWORD milliseconds) {
    (void)hertz;
    rest((uint32_t)milliseconds);
    return TRUE;
}

/* A mutex is a task that never runs, so that a wait can tell the two apart. */
HANDLE ts_create_mutex(void) { return calloc(1, sizeof(struct ts_task)); }

API DWORD WaitForSingleObject(HANDLE object, DWORD milliseconds) {
    struct ts_task *task = (uintptr_t)object > LAST_SMALL_HANDLE ? object : NULL;
    if (task && !task->run) {
        ts_lock(object);
        return WAIT_OBJECT_0;
    }
    int began = ASK("elapsed");
    while (!(task ? task->ended : ASK("kbhit"))) {
        if ((DWORD)(ASK("elapsed") - began) >= milliseconds) return WAIT_TIMEOUT;
        rest(1);
    }
    return WAIT_OBJECT_0;
}

BOOL ts_accept(int unused, ...) { return !unused; }
API HWND GetConsoleWindow(void) { return (HWND)1; }
API int GetSystemMetrics(int which) { return which == SM_CXSCREEN ? 1920 : 1080; }

API BOOL GetWindowRect(HWND window, RECT *area) {
    (void)window;
    *area = (RECT){0, 0, 720, 400};
    return TRUE;
}

API BOOL GetCursorPos(POINT *at) {
    *at = (POINT){0, 0};
    return TRUE;
}
