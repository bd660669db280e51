/* Every call of graphics.h. A size of -1 sends a string, and what comes back goes to `into`. */
int ts_graphics(int waits, const char *name, const void *data, long size, void *into, int a, int b, int c,
                int d, int e, int f, ...) {
    /* Until a mode is open, a call may end the program, so its answer must be waited for. */
    static bool is_open;
    struct request request = REQUEST("bgi.", a, b, c, d, e, f);
    strncat(request.name, name, sizeof request.name - sizeof "bgi.");
    size_t bytes = size < 0 ? (data ? strlen(data) : 0) : (size_t)size;
    if (!waits && is_open && strcmp(name, "closegraph") != 0) {
        tell(request, data, bytes);
        return 0;
    }
    int value = ask(request, data, bytes);
    if (value == INT32_MIN) exit(255);
    if (strncmp(name, "init", 4) == 0 && value >= 0) is_open = true;
    if (strcmp(name, "closegraph") == 0) is_open = false;
    if (into) memcpy(into, inbox.bytes, inbox_size);
    return value;
}
