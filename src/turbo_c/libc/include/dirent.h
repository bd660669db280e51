#pragma once
#include <dir.h>
#include <stdlib.h>
enum { DT_DIR = 4, DT_REG = 8 };
struct dirent { unsigned char d_type; char d_name[__NAME_SIZE]; };
typedef struct { struct ffblk next; int is_done; struct dirent entry; } DIR;
int sprintf(char *to, const char *format, ...);
int access(const char *path, int mode);

DIR *opendir(const char *path) {
    DIR *folder = access(path, 0) ? NULL : (DIR *)malloc(sizeof(DIR) + strlen(path) + 5);
    if (folder) {
        sprintf((char *)(folder + 1), "%s/*.*", path);
        folder->is_done = findfirst((char *)(folder + 1), &folder->next, FA_DIREC);
    }
    return folder;
}
struct dirent *readdir(DIR *folder) {
    if (folder->is_done) return NULL;
    strcpy(folder->entry.d_name, folder->next.ff_name);
    folder->entry.d_type = folder->next.ff_attrib & FA_DIREC ? DT_DIR : DT_REG;
    folder->is_done = findnext(&folder->next);
    return &folder->entry;
}
void rewinddir(DIR *folder) {
    folder->is_done = findfirst((char *)(folder + 1), &folder->next, FA_DIREC);
}
int closedir(DIR *folder) { return free(folder), 0; }
