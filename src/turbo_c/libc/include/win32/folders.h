#pragma provides CreateDirectory CreateDirectoryA CreateDirectoryW RemoveDirectory RemoveDirectoryA
#pragma provides RemoveDirectoryW GetCurrentDirectory GetCurrentDirectoryA GetCurrentDirectoryW
#pragma provides SetCurrentDirectory SetCurrentDirectoryA SetCurrentDirectoryW GetFullPathName
#pragma provides GetFullPathNameA GetFullPathNameW GetTempPath GetTempPathA GetTempPathW
#pragma provides GetModuleFileName GetModuleFileNameA GetModuleFileNameW
#pragma provides GetShortPathName GetShortPathNameA SHGetFolderPath SHGetFolderPathA SHGetFolderPathW
#pragma provides SHGetSpecialFolderPath SHGetSpecialFolderPathA SHGetSpecialFolderLocation
#pragma provides FindFirstFile FindFirstFileA FindFirstFileW WIN32_FIND_DATA WIN32_FIND_DATAA
/* Folders and paths. A program's own folder is the root of drive C. */
#pragma once
#include <win32/files.h>
#include <win32/find.h>
#include <win32/time.h>

BOOL __folder_result(int status) { return __has_succeeded(status, ERROR_PATH_NOT_FOUND); }
BOOL CreateDirectory(const char *path, const void *security) { return __folder_result(mkdir(path)); }
BOOL RemoveDirectory(const char *path) { return __folder_result(rmdir(path)); }
BOOL SetCurrentDirectory(const char *path) { return __folder_result(chdir(path)); }
BOOL CreateDirectoryW(const WCHAR *path, const void *security) {
    return CreateDirectory(__narrow(path), security);
}
BOOL RemoveDirectoryW(const WCHAR *path) { return RemoveDirectory(__narrow(path)); }
BOOL SetCurrentDirectoryW(const WCHAR *path) { return SetCurrentDirectory(__narrow(path)); }

DWORD GetFullPathName(const char *path, DWORD room, char *to, char **name) {
    char full[MAX_PATH];
    DWORD length = _fullpath(full, path, sizeof full) ? __give_text(to, room, full) : 0;
    if (name && length > 0 && length < room) *name = strrchr(to, '\\') + 1;
    return length;
}
DWORD GetFullPathNameW(const WCHAR *path, DWORD room, WCHAR *to, WCHAR **name) {
    char full[MAX_PATH];
    DWORD length = _fullpath(full, __narrow(path), sizeof full) ? __give_wide_text(to, room, full) : 0;
    if (name && length > 0 && length < room)
        for (*name = to + length; (*name)[-1] != '\\';) --*name;
    return length;
}
DWORD GetCurrentDirectory(DWORD room, char *to) { return GetFullPathName(".", room, to, NULL); }
DWORD GetCurrentDirectoryW(DWORD room, WCHAR *to) { return GetFullPathNameW(L".", room, to, NULL); }
DWORD GetTempPath(DWORD room, char *to) { return __give_text(to, room, "C:\\"); }
DWORD GetTempPathW(DWORD room, WCHAR *to) { return __give_wide_text(to, room, "C:\\"); }

/* As on a disk that has no short names. */
DWORD GetShortPathName(const char *path, char *to, DWORD room) { return __give_text(to, room, path); }
DWORD GetShortPathNameW(const WCHAR *path, WCHAR *to, DWORD room) {
    return __give_wide_text(to, room, __narrow(path));
}

/* Each of the user's folders is the program's own. */
enum {
    CSIDL_DESKTOP, CSIDL_PERSONAL = 5, CSIDL_MYDOCUMENTS = 5, CSIDL_DESKTOPDIRECTORY = 16,
    CSIDL_APPDATA = 26, CSIDL_LOCAL_APPDATA = 28, CSIDL_PROFILE = 40, SHGFP_TYPE_CURRENT = 0
};
typedef void *LPITEMIDLIST;
HRESULT SHGetFolderPath(HWND owner, int which, HANDLE user, DWORD flags, char *to) {
    return strcpy(to, "C:\\."), 0;
}
HRESULT SHGetFolderPathW(HWND owner, int which, HANDLE user, DWORD flags, WCHAR *to) {
    return wcscpy(to, L"C:\\."), 0;
}
BOOL SHGetSpecialFolderPath(HWND owner, char *to, int which, BOOL creates) {
    return SHGetFolderPath(owner, which, NULL, 0, to) == 0;
}
HRESULT SHGetSpecialFolderLocation(HWND owner, int which, LPITEMIDLIST *folder) {
    return *folder = (LPITEMIDLIST)1, 0;
}
BOOL SHGetPathFromIDList(LPITEMIDLIST folder, char *to) { return SHGetSpecialFolderPath(NULL, to, 0, FALSE); }

const char *__program_path(void) {
    static char path[MAX_PATH];
    char name[_MAX_FNAME];
    _splitpath(_argv[0], NULL, NULL, name, NULL);
    snprintf(path, sizeof path, "C:\\%s.exe", name);
    return path;
}
DWORD GetModuleFileName(HMODULE module, char *to, DWORD room) {
    return __give_text(to, room, __program_path());
}
DWORD GetModuleFileNameW(HMODULE module, WCHAR *to, DWORD room) {
    return __give_wide_text(to, room, __program_path());
}

#define __FOUND_FILE(Character)                                       \
    DWORD dwFileAttributes;                                           \
    FILETIME ftCreationTime, ftLastAccessTime, ftLastWriteTime;       \
    DWORD nFileSizeHigh, nFileSizeLow, dwReserved0, dwReserved1;      \
    Character cFileName[MAX_PATH], cAlternateFileName[14];
typedef struct { __FOUND_FILE(CHAR) } WIN32_FIND_DATAA, *LPWIN32_FIND_DATAA;
typedef struct { __FOUND_FILE(WCHAR) } WIN32_FIND_DATAW, *LPWIN32_FIND_DATAW;
typedef __FORM(WIN32_FIND_DATA) WIN32_FIND_DATA, *LPWIN32_FIND_DATA;

/* The two forms differ only from the name on. */
void __describe_found(const struct _finddata_t *file, void *data, BOOL is_wide) {
    WIN32_FIND_DATAA *found = (WIN32_FIND_DATAA *)data;
    memset(data, 0, is_wide ? sizeof(WIN32_FIND_DATAW) : sizeof *found);
    found->dwFileAttributes = file->attrib, found->nFileSizeLow = file->size;
    __set_file_time(&found->ftLastWriteTime, file->time_write, 0);
    found->ftCreationTime = found->ftLastAccessTime = found->ftLastWriteTime;
    if (is_wide) mbstowcs(((WIN32_FIND_DATAW *)data)->cFileName, file->name, MAX_PATH);
    else strcpy(found->cFileName, file->name);
}
HANDLE __find_first(const char *pattern, void *found, BOOL is_wide) {
    struct _finddata_t file;
    intptr_t search = _findfirst(pattern, &file);
    if (search == -1) SetLastError(ERROR_FILE_NOT_FOUND);
    else __describe_found(&file, found, is_wide);
    return (HANDLE)search;
}
BOOL __find_next(HANDLE search, void *found, BOOL is_wide) {
    struct _finddata_t file;
    if (_findnext((intptr_t)search, &file) != 0) return __fail(ERROR_NO_MORE_FILES);
    __describe_found(&file, found, is_wide);
    return TRUE;
}
HANDLE FindFirstFile(const char *pattern, WIN32_FIND_DATAA *found) {
    return __find_first(pattern, found, FALSE);
}
HANDLE FindFirstFileW(const WCHAR *pattern, WIN32_FIND_DATAW *found) {
    return __find_first(__narrow(pattern), found, TRUE);
}
BOOL FindNextFileA(HANDLE search, WIN32_FIND_DATAA *found) { return __find_next(search, found, FALSE); }
BOOL FindNextFileW(HANDLE search, WIN32_FIND_DATAW *found) { return __find_next(search, found, TRUE); }
BOOL FindClose(HANDLE search) { return _findclose((intptr_t)search) == 0; }

#define CreateDirectoryA CreateDirectory
#define RemoveDirectoryA RemoveDirectory
#define SetCurrentDirectoryA SetCurrentDirectory
#define GetCurrentDirectoryA GetCurrentDirectory
#define GetFullPathNameA GetFullPathName
#define GetTempPathA GetTempPath
#define GetShortPathNameA GetShortPathName
#define SHGetFolderPathA SHGetFolderPath
#define SHGetSpecialFolderPathA SHGetSpecialFolderPath
#define SHGetPathFromIDListA SHGetPathFromIDList
#define GetModuleFileNameA GetModuleFileName
#define FindFirstFileA FindFirstFile
#define FindNextFile __FORM(FindNextFile)
