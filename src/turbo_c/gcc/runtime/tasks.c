/* A program's threads. One runs at a time, and hands over only when it waits or polls. */
struct ts_task {
    struct ts_task *next;
    int64_t wakes_at;
    bool ended;
    void *(*run)(void *);
    void *argument;
};

/* The tasks that have not ended form a ring. */
static struct ts_task main_task = {.next = &main_task};
static struct ts_task *running = &main_task;
static pthread_mutex_t turn_lock = PTHREAD_MUTEX_INITIALIZER;
static pthread_cond_t turn_changed = PTHREAD_COND_INITIALIZER;

static bool alone(void) { return running->next == running; }

static void await_turn(struct ts_task *task) {
    pthread_mutex_lock(&turn_lock);
    while (running != task) pthread_cond_wait(&turn_changed, &turn_lock);
    pthread_mutex_unlock(&turn_lock);
}

/* Lets time pass until the first task is due. Of several, the one nearest to `first` runs. */
static void hand_over(struct ts_task *first, int64_t now) {
    struct ts_task *due = first;
    for (struct ts_task *task = first->next; task != first; task = task->next) {
        if (task->wakes_at < due->wakes_at) due = task;
    }
    if (due->wakes_at > now) ASK("delay", (int32_t)(due->wakes_at - now));
    pthread_mutex_lock(&turn_lock);
    running = due;
    pthread_cond_broadcast(&turn_changed);
    pthread_mutex_unlock(&turn_lock);
}

static void rest(uint32_t milliseconds) {
    if (alone()) {
        ASK("delay", (int32_t)milliseconds);
        return;
    }
    struct ts_task *self = running;
    int64_t now = ASK("elapsed");
    self->wakes_at = now + milliseconds;
    hand_over(self->next, now);
    await_turn(self);
}

/* Passes on the result of a poll, once the other tasks have had a turn. */
static int polled(int result) {
    if (!alone()) rest(0);
    return result;
}

/* Comes before a blocking read, which would hold up the other tasks. */
static void await_key(void) {
    enum { GLANCE_MS = 10 };
    while (!alone() && !ASK("kbhit")) rest(GLANCE_MS);
}

void ts_end_task(void) {
    if (alone()) exit(EXIT_SUCCESS);
    struct ts_task *before = running;
    while (before->next != running) before = before->next;
    before->next = running->next;
    running->ended = true;
    hand_over(before->next, ASK("elapsed"));
    pthread_exit(NULL);
}

static void *run_task(void *started) {
    struct ts_task *task = started;
    await_turn(task);
    task->run(task->argument);
    ts_end_task();
    return NULL;
}

ts_task_handle ts_start_task(void *(*run)(void *), void *argument) {
    struct ts_task *task = malloc(sizeof *task);
    pthread_t thread;
    if (!task) abort();
    *task = (struct ts_task){running->next, ASK("elapsed"), false, run, argument};
    if (pthread_create(&thread, NULL, run_task, task) != 0) abort();
    pthread_detach(thread);
    running->next = task;
    return task;
}

void ts_join_task(ts_task_handle task) {
    while (task && !task->ended) rest(1);
}

/* The locks that are held: an entry for each time that one was taken. */
static struct held_lock {
    void *lock;
    struct ts_task *owner;
    struct held_lock *next;
} *held_locks;

static struct held_lock **find_lock(void *lock) {
    struct held_lock **link = &held_locks;
    while (*link && (*link)->lock != lock) link = &(*link)->next;
    return link;
}

void ts_lock(void *lock) {
    while (*find_lock(lock) && (*find_lock(lock))->owner != running) rest(1);
    struct held_lock *held = malloc(sizeof *held);
    if (!held) abort();
    *held = (struct held_lock){lock, running, held_locks};
    held_locks = held;
}

int ts_unlock(void *lock) {
    struct held_lock **link = find_lock(lock), *held = *link;
    if (!held) return EPERM;
    *link = held->next;
    free(held);
    return polled(0);
}
