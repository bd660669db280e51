/* The threads of POSIX. Attributes are accepted, and only the type of a mutex has an effect. */
#pragma once
#pragma modern
#include <_threads.h>
#include <errno.h>
#include <sched.h>
#include <stddef.h>
#include <sys/time.h>

typedef unsigned long pthread_t;
typedef struct { int detach_state; } pthread_attr_t;
enum { PTHREAD_CREATE_JOINABLE, PTHREAD_CREATE_DETACHED };
enum { PTHREAD_SCOPE_SYSTEM, PTHREAD_SCOPE_PROCESS };
enum { PTHREAD_PROCESS_PRIVATE, PTHREAD_PROCESS_SHARED };
enum { PTHREAD_CANCEL_ENABLE, PTHREAD_CANCEL_DISABLE };
enum { PTHREAD_CANCEL_DEFERRED, PTHREAD_CANCEL_ASYNCHRONOUS };
#define PTHREAD_CANCELED ((void *)-1)

int pthread_attr_init(pthread_attr_t *attributes) { return attributes->detach_state = 0; }
int pthread_attr_destroy(pthread_attr_t *attributes) { return 0; }
int pthread_attr_setdetachstate(pthread_attr_t *attributes, int state) {
    attributes->detach_state = state;
    return 0;
}
int pthread_attr_setscope(pthread_attr_t *attributes, int scope) { return 0; }
int pthread_attr_setstacksize(pthread_attr_t *attributes, size_t size) { return 0; }

/* In C the function's type is not checked, since gcc only warns of one that differs. */
#ifdef __cplusplus
#define __START_FUNCTION __thread_function
#else
#define __START_FUNCTION void *
#endif
int pthread_create(pthread_t *thread, const pthread_attr_t *attributes, __START_FUNCTION function, void *argument) {
    *thread = __spawn((void *)function, argument);
    return *thread ? 0 : EAGAIN;
}
pthread_t pthread_self(void) { return __this_thread(); }
int pthread_equal(pthread_t a, pthread_t b) { return a == b; }
int pthread_detach(pthread_t thread) { return 0; }
int pthread_yield(void) { return sched_yield(); }
void pthread_exit(void *result) { __leave_thread(result); }

int pthread_join(pthread_t thread, void **result) {
    if (thread == __this_thread()) return EDEADLK;
    __join(thread);
    if (result) *result = __thread_result(thread);
    return 0;
}

/* The thread ends at once, wherever it is. */
int pthread_cancel(pthread_t thread) { return __end_thread(thread, PTHREAD_CANCELED) ? 0 : ESRCH; }
int pthread_setcanceltype(int type, int *old) { return 0; }
int pthread_setcancelstate(int state, int *old) {
    if (state == PTHREAD_CANCEL_DISABLE) __warn("pthread_setcancelstate", "does not stop `pthread_cancel`");
    return 0;
}
void pthread_testcancel(void) {}

/* A time of the calendar as one of __now. */
__deadline __deadline_at(const struct timespec *time) {
    struct timespec now;
    long long left;
    clock_gettime(CLOCK_REALTIME, &now);
    left = (time->tv_sec - now.tv_sec) * 1000LL + (time->tv_nsec - now.tv_nsec + 999999) / 1000000;
    return __now() + (left > 0 ? left : 0);
}

enum {
    PTHREAD_MUTEX_NORMAL, PTHREAD_MUTEX_RECURSIVE, PTHREAD_MUTEX_ERRORCHECK,
    PTHREAD_MUTEX_DEFAULT = PTHREAD_MUTEX_NORMAL
};
typedef struct { int type; } pthread_mutexattr_t;
typedef struct { int __type; __mutex __state; } pthread_mutex_t;
#define PTHREAD_MUTEX_INITIALIZER {PTHREAD_MUTEX_NORMAL}

int pthread_mutexattr_init(pthread_mutexattr_t *attributes) { return attributes->type = 0; }
int pthread_mutexattr_destroy(pthread_mutexattr_t *attributes) { return 0; }
int pthread_mutexattr_settype(pthread_mutexattr_t *attributes, int type) {
    attributes->type = type;
    return 0;
}

int pthread_mutex_init(pthread_mutex_t *mutex, const pthread_mutexattr_t *attributes) {
    pthread_mutex_t fresh = PTHREAD_MUTEX_INITIALIZER;
    if (attributes) fresh.__type = attributes->type;
    *mutex = fresh;
    return 0;
}
int pthread_mutex_destroy(pthread_mutex_t *mutex) { return mutex->__state.holder ? EBUSY : 0; }
int __lock_posix(pthread_mutex_t *mutex, __deadline deadline) {
    return __lock(&mutex->__state, mutex->__type == PTHREAD_MUTEX_RECURSIVE, deadline);
}
int pthread_mutex_lock(pthread_mutex_t *mutex) {
    if (mutex->__type == PTHREAD_MUTEX_ERRORCHECK && mutex->__state.holder == __this_thread()) return EDEADLK;
    return !__lock_posix(mutex, __NEVER);
}
int pthread_mutex_trylock(pthread_mutex_t *mutex) { return __lock_posix(mutex, 0) ? 0 : EBUSY; }
int pthread_mutex_timedlock(pthread_mutex_t *mutex, const struct timespec *until) {
    return __lock_posix(mutex, __deadline_at(until)) ? 0 : ETIMEDOUT;
}
int pthread_mutex_unlock(pthread_mutex_t *mutex) {
    if (mutex->__type != PTHREAD_MUTEX_NORMAL && mutex->__state.holder != __this_thread()) return EPERM;
    __unlock(&mutex->__state);
    return 0;
}

typedef pthread_mutex_t pthread_spinlock_t;
int pthread_spin_init(pthread_spinlock_t *lock, int is_shared) { return pthread_mutex_init(lock, 0); }
int pthread_spin_destroy(pthread_spinlock_t *lock) { return pthread_mutex_destroy(lock); }
int pthread_spin_lock(pthread_spinlock_t *lock) { return pthread_mutex_lock(lock); }
int pthread_spin_trylock(pthread_spinlock_t *lock) { return pthread_mutex_trylock(lock); }
int pthread_spin_unlock(pthread_spinlock_t *lock) { return pthread_mutex_unlock(lock); }

typedef __condition pthread_cond_t;
typedef struct { int __unused; } pthread_condattr_t;
#define PTHREAD_COND_INITIALIZER {0}

int pthread_cond_init(pthread_cond_t *condition, const pthread_condattr_t *attributes) {
    condition->first = 0;
    return 0;
}
int pthread_cond_destroy(pthread_cond_t *condition) { return 0; }
int pthread_cond_wait(pthread_cond_t *condition, pthread_mutex_t *mutex) {
    return !__wait_for_condition(condition, &mutex->__state, __NEVER);
}
int pthread_cond_timedwait(pthread_cond_t *condition, pthread_mutex_t *mutex, const struct timespec *until) {
    return __wait_for_condition(condition, &mutex->__state, __deadline_at(until)) ? 0 : ETIMEDOUT;
}
int pthread_cond_signal(pthread_cond_t *condition) { return __notify_one(condition), 0; }
int pthread_cond_broadcast(pthread_cond_t *condition) { return __notify_all(condition), 0; }

typedef __shared_mutex pthread_rwlock_t;
#define PTHREAD_RWLOCK_INITIALIZER {{0}}

int pthread_rwlock_init(pthread_rwlock_t *lock, const void *attributes) {
    pthread_rwlock_t fresh = PTHREAD_RWLOCK_INITIALIZER;
    *lock = fresh;
    return 0;
}
int pthread_rwlock_destroy(pthread_rwlock_t *lock) { return 0; }
int pthread_rwlock_rdlock(pthread_rwlock_t *lock) { return !__lock_to_read(lock, __NEVER); }
int pthread_rwlock_wrlock(pthread_rwlock_t *lock) { return !__lock_to_write(lock, __NEVER); }
int pthread_rwlock_tryrdlock(pthread_rwlock_t *lock) { return __lock_to_read(lock, 0) ? 0 : EBUSY; }
int pthread_rwlock_trywrlock(pthread_rwlock_t *lock) { return __lock_to_write(lock, 0) ? 0 : EBUSY; }
int pthread_rwlock_unlock(pthread_rwlock_t *lock) { return __unlock_shared(lock), 0; }

typedef struct { unsigned __size, __arrived, __round; } pthread_barrier_t;
#define PTHREAD_BARRIER_SERIAL_THREAD (-1)

int pthread_barrier_init(pthread_barrier_t *barrier, const void *attributes, unsigned count) {
    barrier->__size = count;
    barrier->__arrived = barrier->__round = 0;
    return count ? 0 : EINVAL;
}
int pthread_barrier_destroy(pthread_barrier_t *barrier) { return 0; }
int pthread_barrier_wait(pthread_barrier_t *barrier) {
    unsigned round = barrier->__round;
    if (++barrier->__arrived < barrier->__size) {
        while (barrier->__round == round) __wait(barrier, 0, __NEVER, __FOR_OTHER);
        return 0;
    }
    barrier->__arrived = 0;
    barrier->__round++;
    __wake(barrier);
    return PTHREAD_BARRIER_SERIAL_THREAD;
}

typedef __once pthread_once_t;
#define PTHREAD_ONCE_INIT {{0}}

int pthread_once(pthread_once_t *once, void (*function)(void)) {
    __lock(&once->mutex, 0, __NEVER);
    if (!once->is_done) function();
    once->is_done = 1;
    __unlock(&once->mutex);
    return 0;
}

/* No destructor of a value is called. */
typedef unsigned pthread_key_t;
enum { PTHREAD_KEYS_MAX = 128 };
_Thread_local void *__key_values[PTHREAD_KEYS_MAX];

int pthread_key_create(pthread_key_t *key, void (*destroy)(void *)) {
    static pthread_key_t count;
    if (destroy) __warn("pthread_key_create", "never calls the destructor");
    if (count == PTHREAD_KEYS_MAX) return EAGAIN;
    *key = count++;
    return 0;
}
int pthread_key_delete(pthread_key_t key) { return 0; }
void *pthread_getspecific(pthread_key_t key) { return __key_values[key]; }
int pthread_setspecific(pthread_key_t key, const void *value) { return __key_values[key] = (void *)value, 0; }

#pragma lacks pthread_cleanup_push pthread_cleanup_pop "a thread's cleanup handlers"
