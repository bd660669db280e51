/* What the threads of C++, Windows and POSIX are all made of. Another thread can only run during a
 * __wait, a __yield or the user's own code, so the rest needs no lock. */
#pragma once
#pragma modern

typedef unsigned __thread_id;
enum { __MAIN_THREAD = 1 };
/* On Windows, a thread's HANDLE is this plus its number. */
#define __THREAD_HANDLES 0x40000000u
/* A time in milliseconds, as __now gives it. */
typedef long long __deadline;
#define __NEVER (-1LL)
/* What a thread waits for, to tell of a deadlock. */
enum {
    __FOR_MUTEX, __FOR_THREAD, __FOR_CONDITION, __FOR_SEMAPHORE, __FOR_EVENT, __FOR_FUTURE, __FOR_SIGNAL,
    __FOR_OTHER
};

typedef void *(*__thread_function)(void *argument);
__thread_id __start_thread(void (*entry)(__thread_function, void *), void *function, void *argument);
int __end_thread(__thread_id thread, void *result);
int __suspend_thread(__thread_id thread, int change);
__thread_id __this_thread(void);
int __thread_count(void);
int __is_alive(__thread_id thread);
void *__thread_result(__thread_id thread);
void __yield(void);
__deadline __now(void);
/* Returns after a __wake of the object, at the end of its holder or at the deadline, and sometimes
 * for no reason. The end of any thread wakes those whose object is null. */
void __wait(const void *object, __thread_id holder, __deadline deadline, int kind);
void __wake(const void *object);

/* False if the deadline has passed. */
int __wait_until(const void *object, __thread_id holder, __deadline deadline, int kind) {
    if (deadline != __NEVER && deadline <= __now()) return 0;
    __wait(object, holder, deadline, kind);
    return 1;
}

void __finish_thread(void *result) {
    __destruct_thread();
    __end_thread(__this_thread(), result);
}

void __run_thread(__thread_function function, void *argument) {
    __construct_thread();
    __finish_thread(function(argument));
}

/* Gives 0 if there are too many. */
__thread_id __spawn(void *function, void *argument) {
    return __start_thread(__run_thread, function, argument);
}

void __join(__thread_id thread) {
    while (__is_alive(thread)) __wait(0, thread, __NEVER, __FOR_THREAD);
}

/* When the main thread leaves, the program goes on until the others have ended. */
void __leave_thread(void *result) {
    if (__this_thread() != __MAIN_THREAD) __finish_thread(result);
    while (__thread_count() > 1) __wait(0, 0, __NEVER, __FOR_OTHER);
    __exit(0);
}

typedef struct {
    __thread_id holder;
    /* How many times its holder has locked it, and how many threads wait for it. */
    int depth, waiters;
} __mutex;

int __lock(__mutex *mutex, int is_recursive, __deadline deadline) {
    __thread_id self = __this_thread();
    while (mutex->holder && !(is_recursive && mutex->holder == self)) {
        int is_in_time;
        mutex->waiters++;
        is_in_time = __wait_until(mutex, mutex->holder, deadline, __FOR_MUTEX);
        mutex->waiters--;
        if (!is_in_time) return 0;
    }
    mutex->holder = self;
    mutex->depth++;
    return 1;
}

/* A waiting thread gets it next, or one that locks it again at once would keep it for ever. */
void __unlock(__mutex *mutex) {
    if (mutex->depth > 1) {
        mutex->depth--;
        return;
    }
    mutex->holder = mutex->depth = 0;
    if (mutex->waiters) __wake(mutex), __yield();
}

/* A lock that any number of readers can share. */
typedef struct { __mutex writer; int readers; } __shared_mutex;

int __lock_to_read(__shared_mutex *mutex, __deadline deadline) {
    if (!__lock(&mutex->writer, 0, deadline)) return 0;
    mutex->readers++;
    __unlock(&mutex->writer);
    return 1;
}

int __lock_to_write(__shared_mutex *mutex, __deadline deadline) {
    if (!__lock(&mutex->writer, 0, deadline)) return 0;
    while (mutex->readers) {
        if (!__wait_until(&mutex->readers, 0, deadline, __FOR_MUTEX)) return __unlock(&mutex->writer), 0;
    }
    return 1;
}

void __unlock_shared(__shared_mutex *mutex) {
    if (!mutex->readers) __unlock(&mutex->writer);
    else if (--mutex->readers == 0) __wake(&mutex->readers);
}

/* It lies on the stack of a thread that waits for a condition. */
typedef struct __waiter { struct __waiter *next; int is_notified; } __waiter;
typedef struct { __waiter *first; } __condition;

void __enlist(__condition *condition, __waiter *waiter) {
    __waiter **end = &condition->first;
    while (*end) end = &(*end)->next;
    waiter->next = 0;
    waiter->is_notified = 0;
    *end = waiter;
}

/* False if the deadline comes first. */
int __await_notice(__condition *condition, __waiter *waiter, __deadline deadline) {
    __waiter **link = &condition->first;
    while (!waiter->is_notified && __wait_until(waiter, 0, deadline, __FOR_CONDITION)) {}
    if (waiter->is_notified) return 1;
    while (*link && *link != waiter) link = &(*link)->next;
    if (*link) *link = waiter->next;
    return 0;
}

int __wait_for_condition(__condition *condition, __mutex *mutex, __deadline deadline) {
    __waiter waiter;
    int is_notified;
    __enlist(condition, &waiter);
    __unlock(mutex);
    is_notified = __await_notice(condition, &waiter, deadline);
    __lock(mutex, 0, __NEVER);
    return is_notified;
}

void __notify_one(__condition *condition) {
    __waiter *waiter = condition->first;
    if (!waiter) return;
    condition->first = waiter->next;
    waiter->is_notified = 1;
    __wake(waiter);
}

void __notify_all(__condition *condition) {
    while (condition->first) __notify_one(condition);
}

/* For what only the first thread to come may do. It starts as zeros. */
typedef struct { __mutex mutex; int is_done; } __once;
