#pragma provides NO_ERROR ERROR_SUCCESS ERROR_FILE_NOT_FOUND ERROR_PATH_NOT_FOUND ERROR_ACCESS_DENIED
#pragma provides ERROR_INVALID_HANDLE ERROR_NOT_ENOUGH_MEMORY ERROR_NO_MORE_FILES ERROR_HANDLE_EOF
#pragma provides ERROR_NOT_SUPPORTED ERROR_FILE_EXISTS ERROR_INVALID_PARAMETER ERROR_DISK_FULL
#pragma provides ERROR_INSUFFICIENT_BUFFER ERROR_MOD_NOT_FOUND ERROR_PROC_NOT_FOUND
#pragma provides ERROR_ALREADY_EXISTS FormatMessage FormatMessageA FormatMessageW
/* What `GetLastError` gives. */
#pragma once
#include <win32/narrow.h>

enum {
    NO_ERROR, ERROR_SUCCESS = 0, ERROR_FILE_NOT_FOUND = 2, ERROR_PATH_NOT_FOUND,
    ERROR_ACCESS_DENIED = 5, ERROR_INVALID_HANDLE, ERROR_NOT_ENOUGH_MEMORY = 8,
    ERROR_NO_MORE_FILES = 18, ERROR_HANDLE_EOF = 38, ERROR_NOT_SUPPORTED = 50,
    ERROR_FILE_EXISTS = 80, ERROR_INVALID_PARAMETER = 87, ERROR_DISK_FULL = 112,
    ERROR_INSUFFICIENT_BUFFER = 122, ERROR_MOD_NOT_FOUND = 126, ERROR_PROC_NOT_FOUND,
    ERROR_ALREADY_EXISTS = 183
};

/* The result of a call on a file, from that of C's. */
BOOL __has_succeeded(long status, DWORD not_found) {
    if (status >= 0) return TRUE;
    switch (errno) {
    case ENOENT: return __fail(not_found);
    case EEXIST: return __fail(ERROR_ALREADY_EXISTS);
    case EBADF: return __fail(ERROR_INVALID_HANDLE);
    case ENOSPC: return __fail(ERROR_DISK_FULL);
    default: return __fail(ERROR_ACCESS_DENIED);
    }
}

/* Fails a call that cannot work here, with a warning. */
BOOL __refuse(const char *function, const char *effect) {
    __warn(function, effect);
    return __fail(ERROR_NOT_SUPPORTED);
}

const char *__describe_error(DWORD error) {
    switch (error) {
    case ERROR_SUCCESS: return "No error.\r\n";
    case ERROR_FILE_NOT_FOUND: return "The file was not found.\r\n";
    case ERROR_PATH_NOT_FOUND: return "The path was not found.\r\n";
    case ERROR_ACCESS_DENIED: return "Access is denied.\r\n";
    case ERROR_INVALID_HANDLE: return "The handle is invalid.\r\n";
    case ERROR_NOT_SUPPORTED: return "The request is not supported.\r\n";
    case ERROR_FILE_EXISTS:
    case ERROR_ALREADY_EXISTS: return "The file exists.\r\n";
    case ERROR_DISK_FULL: return "The disk is full.\r\n";
    default: return "The call has failed.\r\n";
    }
}

enum {
    FORMAT_MESSAGE_ALLOCATE_BUFFER = 0x100, FORMAT_MESSAGE_IGNORE_INSERTS = 0x200,
    FORMAT_MESSAGE_FROM_SYSTEM = 0x1000, LANG_NEUTRAL = 0, SUBLANG_DEFAULT
};
/* Where a message is to go, or NULL if it cannot be given. */
void *__place_of_message(DWORD flags, void *to, DWORD *room) {
    if (!(flags & FORMAT_MESSAGE_FROM_SYSTEM))
        return (void *)(size_t)__refuse("FormatMessage", "fails: it has only the texts of errors");
    if (!(flags & FORMAT_MESSAGE_ALLOCATE_BUFFER)) return to;
    *room = __max(*room, 64);
    return *(void **)to = malloc(*room * sizeof(WCHAR));
}
DWORD FormatMessage(DWORD flags, const void *source, DWORD error, DWORD language, char *to,
                    DWORD room, void *arguments) {
    to = (char *)__place_of_message(flags, to, &room);
    return to && __give_text(to, room, __describe_error(error)) < room ? strlen(to) : 0;
}
DWORD FormatMessageW(DWORD flags, const void *source, DWORD error, DWORD language, WCHAR *to,
                     DWORD room, void *arguments) {
    to = (WCHAR *)__place_of_message(flags, to, &room);
    return to && __give_wide_text(to, room, __describe_error(error)) < room ? wcslen(to) : 0;
}
#define FormatMessageA FormatMessage
