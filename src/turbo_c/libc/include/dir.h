/* Folders. Every drive's root is the folder in which the program started. */
#pragma once
#include <_search_files.h>
#include <string.h>
enum { MAXPATH = 80, MAXDRIVE = 3, MAXDIR = 66, MAXFILE = 9, MAXEXT = 5 };
enum { WILDCARDS = 1, EXTENSION = 2, FILENAME = 4, DIRECTORY = 8, DRIVE = 16 };

int mkdir(const char *path, ...);
int rmdir(const char *path);
int chdir(const char *path);
char *getcwd(char *to, int size);
int _getdrive(void) { return 3; }
int _chdrive(int drive) { return __select_drive(drive - 1), 0; }
int getdisk(void) { return 2; }
int setdisk(int drive) { return __select_drive(drive); }
int getcurdir(int drive, char *to) {
    char path[MAXDRIVE + MAXDIR];
    if (!getcwd(path, sizeof path)) return -1;
    strcpy(to, path + 3);
    return 0;
}

int fnsplit(const char *path, char *drive, char *folder, char *name, char *extension);
void fnmerge(char *path, const char *drive, const char *folder, const char *name,
             const char *extension) {
    *path = 0;
    if (drive && *drive) strcat(strncat(path, drive, 1), ":");
    if (folder && *folder) {
        strcat(path, folder);
        if (!strchr("\\/", folder[strlen(folder) - 1])) strcat(path, "\\");
    }
    if (name) strcat(path, name);
    if (extension && *extension) strcat(strcat(path, *extension == '.' ? "" : "."), extension);
}

#pragma offer "borland/paths.h"
