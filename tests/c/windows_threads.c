/* The threads of Windows, and what they wait for. */
#include <process.h>
#include <stdio.h>
#include <windows.h>

HANDLE mutex, go, tokens;
CRITICAL_SECTION section;
LONG count;
int ticks;

DWORD WINAPI work(LPVOID number) {
    WaitForSingleObject(go, INFINITE);
    WaitForSingleObject(tokens, INFINITE);
    EnterCriticalSection(&section);
    Sleep(10);
    printf("%d ", (int)InterlockedIncrement(&count));
    LeaveCriticalSection(&section);
    ReleaseSemaphore(tokens, 1, NULL);
    return (DWORD)(size_t)number;
}

unsigned __stdcall abandon(void *unused) { return WaitForSingleObject(mutex, 0); }
void tune(void *unused) { for (;;) Beep(440, 100), ticks++; }

int main(void) {
    HANDLE threads[3], music;
    DWORD code;
    char name[20];
    int i, age;
    InitializeCriticalSection(&section);
    go = CreateEvent(NULL, TRUE, FALSE, L"go");
    tokens = CreateSemaphore(NULL, 2, 2, NULL);
    for (i = 0; i < 3; i++) threads[i] = CreateThread(NULL, 0, work, (LPVOID)(size_t)i, 0, NULL);
    printf("%lu ", WaitForMultipleObjects(3, threads, FALSE, 50));
    SetEvent(CreateEventA(NULL, TRUE, FALSE, "go"));
    WaitForMultipleObjects(3, threads, TRUE, INFINITE);
    GetExitCodeThread(threads[2], &code);
    printf("code %lu at %lu\n", code, GetTickCount());

    mutex = CreateMutex(NULL, FALSE, NULL);
    threads[0] = (HANDLE)_beginthreadex(NULL, 0, abandon, NULL, CREATE_SUSPENDED, NULL);
    printf("%lu ", WaitForSingleObject(threads[0], 20));
    ResumeThread(threads[0]);
    WaitForSingleObject(threads[0], INFINITE);
    printf("%lu\n", WaitForSingleObject(mutex, INFINITE));

    /* The music goes on through each kind of read. */
    music = (HANDLE)_beginthread(tune, 0, NULL);
    scanf("%s", name);
    printf("%d\n", ticks);
    scanf("%d", &age);
    printf("%d\n", ticks);
    system("pause");
    printf("%d ", ticks);
    TerminateThread(music, 0);
    Sleep(1000);
    printf("%d %s %d\n", ticks, name, age);
}
