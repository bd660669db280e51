/* The messages to the parent, which process.rs reads. */
enum { MOST_DATA = 1 << 20, MEMORY_SIZE = 0x110000, LARGEST_PAGE = 0x10000 };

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

__attribute__((aligned(LARGEST_PAGE))) char ts_memory[MEMORY_SIZE];

static int parent;
static bool memory_is_shared;

/* Marks travel with the next call, so that they cost no system call of their own. */
static char outbox[1 << 14];
static size_t outbox_size;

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

static void flush_outbox(void) {
    send_all(outbox, outbox_size);
    outbox_size = 0;
}

static void queue(const void *data, size_t size) {
    if (size > sizeof outbox - outbox_size) flush_outbox();
    if (size > sizeof outbox) {
        send_all(data, size);
    } else if (size > 0) {
        memcpy(outbox + outbox_size, data, size);
        outbox_size += size;
    }
}

static void post(struct request request, const void *data, size_t size) {
    request.data_size = size < MOST_DATA ? (uint32_t)size : MOST_DATA;
    /* Copied first, so that a bad pointer crashes the program and does not fail a send. */
    static char copy[MOST_DATA];
    if (size > 0) memcpy(copy, data, request.data_size);
    queue(&request, sizeof request);
    queue(copy, request.data_size);
    flush_outbox();
}

static int ask(struct request request, const void *data, size_t size) {
    struct answer answer;
    request.wants_answer = true;
    post(request, data, size);
    receive_all(&answer, sizeof answer);
    inbox_size = answer.data_size;
    receive_all(inbox.bytes, inbox_size);
    return answer.value;
}

static void tell(struct request request, const void *data, size_t size) {
    /* Writes to video memory must stay in order with the calls. */
    if (memory_is_shared) {
        ask(request, data, size);
    } else {
        post(request, data, size);
    }
}

/* The copy of a source file is named after its index. */
void ts_mark(const char *file, int line) {
    const char *index = strpbrk(file, "0123456789");
    struct request mark = REQUEST("mark", index ? atoi(index) : 0, line);
    queue(&mark, sizeof mark);
}

static void *exit_with_parent(void *unused) {
    struct pollfd hang_up = {.fd = parent, .events = POLLHUP};
    while (poll(&hang_up, 1, -1) < 0) continue;
    _exit(EXIT_FAILURE);
    return unused;
}

/* Standard input is the socket. Standard output is the file behind ts_memory, if there is one. */
static void connect_to_parent(void) {
    enum { ABOVE_DOS_HANDLES = 64 };
    parent = fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, ABOVE_DOS_HANDLES);

    struct stat memory;
    if (fstat(STDOUT_FILENO, &memory) == 0 && memory.st_size == MEMORY_SIZE) {
        int access = PROT_READ | PROT_WRITE, sharing = MAP_SHARED | MAP_FIXED;
        if (mmap(ts_memory, MEMORY_SIZE, access, sharing, STDOUT_FILENO, 0) == MAP_FAILED) abort();
        memory_is_shared = true;
    }

    int nothing = openat(AT_FDCWD, "/dev/null", O_RDWR);
    dup2(nothing, STDIN_FILENO);
    dup2(nothing, STDOUT_FILENO);

    pthread_t watcher;
    if (parent < 0 || pthread_create(&watcher, NULL, exit_with_parent, NULL) != 0) abort();
    atexit(flush_outbox);
}
