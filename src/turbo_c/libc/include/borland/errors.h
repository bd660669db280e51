#pragma provides _doserrno sys_errlist sys_nerr _strerror dosexterr DOSERROR
#pragma provides ECONTR EINVMEM EINVENV EINVFMT EINVACC EINVDAT EINVDRV ENODEV ECURDIR ENOTSAM
#pragma provides ENMFILE E2BIG ENOEXEC EXDEV EDEADLOCK
/* The rarer errors, and DOS's own numbers for them. */
#pragma once
#include <errno.h>
#include <string.h>

#ifdef __16_BIT__
enum {
    ECONTR = 7, EINVMEM = 9, EINVENV, EINVFMT, EINVACC, EINVDAT, EINVDRV = 15, ENODEV = 15, ECURDIR,
    ENOTSAM, ENMFILE, E2BIG = 20, ENOEXEC, EXDEV, EDEADLOCK = 36
};
#else
enum { E2BIG = 7, ENOEXEC, EXDEV = 18, ENODEV, EDEADLOCK = 36 };
#endif

int _doserrno, sys_nerr = 37;
char *sys_errlist[37];
void __share_dos_error(int *number);

void __start_errors(void) {
    static char texts[700];
    char *next = texts;
    __share_dos_error(&_doserrno);
    for (int error = 0; error < sys_nerr; error++) {
        sys_errlist[error] = __error_text(error, next);
        next += strcspn(next, "\n");
        *next++ = 0;
    }
}
#pragma startup __start_errors 0

char *_strerror(const char *what) {
    static char text[140];
    *text = 0;
    if (what && *what) strcat(strncat(text, what, 94), ": ");
    return strcat(text, strerror(errno));
}

struct DOSERROR { int de_exterror; char de_class, de_action, de_locus; };
int dosexterr(struct DOSERROR *error) {
    enum { IS_DENIED = 3, NOT_FOUND = 8, ASK_THE_USER = 3, ON_A_DISK = 2 };
    error->de_class = _doserrno == 2 || _doserrno == 3 ? NOT_FOUND : IS_DENIED;
    error->de_action = ASK_THE_USER;
    error->de_locus = ON_A_DISK;
    return error->de_exterror = _doserrno;
}
