#pragma once
#include <sys/types.h>
#include <time.h>
enum {
    S_IFMT = 0xF000, S_IFCHR = 0x2000, S_IFDIR = 0x4000, S_IFREG = 0x8000,
    S_IREAD = 0400, S_IWRITE = 0200, S_IEXEC = 0100,
    S_IRUSR = 0400, S_IWUSR = 0200, S_IXUSR = 0100, S_IRWXU = 0700,
    S_IRGRP = 040, S_IWGRP = 020, S_IXGRP = 010, S_IRWXG = 070,
    S_IROTH = 04, S_IWOTH = 02, S_IXOTH = 01, S_IRWXO = 07
};
#define S_ISDIR(mode) (((mode) & S_IFMT) == S_IFDIR)
#define S_ISREG(mode) (((mode) & S_IFMT) == S_IFREG)

/* The natives write the first five fields. */
struct stat {
    long st_size, st_atime, st_mtime, st_ctime;
    unsigned short st_mode;
    short st_dev, st_ino, st_nlink, st_uid, st_gid, st_rdev;
};
int stat(const char *path, struct stat *status);
int fstat(int handle, struct stat *status);
int chmod(const char *path, int mode);
int mkdir(const char *path, ...);
