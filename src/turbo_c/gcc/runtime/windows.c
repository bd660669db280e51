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

API BOOL SetConsoleScreenBufferSize(HANDLE buffer, COORD size) {
    return ASK("buffer.resize", buffer_of(buffer), size.X, size.Y) > 0;
}

API BOOL SetConsoleWindowInfo(HANDLE buffer, BOOL absolute, const SMALL_RECT *area) {
    struct request sizing = REQUEST("buffer.window", buffer_of(buffer), area->Left, area->Top,
                                    area->Right, area->Bottom, absolute);
    return ask(sizing, NULL, 0) > 0;
}

API COORD GetLargestConsoleWindowSize(HANDLE buffer) {
    (void)buffer;
    return (COORD){200, 60};
}

API BOOL SetConsoleCursorPosition(HANDLE buffer, COORD at) {
    return ASK("buffer.move_cursor", buffer_of(buffer), at.X, at.Y) > 0;
}

API BOOL GetConsoleCursorInfo(HANDLE buffer, CONSOLE_CURSOR_INFO *info) {
    if (ASK("buffer.info", buffer_of(buffer)) < 0) return FALSE;
    int shape = inbox.numbers[5];
    *info = (CONSOLE_CURSOR_INFO){shape == _SOLIDCURSOR ? 100 : 25, shape != _NOCURSOR};
    return TRUE;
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
    if (handle == (HANDLE)INPUT_HANDLE) return report(ASK("input_mode"), mode);
    return report(ENABLE_PROCESSED_OUTPUT | ENABLE_WRAP_AT_EOL_OUTPUT, mode);
}

API BOOL SetConsoleMode(HANDLE handle, DWORD mode) {
    if (handle == (HANDLE)INPUT_HANDLE) TELL("set_input_mode", (int32_t)mode);
    return TRUE;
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
    return report(ask(RUN("buffer.fill_color", fill), NULL, 0), done);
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

/* Cells travel as two numbers each, after those that say where they go. */
static struct {
    int32_t area[4];
    int32_t cells[1 << 16][2];
} block;

/* Readies `block` for the part of `area` that an array of `size` covers from `corner` on. */
static COORD start_block(const SMALL_RECT *area, COORD size, COORD corner) {
    int columns = area->Right - area->Left + 1, rows = area->Bottom - area->Top + 1;
    int room = sizeof block.cells / sizeof *block.cells;
    if (columns > size.X - corner.X) columns = size.X - corner.X;
    if (rows > size.Y - corner.Y) rows = size.Y - corner.Y;
    if (columns <= 0 || rows <= 0 || corner.X < 0 || corner.Y < 0) return (COORD){0, 0};
    memcpy(block.area, (int32_t[]){area->Left, area->Top, area->Right, area->Bottom},
           sizeof block.area);
    return (COORD){columns, rows < room / columns ? rows : room / columns};
}

static BOOL report_area(int answer, SMALL_RECT *area) {
    const int32_t *edge = inbox.numbers;
    if (answer >= 0) *area = (SMALL_RECT){edge[0], edge[1], edge[2], edge[3]};
    return answer >= 0;
}

static BOOL write_cells(HANDLE buffer, const CHAR_INFO *cells, COORD size, COORD from,
                        SMALL_RECT *area, bool wide) {
    COORD part = start_block(area, size, from);
    int count = part.X * part.Y;
    for (int i = 0; i < count; i++) {
        const CHAR_INFO *cell = &cells[(from.Y + i / part.X) * size.X + from.X + i % part.X];
        block.cells[i][0] = wide ? (int32_t)cell->Char.UnicodeChar : cell->Char.AsciiChar;
        block.cells[i][1] = cell->Attributes;
    }
    struct request write = REQUEST("buffer.write_block", buffer_of(buffer), part.X, part.Y, wide);
    return report_area(ask(write, &block, sizeof block.area + count * sizeof *block.cells), area);
}

API BOOL WriteConsoleOutputA(HANDLE buffer, const CHAR_INFO *cells, COORD size, COORD from,
                             SMALL_RECT *area) {
    return write_cells(buffer, cells, size, from, area, false);
}

API BOOL WriteConsoleOutputW(HANDLE buffer, const CHAR_INFO *cells, COORD size, COORD from,
                             SMALL_RECT *area) {
    return write_cells(buffer, cells, size, from, area, true);
}

API BOOL ReadConsoleOutput(HANDLE buffer, CHAR_INFO *cells, COORD size, COORD to,
                           SMALL_RECT *area) {
    SMALL_RECT asked = *area;
    COORD part = start_block(area, size, to);
    struct request read = REQUEST("buffer.read_block", buffer_of(buffer), part.X, part.Y, false);
    if (!report_area(ask(read, &block, sizeof block.area), area)) return FALSE;
    for (int y = area->Top - asked.Top; y <= area->Bottom - asked.Top; y++) {
        for (int x = area->Left - asked.Left; x <= area->Right - asked.Left; x++) {
            const int32_t *found = inbox.numbers + 4 + 2 * (y * part.X + x);
            cells[(to.Y + y) * size.X + to.X + x] = (CHAR_INFO){{found[0]}, found[1]};
        }
    }
    return TRUE;
}

API BOOL ScrollConsoleScreenBuffer(HANDLE buffer, const SMALL_RECT *area, const SMALL_RECT *clip,
                                   COORD to, const CHAR_INFO *fill) {
    const SMALL_RECT *limit = clip ? clip : area;
    int32_t edges[] = {area->Left,  area->Top,  area->Right,  area->Bottom,
                       limit->Left, limit->Top, limit->Right, limit->Bottom};
    struct request scroll = REQUEST("buffer.scroll", buffer_of(buffer), to.X, to.Y,
                                    fill->Char.AsciiChar, fill->Attributes);
    return ask(scroll, edges, clip ? sizeof edges : sizeof edges / 2) >= 0;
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

API SHORT GetAsyncKeyState(int key) { return (SHORT)polled(ASK("key_state", key)); }

/* An event is six numbers, of which the first is its type. */
static BOOL report_events(int found, INPUT_RECORD *events, DWORD *count) {
    for (int i = 0; i < found; i++) {
        const int32_t *n = inbox.numbers + 6 * i;
        events[i] = (INPUT_RECORD){.EventType = n[0]};
        if (n[0] == KEY_EVENT) {
            events[i].Event.KeyEvent = (KEY_EVENT_RECORD){n[1], 1, n[2], n[3], {n[4]}, n[5]};
        } else {
            events[i].Event.MouseEvent = (MOUSE_EVENT_RECORD){{n[1], n[2]}, n[3], n[5], n[4]};
        }
    }
    return polled(report(found, count));
}

static int32_t at_most_a_batch(DWORD room) { return room < 4096 ? (int32_t)room : 4096; }

API BOOL ReadConsoleInput(HANDLE input, INPUT_RECORD *events, DWORD room, DWORD *count) {
    enum { GLANCE_MS = 10 };
    (void)input;
    while (room > 0 && !alone() && !ASK("count_events")) rest(GLANCE_MS);
    return report_events(ASK("read_events", at_most_a_batch(room)), events, count);
}

API BOOL PeekConsoleInput(HANDLE input, INPUT_RECORD *events, DWORD room, DWORD *count) {
    (void)input;
    return report_events(ASK("peek_events", events ? at_most_a_batch(room) : 0), events, count);
}

API BOOL GetNumberOfConsoleInputEvents(HANDLE input, DWORD *count) {
    (void)input;
    return polled(report(ASK("count_events"), count));
}

API BOOL FlushConsoleInputBuffer(HANDLE input) {
    (void)input;
    return ASK("discard_events") >= 0;
}

/* Other tasks run while it sounds. */
API BOOL Beep(DWORD hertz, DWORD milliseconds) {
    if (alone()) return ASK("beep", (int32_t)hertz, (int32_t)milliseconds) >= 0;
    sound((unsigned)hertz);
    rest((uint32_t)milliseconds);
    nosound();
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
    while (!(task ? task->ended : ASK("count_events"))) {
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
    ASK("pointer");
    *at = (POINT){inbox.numbers[0], inbox.numbers[1]};
    return TRUE;
}
