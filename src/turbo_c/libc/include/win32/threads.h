#pragma provides CreateThread ExitThread TerminateThread SuspendThread ResumeThread SwitchToThread
#pragma provides GetCurrentThread GetCurrentThreadId GetThreadId GetExitCodeThread SetThreadPriority
#pragma provides WaitForSingleObject WaitForMultipleObjects
#pragma provides CreateMutex CreateMutexA CreateMutexW OpenMutex OpenMutexA ReleaseMutex
#pragma provides CreateEvent CreateEventA CreateEventW SetEvent ResetEvent
#pragma provides CreateSemaphore CreateSemaphoreA CreateSemaphoreW ReleaseSemaphore
#pragma provides CRITICAL_SECTION LPCRITICAL_SECTION CONDITION_VARIABLE SRWLOCK
#pragma provides InterlockedIncrement InterlockedDecrement InterlockedExchange InterlockedExchangeAdd
#pragma provides InterlockedCompareExchange
/* The threads of Windows, and the objects that they wait for. */
#pragma once
#include <_threads.h>
#include <win32/narrow.h>

/* The handle of all but a thread points to one of these. None is ever freed, so a closed one does no harm. */
typedef struct __waitable {
    struct __waitable *self, *older;
    /* One of __FOR_THREAD, __FOR_MUTEX, __FOR_EVENT and __FOR_SEMAPHORE. */
    int kind;
    char *name;
    /* The thread itself, or the one that holds a mutex. */
    __thread_id thread;
    /* How often a mutex is locked, a semaphore's count, or whether an event is set. */
    long count;
    /* A semaphore's largest count, or whether an event stays set. */
    long limit;
} __waitable;
/* The newest of those that have a name. */
__waitable *__named_waitables;

#define CREATE_SUSPENDED 4
#define STILL_ACTIVE 259
#define WAIT_FAILED 0xFFFFFFFF
#define WAIT_ABANDONED 0x80
#define WAIT_ABANDONED_0 0x80
#define MAXIMUM_WAIT_OBJECTS 64
#define MUTEX_ALL_ACCESS 0x1F0001
enum {
    THREAD_PRIORITY_IDLE = -15, THREAD_PRIORITY_LOWEST = -2, THREAD_PRIORITY_BELOW_NORMAL,
    THREAD_PRIORITY_NORMAL, THREAD_PRIORITY_ABOVE_NORMAL, THREAD_PRIORITY_HIGHEST,
    THREAD_PRIORITY_TIME_CRITICAL = 15
};

DWORD GetThreadId(HANDLE thread) {
    size_t number = (size_t)thread - __THREAD_HANDLES;
    return number < __THREAD_HANDLES ? number : 0;
}

/* Small handles are the keyboard, screens and files. What it gives for a thread lasts until the
 * next call. */
__waitable *__waitable_of(HANDLE handle, int kind) {
    static __waitable thread = {&thread, 0, __FOR_THREAD};
    __waitable *object = (thread.thread = GetThreadId(handle)) != 0 ? &thread : (__waitable *)handle;
    if ((size_t)handle < 0x1000 || handle == INVALID_HANDLE_VALUE || object->self != object) return 0;
    return kind == __FOR_OTHER || kind == object->kind ? object : 0;
}

__waitable *__waitable_named(const char *name, int kind) {
    __waitable *object = name ? __named_waitables : 0;
    while (object && (object->kind != kind || strcmp(object->name, name))) object = object->older;
    return object;
}

HANDLE __new_waitable(int kind, const char *name, __thread_id thread, long count, long limit) {
    __waitable *object = __waitable_named(name, kind);
    if (object) return object;
    object = (__waitable *)__allocate(sizeof *object);
    if (!object) return 0;
    object->self = object;
    object->kind = kind;
    object->thread = thread;
    object->count = count;
    object->limit = limit;
    if (name) {
        object->name = strdup(name);
        object->older = __named_waitables;
        __named_waitables = object;
    }
    return object;
}

/* Threads. */

HANDLE __create_thread(void *function, void *argument, unsigned flags) {
    __thread_id thread = __spawn(function, argument);
    if (flags & CREATE_SUSPENDED) __suspend_thread(thread, 1);
    return thread ? (HANDLE)(size_t)(__THREAD_HANDLES + thread) : 0;
}

DWORD GetCurrentThreadId(void) { return __this_thread(); }
HANDLE GetCurrentThread(void) { return (HANDLE)(size_t)(__THREAD_HANDLES + __this_thread()); }

/* Programs give functions of every type, and gcc only warns of that. */
HANDLE CreateThread(void *security, size_t stack, void *function, void *argument, DWORD flags, DWORD *id) {
    HANDLE thread = __create_thread(function, argument, flags);
    if (id) *id = GetThreadId(thread);
    return thread;
}

void ExitThread(DWORD code) { __leave_thread((void *)(size_t)code); }
BOOL TerminateThread(HANDLE thread, DWORD code) { return __end_thread(GetThreadId(thread), (void *)(size_t)code); }
DWORD SuspendThread(HANDLE thread) { return __suspend_thread(GetThreadId(thread), 1); }
DWORD ResumeThread(HANDLE thread) { return __suspend_thread(GetThreadId(thread), -1); }
BOOL SwitchToThread(void) { return __yield(), TRUE; }
BOOL SetThreadPriority(HANDLE thread, int priority) { return TRUE; }

BOOL GetExitCodeThread(HANDLE thread, DWORD *code) {
    __thread_id id = GetThreadId(thread);
    *code = __is_alive(id) ? STILL_ACTIVE : (unsigned)(size_t)__thread_result(id);
    return id != 0;
}

/* Mutexes, events and semaphores. A thread may wait for several, so each change wakes all. */

BOOL __announce(void) { return __wake(0), __yield(), TRUE; }

HANDLE CreateMutex(void *security, BOOL is_locked, const char *name) {
    return __new_waitable(__FOR_MUTEX, name, is_locked ? __this_thread() : 0, is_locked != 0, 0);
}
HANDLE OpenMutex(DWORD access, BOOL inherits, const char *name) { return __waitable_named(name, __FOR_MUTEX); }
BOOL ReleaseMutex(HANDLE handle) {
    __waitable *mutex = __waitable_of(handle, __FOR_MUTEX);
    if (!mutex || mutex->thread != __this_thread()) return FALSE;
    if (--mutex->count > 0) return TRUE;
    mutex->thread = 0;
    return __announce();
}

HANDLE CreateEvent(void *security, BOOL stays_set, BOOL is_set, const char *name) {
    return __new_waitable(__FOR_EVENT, name, 0, is_set != 0, stays_set);
}
BOOL __change_event(HANDLE handle, int is_set) {
    __waitable *event = __waitable_of(handle, __FOR_EVENT);
    if (event) event->count = is_set;
    return event != 0;
}
BOOL SetEvent(HANDLE event) { return __change_event(event, 1) && __announce(); }
BOOL ResetEvent(HANDLE event) { return __change_event(event, 0); }

HANDLE CreateSemaphore(void *security, LONG count, LONG limit, const char *name) {
    return __new_waitable(__FOR_SEMAPHORE, name, 0, count, limit);
}
BOOL ReleaseSemaphore(HANDLE handle, LONG count, LONG *old) {
    __waitable *semaphore = __waitable_of(handle, __FOR_SEMAPHORE);
    if (!semaphore || count > semaphore->limit - semaphore->count) return FALSE;
    if (old) *old = semaphore->count;
    semaphore->count += count;
    return __announce();
}

HANDLE CreateMutexW(void *security, BOOL is_locked, const WCHAR *name) {
    return CreateMutex(security, is_locked, __narrow(name));
}
HANDLE OpenMutexW(DWORD access, BOOL inherits, const WCHAR *name) {
    return OpenMutex(access, inherits, __narrow(name));
}
HANDLE CreateEventW(void *security, BOOL stays_set, BOOL is_set, const WCHAR *name) {
    return CreateEvent(security, stays_set, is_set, __narrow(name));
}
HANDLE CreateSemaphoreW(void *security, LONG count, LONG limit, const WCHAR *name) {
    return CreateSemaphore(security, count, limit, __narrow(name));
}
#define CreateMutexA CreateMutex
#define OpenMutexA OpenMutex
#define CreateEventA CreateEvent
#define CreateSemaphoreA CreateSemaphore

/* Waiting. */

int __is_signalled(__waitable *object) {
    if (object->kind == __FOR_THREAD) return !__is_alive(object->thread);
    if (object->kind == __FOR_MUTEX) return object->thread == __this_thread() || !__is_alive(object->thread);
    return object->count > 0;
}

/* Does to a signalled object what a wait does, and gives the wait's result. */
DWORD __acquire(__waitable *object) {
    int is_abandoned = 0;
    if (object->kind == __FOR_MUTEX) {
        is_abandoned = object->thread && object->thread != __this_thread();
        object->count = is_abandoned ? 1 : object->count + 1;
        object->thread = __this_thread();
    } else if (object->kind == __FOR_SEMAPHORE || (object->kind == __FOR_EVENT && !object->limit)) {
        object->count--;
    }
    return is_abandoned ? WAIT_ABANDONED : WAIT_OBJECT_0;
}

/* Whether the keyboard has an event, by a deadline. */
int __await_event(__deadline deadline);

__deadline __deadline_after(DWORD milliseconds) {
    return (unsigned)milliseconds == INFINITE ? __NEVER : __now() + milliseconds;
}

DWORD WaitForMultipleObjects(DWORD count, const HANDLE *handles, BOOL needs_all, DWORD milliseconds) {
    __deadline deadline = __deadline_after(milliseconds);
    DWORD index, result = WAIT_OBJECT_0;
    int needs_each = needs_all || count == 1;
    __waitable *missing;
    for (index = 0; index < count; index++) {
        if (!__waitable_of(handles[index], __FOR_OTHER)) return WAIT_FAILED;
    }
    if (count == 0) return WAIT_FAILED;
    do {
        for (missing = 0, index = 0; index < count && !(missing && needs_each); index++) {
            __waitable *object = __waitable_of(handles[index], __FOR_OTHER);
            if (!__is_signalled(object)) missing = object;
            else if (!needs_each) return __acquire(object) + index;
        }
    } while (missing &&
             __wait_until(0, needs_each ? missing->thread : 0, deadline, needs_each ? missing->kind : __FOR_OTHER));
    if (missing) return WAIT_TIMEOUT;
    for (index = 0; index < count; index++) result |= __acquire(__waitable_of(handles[index], __FOR_OTHER));
    return result;
}

DWORD WaitForSingleObject(HANDLE handle, DWORD milliseconds) {
    if (handle != GetStdHandle(STD_INPUT_HANDLE)) return WaitForMultipleObjects(1, &handle, TRUE, milliseconds);
    return __await_event(__deadline_after(milliseconds)) ? WAIT_OBJECT_0 : WAIT_TIMEOUT;
}

/* Locks that are no objects. */

typedef __mutex CRITICAL_SECTION, *LPCRITICAL_SECTION, *PCRITICAL_SECTION;
void InitializeCriticalSection(CRITICAL_SECTION *section) { memset(section, 0, sizeof *section); }
BOOL InitializeCriticalSectionAndSpinCount(CRITICAL_SECTION *section, DWORD spins) {
    return InitializeCriticalSection(section), TRUE;
}
void DeleteCriticalSection(CRITICAL_SECTION *section) {}
void EnterCriticalSection(CRITICAL_SECTION *section) { __lock(section, 1, __NEVER); }
BOOL TryEnterCriticalSection(CRITICAL_SECTION *section) { return __lock(section, 1, 0); }
void LeaveCriticalSection(CRITICAL_SECTION *section) { __unlock(section); }

typedef __shared_mutex SRWLOCK;
#define SRWLOCK_INIT {{0}}
void InitializeSRWLock(SRWLOCK *lock) { memset(lock, 0, sizeof *lock); }
void AcquireSRWLockExclusive(SRWLOCK *lock) { __lock_to_write(lock, __NEVER); }
void AcquireSRWLockShared(SRWLOCK *lock) { __lock_to_read(lock, __NEVER); }
void ReleaseSRWLockExclusive(SRWLOCK *lock) { __unlock_shared(lock); }
void ReleaseSRWLockShared(SRWLOCK *lock) { __unlock_shared(lock); }

typedef __condition CONDITION_VARIABLE;
#define CONDITION_VARIABLE_INIT {0}
void InitializeConditionVariable(CONDITION_VARIABLE *condition) { condition->first = 0; }
void WakeConditionVariable(CONDITION_VARIABLE *condition) { __notify_one(condition); }
void WakeAllConditionVariable(CONDITION_VARIABLE *condition) { __notify_all(condition); }
BOOL SleepConditionVariableCS(CONDITION_VARIABLE *condition, CRITICAL_SECTION *section, DWORD milliseconds) {
    return __wait_for_condition(condition, section, __deadline_after(milliseconds));
}

LONG InterlockedExchangeAdd(volatile LONG *target, LONG value) { return (*target += value) - value; }
LONG InterlockedIncrement(volatile LONG *target) { return ++*target; }
LONG InterlockedDecrement(volatile LONG *target) { return --*target; }
LONG InterlockedExchange(volatile LONG *target, LONG value) {
    LONG old = *target;
    *target = value;
    return old;
}
LONG InterlockedCompareExchange(volatile LONG *target, LONG value, LONG expected) {
    return *target == expected ? InterlockedExchange(target, value) : *target;
}
