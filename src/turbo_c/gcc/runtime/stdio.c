/* The standard streams. They have no buffer, so all output stays in order and the unread rest of a
 * line stays in the Console. */
FILE *ts_stdin, *ts_stdout, *ts_stderr;
static FILE *keyboard, *display;
static bool inside_line;

/* cscanf's stream, which reads key by key. Its cookie is its own address. */
static FILE *keys;

static ssize_t read_keyboard(void *cookie, char *data, size_t size) {
    (void)size;
    if (cookie == &keys) {
        *data = (char)getche();
        return 1;
    }
    if (!inside_line) await_key();
    int byte = ASK("getchar");
    *data = (char)byte;
    inside_line = byte != '\n' && byte != EOF;
    return byte != EOF;
}

static ssize_t write_display(void *cookie, const char *data, size_t size) {
    (void)cookie;
    for (size_t done = 0; done < size; done += MOST_DATA) {
        tell(REQUEST("printf", 0), data + done, size - done);
    }
    return (ssize_t)size;
}

#ifdef __linux__
static void open_console(void) {
    keyboard = fopencookie(NULL, "r", (cookie_io_functions_t){.read = read_keyboard});
    keys = fopencookie(&keys, "r", (cookie_io_functions_t){.read = read_keyboard});
    display = fopencookie(NULL, "w", (cookie_io_functions_t){.write = write_display});
}
#define fpurge __fpurge
#else
static int read_bsd(void *cookie, char *data, int size) {
    return (int)read_keyboard(cookie, data, (size_t)size);
}

static int write_bsd(void *cookie, const char *data, int size) {
    return (int)write_display(cookie, data, (size_t)size);
}

static void open_console(void) {
    keyboard = fropen(NULL, read_bsd);
    keys = fropen(&keys, read_bsd);
    display = fwopen(NULL, write_bsd);
}
#endif

static void open_streams(void) {
    open_console();
    if (!keyboard || !keys || !display) abort();
    setvbuf(keys, NULL, _IONBF, 0);
    setvbuf(keyboard, NULL, _IONBF, 0);
    setvbuf(display, NULL, _IONBF, 0);
    ts_stdin = keyboard;
    ts_stdout = ts_stderr = display;
}

static int scan_keys(const char *format, va_list arguments) {
    int fields = vfscanf(keys, format, arguments);
    fpurge(keys);
    return fields;
}

int ts_fflush(FILE *stream) {
    if (stream != keyboard) return fflush(stream ? ts_stream(stream) : NULL);
    fpurge(keyboard);
    clearerr(keyboard);
    inside_line = false;
    TELL("discard_line");
    return 0;
}

API int flushall(void) { return ts_fflush(keyboard) | fflush(NULL); }

/* Programs call rewind(stdin) and setbuf(stdin, NULL) to drop the rest of a line. */
void ts_rewind(FILE *stream) {
    if (stream == keyboard) {
        ts_fflush(keyboard);
    } else {
        rewind(ts_stream(stream));
    }
}

int ts_unbuffered(FILE *stream) { return stream == keyboard ? ts_fflush(keyboard) : 0; }

void ts_print_wide(const wchar_t *text, size_t length) {
    if (length > 0) tell(REQUEST("wprintf", 0), text, length * sizeof *text);
}

API wint_t putwchar(wchar_t character) {
    ts_print_wide(&character, 1);
    return (wint_t)character;
}

API int puts(const char *text) { return printf("%s\n", text); }
API int putchar(int byte) { return fputc(byte, ts_stdout); }
API int getchar(void) { return fgetc(ts_stdin); }

API void perror(const char *what) {
    bool named = what && *what;
    fprintf(ts_stderr, "%s%s%s\n", named ? what : "", named ? ": " : "", strerror(errno));
}

char *ts_gets_s(char *line, size_t size) {
    size_t length = 0;
    int byte;
    while ((byte = fgetc(ts_stdin)) != EOF && byte != '\n') {
        if (length + 1 < size) line[length++] = (char)byte;
    }
    line[length] = '\0';
    return byte == EOF && length == 0 ? NULL : line;
}

char *ts_gets(char *line) { return ts_gets_s(line, SIZE_MAX); }

/* scanf_s takes a size after the target of each %s, %c and %[. This keeps only the targets. */
enum { MOST_TARGETS = 16 };
#define TARGETS(t) t[0], t[1], t[2], t[3], t[4], t[5], t[6], t[7], \
                   t[8], t[9], t[10], t[11], t[12], t[13], t[14], t[15]

static void collect_targets(const char *format, va_list arguments, void **targets) {
    for (int count = 0; count < MOST_TARGETS && (format = strchr(format, '%'));) {
        bool stores = format[1] != '*' && format[1] != '%';
        format += 1 + strspn(format + 1, "*0123456789hlLz");
        if (!*format) return;
        if (stores) targets[count++] = va_arg(arguments, void *);
        if (stores && strchr("sc[", *format)) (void)va_arg(arguments, unsigned);
        format++;
    }
}

int ts_fscanf_s(FILE *stream, const char *format, ...) {
    void *targets[MOST_TARGETS] = {0};
    va_list arguments;
    va_start(arguments, format);
    collect_targets(format, arguments, targets);
    va_end(arguments);
    return fscanf(ts_stream(stream), format, TARGETS(targets));
}

int ts_sscanf_s(const char *text, const char *format, ...) {
    void *targets[MOST_TARGETS] = {0};
    va_list arguments;
    va_start(arguments, format);
    collect_targets(format, arguments, targets);
    va_end(arguments);
    return sscanf(text, format, TARGETS(targets));
}
