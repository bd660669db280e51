#pragma provides _beginthread _beginthreadex _endthread _endthreadex
/* The threads of Microsoft's C library. */
#pragma once
#include <windows.h>
#include <win32/threads.h>

size_t _beginthread(void *function, unsigned stack, void *argument) {
    HANDLE thread = __create_thread(function, argument, 0);
    return thread ? (size_t)thread : (size_t)-1;
}
size_t _beginthreadex(void *security, unsigned stack, void *function, void *argument, unsigned flags, unsigned *id) {
    HANDLE thread = __create_thread(function, argument, flags);
    if (id) *id = GetThreadId(thread);
    return (size_t)thread;
}
void _endthreadex(unsigned code) { ExitThread(code); }
void _endthread(void) { ExitThread(0); }
