/* The semaphores of POSIX, for the threads of one program. */
#pragma once
#pragma modern
#include <fcntl.h>
#include <pthread.h>

typedef struct { int __count, __waiters; } sem_t;
#define SEM_FAILED ((sem_t *)0)

int sem_init(sem_t *semaphore, int is_shared, unsigned count) {
    semaphore->__count = count;
    return semaphore->__waiters = 0;
}
int sem_destroy(sem_t *semaphore) { return 0; }
int sem_getvalue(sem_t *semaphore, int *count) { return *count = semaphore->__count, 0; }

/* At the deadline it fails with `error`. */
int __take_from(sem_t *semaphore, __deadline deadline, int error) {
    while (semaphore->__count == 0) {
        int is_in_time;
        semaphore->__waiters++;
        is_in_time = __wait_until(semaphore, 0, deadline, __FOR_SEMAPHORE);
        semaphore->__waiters--;
        if (!is_in_time) return errno = error, -1;
    }
    semaphore->__count--;
    return 0;
}
int sem_wait(sem_t *semaphore) { return __take_from(semaphore, __NEVER, 0); }
int sem_trywait(sem_t *semaphore) { return __take_from(semaphore, 0, EAGAIN); }
int sem_timedwait(sem_t *semaphore, const struct timespec *until) {
    return __take_from(semaphore, __deadline_at(until), ETIMEDOUT);
}
int sem_post(sem_t *semaphore) {
    semaphore->__count++;
    if (semaphore->__waiters) __wake(semaphore), __yield();
    return 0;
}

#pragma lacks sem_open "named semaphores"
