/* Chance, commands, memory and strings. */

/* The Console's next numbers, fetched in a batch because some programs draw millions. */
static int32_t draws[256];
static size_t draws_taken, draws_fetched;

API void srand(unsigned seed) {
    draws_taken = draws_fetched = 0;
    TELL("srand", (int32_t)seed);
}

API int rand(void) {
    if (draws_taken == draws_fetched) {
        draws_taken = 0;
        draws_fetched = sizeof draws / sizeof *draws;
        ASK("rand", (int32_t)draws_fetched);
        memcpy(draws, inbox.numbers, sizeof draws);
    }
    return draws[draws_taken++];
}

/* The numbers are fetched ahead, so the Console can only say which rule makes them fit. */
int ts_random(int limit) {
    static int scales = -1;
    if (scales < 0) scales = ASK("random_scales");
    int64_t number = rand();
    return (int)(scales ? number * limit / 32768 : limit ? number % limit : 0);
}

API void randomize(void) { srand((unsigned)time(NULL)); }

API int system(const char *command) {
    return command ? ask(REQUEST("system", 0), command, strlen(command)) : 1;
}

int ts_refuse_program(void) {
    errno = ENOENT;
    return -1;
}

API pid_t fork(void) { return ts_refuse_program(); }

API FILE *popen(const char *command, const char *mode) {
    (void)command, (void)mode;
    ts_refuse_program();
    return NULL;
}

/* The code page comes from the sources, and the rest must not depend on the user's locale. */
API char *setlocale(int category, const char *name) {
    static char plain[] = "C";
    (void)category, (void)name;
    return plain;
}

/* A size that was worked out for two-byte ints, or a little short, did no harm on DOS. */
void *ts_malloc(size_t size) {
    enum { SEGMENT = 0x10000, SLACK = 32 };
    return calloc(1, size < SEGMENT ? 2 * size + SLACK : size);
}

void *ts_calloc(size_t count, size_t size) {
    return size && count > SIZE_MAX / size ? NULL : ts_malloc(count * size);
}

/* Nor did reading a block just after freeing it, so a block is really freed some calls later. */
void ts_free(void *block) {
    enum { KEPT = 64 };
    static void *kept[KEPT];
    static size_t oldest;
    for (size_t i = 0; i < KEPT; i++) {
        if (kept[i] == block) return;
    }
    free(kept[oldest]);
    kept[oldest] = block;
    oldest = (oldest + 1) % KEPT;
}

API unsigned long coreleft(void) { return 60000; }

#ifdef __linux__
static int unprotect_program(struct dl_phdr_info *program, size_t size, void *unused) {
    uintptr_t page = (uintptr_t)sysconf(_SC_PAGESIZE);
    (void)size, (void)unused;
    for (int i = 0; i < program->dlpi_phnum; i++) {
        const ElfW(Phdr) *part = &program->dlpi_phdr[i];
        if (part->p_type != PT_LOAD || part->p_flags & PF_W) continue;
        uintptr_t start = program->dlpi_addr + part->p_vaddr, first_page = start & ~(page - 1);
        int access = PROT_READ | PROT_WRITE | (part->p_flags & PF_X ? PROT_EXEC : 0);
        mprotect((void *)first_page, start + part->p_memsz - first_page, access);
    }
    return 1;
}
#endif

/* Nor did writing to a string literal. */
static void unprotect_literals(void) {
#ifdef __linux__
    dl_iterate_phdr(unprotect_program, NULL);
#endif
}

API char *strrev(char *text) {
    for (size_t left = 0, right = strlen(text); left + 1 < right; left++, right--) {
        char byte = text[left];
        text[left] = text[right - 1];
        text[right - 1] = byte;
    }
    return text;
}

/* `long` had 32 bits. */
API char *ultoa(unsigned long value, char *text, int radix) {
    char *to = text;
    uint32_t left = (uint32_t)value;
    while (radix >= 2 && radix <= 36 && (left > 0 || to == text)) {
        *to++ = "0123456789abcdefghijklmnopqrstuvwxyz"[left % (unsigned)radix];
        left /= (unsigned)radix;
    }
    *to = '\0';
    return strrev(text);
}

API char *ltoa(long value, char *text, int radix) {
    if (radix != 10 || value >= 0) return ultoa((unsigned long)value, text, radix);
    *text = '-';
    ultoa(-(unsigned long)value, text + 1, radix);
    return text;
}

API char *itoa(int value, char *text, int radix) { return ltoa(value, text, radix); }

API char *strlwr(char *text) {
    for (char *at = text; *at; at++) *at = (char)tolower((unsigned char)*at);
    return text;
}

API char *strupr(char *text) {
    for (char *at = text; *at; at++) *at = (char)toupper((unsigned char)*at);
    return text;
}

API char *strnset(char *text, int fill, size_t count) {
    return memset(text, fill, strnlen(text, count));
}

API char *strset(char *text, int fill) { return memset(text, fill, strlen(text)); }

API int memicmp(const void *a, const void *b, size_t count) {
    const unsigned char *left = a, *right = b;
    for (size_t i = 0; i < count; i++) {
        int difference = toupper(left[i]) - toupper(right[i]);
        if (difference) return difference;
    }
    return 0;
}

API int stricmp(const char *a, const char *b) { return memicmp(a, b, strlen(a) + 1); }

API int strnicmp(const char *a, const char *b, size_t count) {
    size_t length = strnlen(a, count);
    return memicmp(a, b, length < count ? length + 1 : count);
}
