/* printf and wprintf. The C library can mix narrow and wide text only through its locale, which
 * knows nothing of the console's code page, so a format with wide text is taken apart here. */
#define FORMAT_FLAGS "-+ #0123456789.*"

/* Wide text, and the ASCII around it, is gathered so that it goes out in one call. */
struct mixed_output {
    wchar_t pending[512];
    size_t pending_length;
    int length;
};

static void flush_mixed(struct mixed_output *out) {
    ts_print_wide(out->pending, out->pending_length);
    out->pending_length = 0;
}

static void put_mixed(struct mixed_output *out, wchar_t character, bool wide) {
    bool is_byte = !wide && character >= 0x80;
    if (is_byte || out->pending_length == sizeof out->pending / sizeof(wchar_t)) flush_mixed(out);
    if (is_byte) {
        fputc(character, display);
    } else {
        out->pending[out->pending_length++] = character;
    }
    out->length++;
}

/* `flags` is a conversion up to its size, as in "%-5". */
static void put_wide_argument(struct mixed_output *out, const char *flags, bool is_string,
                              va_list *arguments) {
    static wchar_t text[1 << 14];
    wchar_t format[64], single[2] = {0};
    const wchar_t *argument = is_string ? va_arg(*arguments, const wchar_t *) : single;
    if (!is_string) single[0] = (wchar_t)va_arg(*arguments, int);
    swprintf(format, sizeof format / sizeof *format, L"%sls", flags);
    int length = swprintf(text, sizeof text / sizeof *text, format, argument);
    for (int i = 0; i < length; i++) put_mixed(out, text[i], true);
}

static void put_narrow_argument(struct mixed_output *out, const char *flags, const char *size,
                                char kind, va_list *arguments) {
    char format[64], *text;
    va_list copy;
    snprintf(format, sizeof format, "%s%s%c", flags, size, kind);
    va_copy(copy, *arguments);
    int length = vasprintf(&text, format, copy);
    va_end(copy);
    for (int i = 0; i < length; i++) put_mixed(out, (unsigned char)text[i], false);
    if (length >= 0) free(text);

    if (strchr("aAeEfFgG", kind)) {
        *size == 'L' ? (void)va_arg(*arguments, long double) : (void)va_arg(*arguments, double);
    } else if (strcmp(size, "ll") == 0) {
        (void)va_arg(*arguments, long long);
    } else if (strchr("spn", kind) || *size == 'l' || *size == 'z') {
        (void)va_arg(*arguments, void *);
    } else if (kind != '%') {
        (void)va_arg(*arguments, int);
    }
}

static wchar_t character_at(const void *text, bool wide, size_t at) {
    return wide ? ((const wchar_t *)text)[at] : ((const unsigned char *)text)[at];
}

static bool is_one_of(wchar_t character, const char *set) {
    return character > 0 && character < 0x80 && strchr(set, character);
}

/* As on Windows, a plain %s or %c is as wide as the format, and %S or %C is the other kind. */
static int print_mixed(const void *format, bool wide, va_list given) {
    struct mixed_output out = {.length = 0};
    va_list arguments;
    va_copy(arguments, given);
    size_t at = 0;
    for (wchar_t next; (next = character_at(format, wide, at++));) {
        if (next != '%') {
            put_mixed(&out, next, wide);
            continue;
        }
        char flags[48] = "%", size[3] = "", *end = flags + 1;
        next = character_at(format, wide, at++);
        while (is_one_of(next, FORMAT_FLAGS) && end < flags + 32) {
            bool starred = next == '*';
            end += sprintf(end, starred ? "%d" : "%c", starred ? va_arg(arguments, int) : next);
            next = character_at(format, wide, at++);
        }
        for (end = size; is_one_of(next, "hlLz") && end < size + 2; end++) {
            *end = (char)next;
            next = character_at(format, wide, at++);
        }
        if (!next) break;
        if (!is_one_of(next, "scSC")) {
            put_narrow_argument(&out, flags, size, (char)next, &arguments);
        } else if (*size ? *size == 'l' : wide == (next >= 'a')) {
            put_wide_argument(&out, flags, tolower(next) == 's', &arguments);
        } else {
            put_narrow_argument(&out, flags, "", (char)tolower(next), &arguments);
        }
    }
    va_end(arguments);
    flush_mixed(&out);
    return out.length;
}

int ts_wprintf(const wchar_t *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    int length = print_mixed(format, true, arguments);
    va_end(arguments);
    return length;
}

static bool has_wide_conversion(const char *format) {
    while ((format = strchr(format, '%'))) {
        format += 1 + strspn(format + 1, FORMAT_FLAGS);
        if (*format == 'S' || *format == 'C') return true;
        if (*format == 'l' && (format[1] == 's' || format[1] == 'c')) return true;
        if (*format == '%') format++;
    }
    return false;
}

API int vprintf(const char *format, va_list arguments) {
    if (has_wide_conversion(format)) return print_mixed(format, false, arguments);
    char *text;
    int length = vasprintf(&text, format, arguments);
    if (length < 0) return length;
    fwrite(text, 1, (size_t)length, ts_stdout);
    free(text);
    return length;
}

API int printf(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    int length = vprintf(format, arguments);
    va_end(arguments);
    return length;
}
