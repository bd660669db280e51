#pragma provides _findfirst _findnext _findclose _finddata_t _A_SUBDIR
/* Microsoft's search for files. */
#pragma once
#pragma modern
#include <borland/paths.h>
#include <errno.h>
#include <stdint.h>
#include <sys/stat.h>

struct _finddata_t {
    unsigned attrib;
    time_t time_create, time_access, time_write;
    unsigned long size;
    char name[260];
};
struct __file_search { struct ffblk next; int is_done; char folder[_MAX_PATH]; };

int _findnext(intptr_t handle, struct _finddata_t *found) {
    struct __file_search *search = (struct __file_search *)handle;
    char path[2 * _MAX_PATH];
    struct stat status;
    if (handle == -1 || search->is_done) return errno = ENOENT, -1;
    strcpy(found->name, search->next.ff_name);
    found->attrib = search->next.ff_attrib, found->size = search->next.ff_fsize;
    strcat(strcpy(path, search->folder), found->name);
    found->time_write = stat(path, &status) == 0 ? status.st_mtime : 0;
    found->time_create = found->time_access = found->time_write;
    search->is_done = findnext(&search->next);
    return 0;
}
int _findclose(intptr_t handle) { return handle == -1 ? -1 : (free((void *)handle), 0); }
intptr_t _findfirst(const char *pattern, struct _finddata_t *found) {
    struct __file_search *search = (struct __file_search *)malloc(sizeof *search);
    size_t length = strlen(pattern);
    if (!search) return -1;
    while (length > 0 && !strchr("\\/:", pattern[length - 1])) length--;
    snprintf(search->folder, _MAX_PATH, "%.*s", (int)length, pattern);
    search->is_done = findfirst(pattern, &search->next, FA_DIREC);
    if (_findnext((intptr_t)search, found) == 0) return (intptr_t)search;
    free(search);
    return -1;
}
