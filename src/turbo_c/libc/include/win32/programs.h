#pragma provides GetModuleHandle GetModuleHandleA GetModuleHandleW LoadLibrary LoadLibraryA
#pragma provides LoadLibraryW GetProcAddress FindResource FindResourceA FindResourceW
#pragma provides GetCurrentProcess GetCurrentProcessId TerminateProcess SetPriorityClass WinExec
#pragma provides ShellExecute ShellExecuteA ShellExecuteW CreateProcess CreateProcessA CreateProcessW
#pragma provides STARTUPINFO PROCESS_INFORMATION GetUserName GetUserNameA GetUserNameW UNLEN
#pragma provides GetComputerName GetComputerNameA GetComputerNameW GetEnvironmentVariable
#pragma provides GetEnvironmentVariableA GetEnvironmentVariableW GetSystemInfo GetVersion
#pragma provides OutputDebugString OutputDebugStringA OutputDebugStringW IsDebuggerPresent DebugBreak
#pragma provides GetUserDefaultLangID GetSystemDefaultLangID GetUserDefaultUILanguage
#pragma provides GetUserDefaultLCID GetUserDefaultLocaleName LOCALE_NAME_MAX_LENGTH SetThreadUILanguage
/* The program, and the made-up computer that it runs on. It loads and starts nothing else. */
#pragma once
#include <win32/window.h>

#define __OWN_MODULE ((HMODULE)0x400000)
typedef int (*FARPROC)();
HMODULE GetModuleHandle(const void *name) {
    return name ? (HMODULE)(size_t)__fail(ERROR_MOD_NOT_FOUND) : __OWN_MODULE;
}
HMODULE LoadLibrary(const void *name) {
    __warn("LoadLibrary", "fails, since turbosnake runs no DLL");
    return GetModuleHandle("");
}
BOOL FreeLibrary(HMODULE module) { return __fail(ERROR_MOD_NOT_FOUND); }
FARPROC GetProcAddress(HMODULE module, const char *name) {
    __warn("GetProcAddress", "finds nothing, since turbosnake runs no DLL");
    return (FARPROC)(size_t)__fail(ERROR_PROC_NOT_FOUND);
}
#define GetModuleHandleA GetModuleHandle
#define GetModuleHandleW GetModuleHandle
#define LoadLibraryA LoadLibrary
#define LoadLibraryW LoadLibrary

#define RT_RCDATA MAKEINTRESOURCE(10)
HRSRC FindResource(HMODULE module, const void *name, const void *kind) {
    return (HRSRC)(size_t)__refuse("FindResource", "finds nothing, since turbosnake reads no .rc file");
}
HGLOBAL LoadResource(HMODULE module, HRSRC resource) { return NULL; }
void *LockResource(HGLOBAL resource) { return NULL; }
BOOL FreeResource(HGLOBAL resource) { return FALSE; }
DWORD SizeofResource(HMODULE module, HRSRC resource) { return 0; }
#define FindResourceA FindResource
#define FindResourceW FindResource

enum { NORMAL_PRIORITY_CLASS = 0x20, HIGH_PRIORITY_CLASS = 0x80, REALTIME_PRIORITY_CLASS = 0x100 };
HANDLE GetCurrentProcess(void) { return (HANDLE)-1; }
DWORD GetCurrentProcessId(void) { return getpid(); }
/* It has the computer to itself. */
BOOL SetPriorityClass(HANDLE process, DWORD priority) { return TRUE; }
BOOL TerminateProcess(HANDLE process, UINT status) {
    if (process == GetCurrentProcess()) _exit(status);
    return __fail(ERROR_INVALID_HANDLE);
}

/* Results up to 31 are errors. */
UINT WinExec(const char *command, UINT how) { return __refuse_program("WinExec"), ERROR_FILE_NOT_FOUND; }
HINSTANCE ShellExecute(HWND owner, const void *verb, const void *path, const void *arguments,
                       const void *folder, int how) {
    __refuse_program("ShellExecute");
    return (HINSTANCE)ERROR_FILE_NOT_FOUND;
}
enum { CREATE_NEW_CONSOLE = 16, CREATE_NO_WINDOW = 0x8000000, STARTF_USESHOWWINDOW = 1, STARTF_USESTDHANDLES = 0x100 };
typedef struct {
    DWORD cb;
    const void *lpReserved, *lpDesktop, *lpTitle;
    DWORD dwX, dwY, dwXSize, dwYSize, dwXCountChars, dwYCountChars, dwFillAttribute, dwFlags;
    WORD wShowWindow, cbReserved2;
    BYTE *lpReserved2;
    HANDLE hStdInput, hStdOutput, hStdError;
} STARTUPINFO, STARTUPINFOA, STARTUPINFOW;
typedef struct { HANDLE hProcess, hThread; DWORD dwProcessId, dwThreadId; } PROCESS_INFORMATION;
BOOL CreateProcess(const void *path, ...) {
    __refuse_program("CreateProcess");
    return __fail(ERROR_FILE_NOT_FOUND);
}
#define ShellExecuteA ShellExecute
#define ShellExecuteW ShellExecute
#define CreateProcessA CreateProcess
#define CreateProcessW CreateProcess

/* No debugger of Windows is listening. */
void OutputDebugString(const void *text) {}
BOOL IsDebuggerPresent(void) { return FALSE; }
void DebugBreak(void) { abort(); }
#define OutputDebugStringA OutputDebugString
#define OutputDebugStringW OutputDebugString

DWORD GetEnvironmentVariable(const char *name, char *to, DWORD room) {
    return getenv(name) ? __give_text(to, room, getenv(name)) : 0;
}
DWORD GetEnvironmentVariableW(const WCHAR *name, WCHAR *to, DWORD room) {
    const char *value = getenv(__narrow(name));
    return value ? __give_wide_text(to, room, value) : 0;
}
enum { UNLEN = 256, MAX_COMPUTERNAME_LENGTH = 15 };
/* `size` comes as the room, and goes back as the length, with `extra` for its NUL. */
BOOL __give_size(DWORD length, DWORD *size, int extra) {
    BOOL fits = length < *size;
    *size = fits ? length + extra : length;
    return fits || __fail(ERROR_INSUFFICIENT_BUFFER);
}
BOOL GetUserName(char *to, DWORD *size) {
    return __give_size(GetEnvironmentVariable("USERNAME", to, *size), size, 1);
}
BOOL GetUserNameW(WCHAR *to, DWORD *size) {
    return __give_size(GetEnvironmentVariableW(L"USERNAME", to, *size), size, 1);
}
BOOL GetComputerName(char *to, DWORD *size) {
    return __give_size(GetEnvironmentVariable("COMPUTERNAME", to, *size), size, 0);
}
BOOL GetComputerNameW(WCHAR *to, DWORD *size) {
    return __give_size(GetEnvironmentVariableW(L"COMPUTERNAME", to, *size), size, 0);
}
#define GetEnvironmentVariableA GetEnvironmentVariable
#define GetUserNameA GetUserName
#define GetComputerNameA GetComputerName

typedef struct _SYSTEM_INFO {
    WORD wProcessorArchitecture, wReserved;
    DWORD dwPageSize;
    void *lpMinimumApplicationAddress, *lpMaximumApplicationAddress;
    DWORD dwActiveProcessorMask, dwNumberOfProcessors, dwProcessorType, dwAllocationGranularity;
    WORD wProcessorLevel, wProcessorRevision;
} SYSTEM_INFO;
void GetSystemInfo(SYSTEM_INFO *info) {
    SYSTEM_INFO one_pentium = {0, 0, 4096, (void *)0x10000, (void *)0x7FFEFFFF, 1, 1, 586, 0x10000, 6};
    *info = one_pentium;
}
/* 6.2, which is what later versions tell a program with no manifest. */
DWORD GetVersion(void) { return 0x23F00206; }

enum { __AMERICAN_ENGLISH = 0x409, LOCALE_NAME_MAX_LENGTH = 85 };
WORD GetUserDefaultLangID(void) { return __AMERICAN_ENGLISH; }
WORD SetThreadUILanguage(WORD language) { return __AMERICAN_ENGLISH; }
int GetUserDefaultLocaleName(WCHAR *to, int room) { return swprintf(to, room, L"en-US") + 1; }
#define GetSystemDefaultLangID GetUserDefaultLangID
#define GetUserDefaultUILanguage GetUserDefaultLangID
#define GetUserDefaultLCID GetUserDefaultLangID
