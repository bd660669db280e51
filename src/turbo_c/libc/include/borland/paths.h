#pragma provides _splitpath _makepath _fullpath _searchenv searchpath _getdcwd
#pragma provides _MAX_DRIVE _MAX_DIR _MAX_FNAME _MAX_EXT _MAX_PATH mktemp _mktemp tempnam _tempnam
#pragma provides _fsopen rmtmp
/* Making and finding the names of files. */
#pragma once
#include <dir.h>
#include <stdio.h>
#include <stdlib.h>

enum { _MAX_DRIVE = 3, _MAX_DIR = 256, _MAX_FNAME = 256, _MAX_EXT = 256, _MAX_PATH = 260 };
int access(const char *path, int mode);

void _splitpath(const char *path, char *drive, char *folder, char *name, char *extension) {
    fnsplit(path, drive, folder, name, extension);
}
void _makepath(char *path, const char *drive, const char *folder, const char *name,
               const char *extension) {
    fnmerge(path, drive, folder, name, extension);
}
/* Every drive has the same current folder. */
char *_getdcwd(int drive, char *to, int size) { return getcwd(to, size); }

/* Adds one name of a path to `full`, or takes one away for `..`. False if there is no room. */
int __follow_name(char *full, const char *name, size_t length) {
    char *end = full + strlen(full), *last = strrchr(full, '\\');
    if (length == 2 && name[0] == '.' && name[1] == '.') {
        if (last) last[last == strchr(full, '\\')] = 0;
    } else if (length > 1 || (length == 1 && *name != '.')) {
        if (end - full + length + 2 > _MAX_PATH) return 0;
        if (end[-1] != '\\') strcat(end, "\\");
        strncat(end, name, length);
    }
    return 1;
}
char *_fullpath(char *to, const char *path, size_t size) {
    char full[_MAX_PATH];
    if (!getcwd(full, sizeof full)) return NULL;
    if (*path && path[1] == ':') full[0] = path[0], path += 2;
    if (*path == '\\' || *path == '/') full[3] = 0;
    while (*path) {
        size_t length = strcspn(path, "\\/");
        if (!__follow_name(full, path, length)) return NULL;
        path += path[length] ? length + 1 : length;
    }
    if (!to) return strdup(full);
    return strlen(full) < size ? strcpy(to, full) : NULL;
}

/* Looks in the current folder, and then in those that a variable lists. */
void _searchenv(const char *name, const char *variable, char *found) {
    const char *folders = getenv(variable);
    char path[_MAX_PATH];
    *found = 0;
    if (strlen(name) >= sizeof path) return;
    for (strcpy(path, name); access(path, 0) != 0;) {
        size_t length = folders ? strcspn(folders, ";") : 0;
        if (length == 0 || length + strlen(name) + 2 > sizeof path) return;
        sprintf(path, "%.*s\\%s", (int)length, folders, name);
        folders += folders[length] ? length + 1 : length;
    }
    if (_fullpath(found, path, _MAX_PATH) && sizeof(int) == 2) strupr(found);
}
char *searchpath(const char *name) {
    static char found[_MAX_PATH];
    _searchenv(name, "PATH", found);
    return *found ? found : NULL;
}

/* The last six letters, which must be X, become AA.AAA or the first name after it that is free. */
char *mktemp(char *pattern) {
    char *end = pattern + strlen(pattern);
    if (end - pattern < 6 || strcmp(end - 6, "XXXXXX") != 0) return NULL;
    for (strcpy(end - 6, "AA.AAA"); access(pattern, 0) == 0;) {
        char *letter = end - 1;
        for (; *letter == 'Z' || *letter == '.'; letter--)
            if (*letter == 'Z') *letter = 'A';
        ++*letter;
    }
    return pattern;
}
char *_mktemp(char *pattern) { return mktemp(pattern); }

char *tempnam(const char *folder, const char *start) {
    unsigned number = 0;
    char *path;
    if (getenv("TMP")) folder = getenv("TMP");
    if (!start) start = "";
    path = (char *)malloc((folder ? strlen(folder) : 0) + strlen(start) + 16);
    while (path) {
        fnmerge(path, NULL, folder, start, NULL);
        sprintf(path + strlen(path), "%u.$$$", number++);
        if (access(path, 0) != 0) break;
    }
    return path;
}
char *_tempnam(const char *folder, const char *start) { return tempnam(folder, start); }
int rmtmp(void);

/* No other program runs, so there is none to share a file with. */
FILE *_fsopen(const char *path, const char *mode, int sharing) { return fopen(path, mode); }
