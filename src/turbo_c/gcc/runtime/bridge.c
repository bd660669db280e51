/* The messages to the parent, which process.rs reads. */
enum { MOST_DATA = 1 << 20 };

struct request {
    char name[24];
    int32_t numbers[6];
    uint32_t wants_answer;
    uint32_t data_size;
};

struct answer {
    int32_t value;
    uint32_t data_size;
};

#define REQUEST(call, ...) ((struct request){.name = call, .numbers = {__VA_ARGS__}})
/* TELL does not wait for the call to be made. ASK does, and gives its value. */
#define TELL(...) tell(REQUEST(__VA_ARGS__, 0), NULL, 0)
#define ASK(...) ask(REQUEST(__VA_ARGS__, 0), NULL, 0)

static int parent;

/* The data that came with the last answer. */
static union {
    unsigned char bytes[MOST_DATA];
    int32_t numbers[MOST_DATA / sizeof(int32_t)];
} inbox;
static size_t inbox_size;

static void send_all(const char *data, size_t size) {
    while (size > 0) {
        ssize_t sent = send(parent, data, size, 0);
        if (sent < 0 && errno == EINTR) continue;
        if (sent <= 0) _exit(EXIT_FAILURE);
        data += sent;
        size -= (size_t)sent;
    }
}

static void receive_all(void *into, size_t size) {
    char *data = into;
    while (size > 0) {
        ssize_t received = recv(parent, data, size, 0);
        if (received < 0 && errno == EINTR) continue;
        if (received <= 0) _exit(EXIT_FAILURE);
        data += received;
        size -= (size_t)received;
    }
}

static void tell(struct request request, const void *data, size_t size) {
    request.data_size = size < MOST_DATA ? (uint32_t)size : MOST_DATA;
    /* Copied first, so that a bad pointer crashes the program and does not fail a send. */
    static char message[sizeof request + MOST_DATA];
    memcpy(message, &request, sizeof request);
    if (size > 0) memcpy(message + sizeof request, data, request.data_size);
    send_all(message, sizeof request + request.data_size);
}

static int ask(struct request request, const void *data, size_t size) {
    struct answer answer;
    request.wants_answer = true;
    tell(request, data, size);
    receive_all(&answer, sizeof answer);
    inbox_size = answer.data_size;
    receive_all(inbox.bytes, inbox_size);
    return answer.value;
}

static void *exit_with_parent(void *unused) {
    struct pollfd hang_up = {.fd = parent, .events = POLLHUP};
    while (poll(&hang_up, 1, -1) < 0) continue;
    _exit(EXIT_FAILURE);
    return unused;
}

/* Standard input is the socket. */
static void connect_to_parent(void) {
    enum { ABOVE_DOS_HANDLES = 64 };
    parent = fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, ABOVE_DOS_HANDLES);

    int nothing = openat(AT_FDCWD, "/dev/null", O_RDWR);
    dup2(nothing, STDIN_FILENO);
    dup2(nothing, STDOUT_FILENO);

    pthread_t watcher;
    if (parent < 0 || pthread_create(&watcher, NULL, exit_with_parent, NULL) != 0) abort();
}
