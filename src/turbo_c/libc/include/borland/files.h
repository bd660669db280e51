#pragma provides creatnew creattemp _dos_creatnew _chmod _dos_getfileattr _dos_setfileattr
#pragma provides getftime setftime _dos_getftime _dos_setftime utime utimbuf ioctl
#pragma provides lock unlock locking _nfile HANDLE_MAX SYS_OPEN
#pragma provides O_NOINHERIT O_DENYALL O_DENYWRITE O_DENYREAD O_DENYNONE O_CHANGED O_DEVICE
/* A file's attributes, date and locks, and more ways to make one. */
#pragma once
#include <borland/errors.h>
#include <borland/paths.h>
#include <fcntl.h>
#include <sys/stat.h>

enum { O_DENYALL = 16, O_DENYWRITE = 32, O_DENYREAD = 48, O_DENYNONE = 64, O_NOINHERIT = 128 };
enum { O_CHANGED = 0x1000, O_DEVICE = 0x2000, HANDLE_MAX = FOPEN_MAX, SYS_OPEN = FOPEN_MAX };
unsigned _nfile = FOPEN_MAX;

/* The result of a `_dos_` function, from that of its twin. */
unsigned __dos_result(int result) { return result < 0 ? _doserrno : 0; }

int __attributes_of(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0) return -1;
    return (S_ISDIR(status.st_mode) ? FA_DIREC : FA_ARCH) |
           (status.st_mode & S_IWRITE ? 0 : FA_RDONLY);
}
int __set_attributes(const char *path, int attributes) {
    if (attributes & (FA_HIDDEN | FA_SYSTEM))
        __warn("_chmod", "makes no file hidden or a system file, and nor do its kin");
    return chmod(path, attributes & FA_RDONLY ? S_IREAD : S_IREAD | S_IWRITE) ? -1 : attributes;
}
#ifdef __16_BIT__
int _chmod(const char *path, int sets, ...) {
    return sets ? __set_attributes(path, *(int *)...) : __attributes_of(path);
}
#else
int _chmod(const char *path, int mode);
#endif
unsigned _dos_getfileattr(const char *path, unsigned *attributes) {
    return __dos_result(*attributes = __attributes_of(path));
}
unsigned _dos_setfileattr(const char *path, unsigned attributes) {
    return __dos_result(__set_attributes(path, attributes));
}

int creatnew(const char *path, int attributes) {
    int handle = open(path, O_RDWR | O_CREAT | O_EXCL);
    if (handle >= 0 && attributes) __set_attributes(path, attributes);
    return handle;
}
unsigned _dos_creatnew(const char *path, int attributes, int *handle) {
    return __dos_result(*handle = creatnew(path, attributes));
}
/* The path is that of a folder, and gets the file's name added. */
int creattemp(char *path, int attributes) {
    return creatnew(mktemp(strcat(path, "XXXXXX")), attributes);
}

/* A moment as DOS packs it. */
struct ftime { unsigned short ft_tsec : 5, ft_min : 6, ft_hour : 5, ft_day : 5, ft_month : 4, ft_year : 7; };
int __set_modified(int handle, long seconds);

int getftime(int handle, struct ftime *to) {
    struct stat status;
    struct tm at;
    if (fstat(handle, &status) != 0 || !localtime_r(&status.st_mtime, &at)) return -1;
    to->ft_tsec = at.tm_sec / 2, to->ft_min = at.tm_min, to->ft_hour = at.tm_hour;
    to->ft_day = at.tm_mday, to->ft_month = at.tm_mon + 1;
    to->ft_year = at.tm_year > 80 ? at.tm_year - 80 : 0;
    return 0;
}
int setftime(int handle, const struct ftime *to) {
    struct tm at = {0};
    at.tm_sec = to->ft_tsec * 2, at.tm_min = to->ft_min, at.tm_hour = to->ft_hour;
    at.tm_mday = to->ft_day, at.tm_mon = to->ft_month - 1, at.tm_year = to->ft_year + 80;
    at.tm_isdst = -1;
    return __set_modified(handle, mktime(&at));
}
unsigned _dos_getftime(int handle, unsigned *day, unsigned *clock) {
    unsigned short packed[2];
    if (getftime(handle, (struct ftime *)packed) != 0) return _doserrno;
    *clock = packed[0], *day = packed[1];
    return 0;
}
unsigned _dos_setftime(int handle, unsigned day, unsigned clock) {
    unsigned short packed[2];
    packed[0] = clock, packed[1] = day;
    return __dos_result(setftime(handle, (struct ftime *)packed));
}

struct utimbuf { time_t actime, modtime; };
int utime(const char *path, const struct utimbuf *times) {
    int handle = open(path, O_RDWR), result;
    if (handle < 0) return -1;
    result = __set_modified(handle, times ? times->modtime : time(NULL));
    close(handle);
    return result;
}

/* No other program runs, so nothing is ever in the way of a lock. */
enum { LK_UNLCK, LK_LOCK, LK_NBLCK, LK_RLCK, LK_NBRLCK };
int lock(int handle, long start, long length) { return filelength(handle) < 0 ? -1 : 0; }
int unlock(int handle, long start, long length) { return lock(handle, start, length); }
int locking(int handle, int command, long length) { return lock(handle, 0, length); }

#ifdef __16_BIT__
int ioctl(int handle, int request, ...) {
    enum { INFORMATION, CAN_READ = 6, CAN_WRITE, IS_FIXED, CONSOLE = 0x80D3, ON_DRIVE_C = 2 };
    if (request == IS_FIXED) return 1;
    if (!isatty(handle) && filelength(handle) < 0) return -1;
    if (request == INFORMATION) return isatty(handle) ? CONSOLE : ON_DRIVE_C;
    if (request == CAN_WRITE || (request == CAN_READ && !isatty(handle)))
        return request == CAN_READ && eof(handle) ? 0 : 0xFF;
    __warn("ioctl", "fails, since turbosnake lacks this request");
    errno = EINVAL;
    return -1;
}
#endif
