/* What dir.h and dos.h share. */
#pragma once
enum { FA_NORMAL, FA_RDONLY, FA_HIDDEN, FA_SYSTEM = 4, FA_LABEL = 8, FA_DIREC = 16, FA_ARCH = 32 };
enum { _A_NORMAL, _A_RDONLY, _A_HIDDEN, _A_SYSTEM = 4, _A_VOLID = 8, _A_SUBDIR = 16, _A_ARCH = 32 };
#ifdef __16_BIT__
#define __NAME_SIZE 13
#else
#define __NAME_SIZE 256
#endif

/* The natives know this layout. */
struct ffblk {
    char ff_reserved[21], ff_attrib;
    unsigned short ff_ftime, ff_fdate;
    long ff_fsize;
    char ff_name[__NAME_SIZE];
};
int findfirst(const char *pattern, struct ffblk *found, int attributes);
int findnext(struct ffblk *found);

/* Returns the number of drives. A is 0. */
int __select_drive(int drive) {
    if (drive != 2) __warn("setdisk", "changes nothing: the working directory is the root of every drive");
    return 26;
}
