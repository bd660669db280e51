#pragma provides CreateFile CreateFileA CreateFileW ReadFile WriteFile CloseHandle GetFileSize
#pragma provides DeleteFile DeleteFileA DeleteFileW CopyFile CopyFileA CopyFileW MoveFile MoveFileA
#pragma provides MoveFileW MoveFileEx MoveFileExA MoveFileExW GetFileAttributes GetFileAttributesA
#pragma provides GetFileAttributesW SetFileAttributes SetFileAttributesA SetFileAttributesW
#pragma provides PathFileExists PathFileExistsA PathFileExistsW GetFileType FlushFileBuffers
/* Files. They are those of C's `open`, and within the same limits. */
#pragma once
#include <fcntl.h>
#include <sys/stat.h>
#include <win32/buffers.h>
#include <win32/input.h>

enum { CREATE_NEW = 1, CREATE_ALWAYS, OPEN_EXISTING, OPEN_ALWAYS, TRUNCATE_EXISTING };
enum { FILE_BEGIN, FILE_CURRENT, FILE_END, FILE_TYPE_DISK = 1, FILE_TYPE_CHAR };
enum { FILE_READ_DATA = 1, FILE_WRITE_DATA, FILE_APPEND_DATA = 4, GENERIC_ALL = 0x10000000 };
enum {
    FILE_ATTRIBUTE_READONLY = 1, FILE_ATTRIBUTE_HIDDEN, FILE_ATTRIBUTE_SYSTEM = 4,
    FILE_ATTRIBUTE_DIRECTORY = 16, FILE_ATTRIBUTE_ARCHIVE = 32, FILE_ATTRIBUTE_NORMAL = 128,
    FILE_ATTRIBUTE_TEMPORARY = 256, FILE_FLAG_SEQUENTIAL_SCAN = 0x8000000,
    MOVEFILE_REPLACE_EXISTING = 1, MOVEFILE_COPY_ALLOWED
};
#define INVALID_FILE_ATTRIBUTES ((DWORD)-1)
#define INVALID_FILE_SIZE ((DWORD)-1)
#define INVALID_SET_FILE_POINTER ((DWORD)-1)

/* The console's handles lie below those of files, and the handles of threads above. */
enum { __FIRST_FILE = 0x100, __LAST_FILE = 0x1FF };
int __file_of(HANDLE handle) {
    size_t number = (size_t)handle;
    return number >= __FIRST_FILE && number <= __LAST_FILE ? (int)number - __FIRST_FILE : -1;
}
BOOL __file_result(long status) { return __has_succeeded(status, ERROR_FILE_NOT_FOUND); }

HANDLE CreateFile(const char *path, DWORD rights, DWORD sharing, const void *security, DWORD how,
                  DWORD attributes, HANDLE like) {
    static const int creation[] = {0, O_CREAT | O_EXCL, O_CREAT | O_TRUNC, 0, O_CREAT, O_TRUNC};
    BOOL reads = (rights & (GENERIC_READ | GENERIC_ALL | FILE_READ_DATA)) != 0;
    BOOL writes = (rights & (GENERIC_WRITE | GENERIC_ALL | FILE_WRITE_DATA)) != 0;
    BOOL appends = !writes && rights & FILE_APPEND_DATA, existed;
    int flags = !writes && !appends ? O_RDONLY : reads ? O_RDWR : O_WRONLY, file;
    if (stricmp(path, "CONIN$") == 0) return GetStdHandle(STD_INPUT_HANDLE);
    if (stricmp(path, "CONOUT$") == 0) return GetStdHandle(STD_OUTPUT_HANDLE);
    if (how > TRUNCATE_EXISTING) return __fail(ERROR_INVALID_PARAMETER), INVALID_HANDLE_VALUE;
    existed = access(path, 0) == 0;
    file = open(path, flags | creation[how] | (appends ? O_APPEND : 0) | O_BINARY);
    if (!__has_succeeded(file, creation[how] & O_CREAT ? ERROR_PATH_NOT_FOUND : ERROR_FILE_NOT_FOUND)) {
        if (how == CREATE_NEW && existed) SetLastError(ERROR_FILE_EXISTS);
        return INVALID_HANDLE_VALUE;
    }
    SetLastError(existed && creation[how] & O_CREAT ? ERROR_ALREADY_EXISTS : NO_ERROR);
    return (HANDLE)(size_t)(__FIRST_FILE + file);
}
HANDLE CreateFileW(const WCHAR *path, DWORD rights, DWORD sharing, const void *security, DWORD how,
                   DWORD attributes, HANDLE like) {
    return CreateFile(__narrow(path), rights, sharing, security, how, attributes, like);
}
#define CreateFileA CreateFile

/* Nothing else takes room that a program could run out of. */
BOOL CloseHandle(HANDLE handle) {
    if (__file_of(handle) >= 0) return __file_result(close(__file_of(handle)));
    return handle ? TRUE : __fail(ERROR_INVALID_HANDLE);
}

BOOL __transferred(int count, DWORD *done) {
    if (done) *done = __max(count, 0);
    return __file_result(count);
}
BOOL ReadFile(HANDLE handle, void *to, DWORD size, DWORD *done, void *overlapped) {
    if (handle == GetStdHandle(STD_INPUT_HANDLE)) return ReadConsole(handle, to, size, done, NULL);
    return __transferred(read(__file_of(handle), to, size), done);
}
BOOL WriteFile(HANDLE handle, const void *from, DWORD size, DWORD *done, void *overlapped) {
    if ((size_t)handle < __FIRST_FILE) return WriteConsole(handle, from, size, done, NULL);
    return __transferred(write(__file_of(handle), from, size), done);
}
/* Nothing is held back. */
BOOL FlushFileBuffers(HANDLE handle) { return TRUE; }
DWORD GetFileType(HANDLE handle) { return __file_of(handle) < 0 ? FILE_TYPE_CHAR : FILE_TYPE_DISK; }

DWORD GetFileSize(HANDLE handle, DWORD *high) {
    long length = filelength(__file_of(handle));
    if (high) *high = 0;
    return __file_result(length) ? length : INVALID_FILE_SIZE;
}
BOOL GetFileSizeEx(HANDLE handle, LARGE_INTEGER *size) {
    return __file_result(size->QuadPart = filelength(__file_of(handle)));
}
DWORD SetFilePointer(HANDLE handle, LONG offset, LONG *high, DWORD from) {
    long position = lseek(__file_of(handle), offset, from);
    if (high) *high = 0;
    return __file_result(position) ? position : INVALID_SET_FILE_POINTER;
}
BOOL SetEndOfFile(HANDLE handle) {
    return __file_result(chsize(__file_of(handle), tell(__file_of(handle))));
}

int __replace_file(const char *from, const char *to);
BOOL DeleteFile(const char *path) { return __file_result(remove(path)); }
BOOL MoveFileEx(const char *from, const char *to, DWORD flags) {
    if (access(from, 0) == 0 && access(to, 0) == 0 && stricmp(from, to) != 0) {
        if (!(flags & MOVEFILE_REPLACE_EXISTING)) return __fail(ERROR_ALREADY_EXISTS);
        return __file_result(__replace_file(from, to));
    }
    return __file_result(rename(from, to));
}
BOOL MoveFile(const char *from, const char *to) { return MoveFileEx(from, to, 0); }
BOOL CopyFile(const char *from, const char *to, BOOL fails_if_exists) {
    HANDLE source = CreateFile(from, GENERIC_READ, 0, NULL, OPEN_EXISTING, 0, NULL), copy;
    DWORD size, how = fails_if_exists ? CREATE_NEW : CREATE_ALWAYS;
    char *content;
    BOOL is_copied;
    if (source == INVALID_HANDLE_VALUE) return FALSE;
    /* It is all read first, since the two may be one file. */
    size = GetFileSize(source, NULL);
    content = (char *)malloc(size + 1);
    is_copied = content && ReadFile(source, content, size, &size, NULL);
    CloseHandle(source);
    if (is_copied) {
        copy = CreateFile(to, GENERIC_WRITE, 0, NULL, how, 0, NULL);
        is_copied = copy != INVALID_HANDLE_VALUE && WriteFile(copy, content, size, NULL, NULL);
        CloseHandle(copy);
    }
    free(content);
    return is_copied;
}

DWORD GetFileAttributes(const char *path) {
    struct stat status;
    if (!__file_result(stat(path, &status))) return INVALID_FILE_ATTRIBUTES;
    if (S_ISDIR(status.st_mode)) return FILE_ATTRIBUTE_DIRECTORY;
    return FILE_ATTRIBUTE_ARCHIVE | (status.st_mode & S_IWRITE ? 0 : FILE_ATTRIBUTE_READONLY);
}
BOOL SetFileAttributes(const char *path, DWORD attributes) {
    if (attributes & (FILE_ATTRIBUTE_HIDDEN | FILE_ATTRIBUTE_SYSTEM))
        return __refuse("SetFileAttributes", "fails, since it can only make a file read-only");
    return __file_result(chmod(path, attributes & FILE_ATTRIBUTE_READONLY ? S_IREAD : S_IWRITE));
}
BOOL PathFileExists(const char *path) { return __file_result(access(path, 0)); }

BOOL DeleteFileW(const WCHAR *path) { return DeleteFile(__narrow(path)); }
BOOL MoveFileW(const WCHAR *from, const WCHAR *to) { return MoveFile(__narrow(from), __narrow(to)); }
BOOL MoveFileExW(const WCHAR *from, const WCHAR *to, DWORD flags) {
    return MoveFileEx(__narrow(from), __narrow(to), flags);
}
BOOL CopyFileW(const WCHAR *from, const WCHAR *to, BOOL fails_if_exists) {
    return CopyFile(__narrow(from), __narrow(to), fails_if_exists);
}
DWORD GetFileAttributesW(const WCHAR *path) { return GetFileAttributes(__narrow(path)); }
BOOL SetFileAttributesW(const WCHAR *path, DWORD attributes) {
    return SetFileAttributes(__narrow(path), attributes);
}
BOOL PathFileExistsW(const WCHAR *path) { return PathFileExists(__narrow(path)); }
#define DeleteFileA DeleteFile
#define MoveFileA MoveFile
#define MoveFileExA MoveFileEx
#define CopyFileA CopyFile
#define GetFileAttributesA GetFileAttributes
#define SetFileAttributesA SetFileAttributes
#define PathFileExistsA PathFileExists
