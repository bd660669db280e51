#pragma provides getdfree dfree _dos_getdiskfree diskfree_t getfat getfatd fatinfo absread abswrite
#pragma provides harderr _harderr hardresume _hardresume hardretn _hardretn getverify setverify
#pragma provides parsfnm fcb xfcb
#pragma lacks randbrd randbwr "reading and writing by file control blocks"
/* What DOS knows of its disks. A program's files are on none that it could look into. */
#pragma once
#include <ctype.h>
#include <errno.h>
#include <string.h>

struct dfree { unsigned df_avail, df_total, df_bsec, df_sclus; };
struct diskfree_t { unsigned total_clusters, avail_clusters, sectors_per_cluster, bytes_per_sector; };
struct fatinfo { char fi_sclus, fi_fatid; unsigned fi_nclus; int fi_bysec; };

void __describe_disk(const char *function, struct dfree *to) {
    __warn(function, "gives the figures of a made-up disk of 128 MiB that is half full");
    to->df_avail = 16384, to->df_total = 32768u, to->df_bsec = 512, to->df_sclus = 8;
}
void getdfree(int drive, struct dfree *to) { __describe_disk("getdfree", to); }
unsigned _dos_getdiskfree(unsigned drive, struct diskfree_t *to) {
    struct dfree disk;
    __describe_disk("_dos_getdiskfree", &disk);
    to->total_clusters = disk.df_total, to->avail_clusters = disk.df_avail;
    to->sectors_per_cluster = disk.df_sclus, to->bytes_per_sector = disk.df_bsec;
    return 0;
}
void getfat(int drive, struct fatinfo *to) {
    enum { HARD_DISK = 0xF8 };
    struct dfree disk;
    __describe_disk("getfat", &disk);
    to->fi_sclus = disk.df_sclus, to->fi_fatid = (char)HARD_DISK;
    to->fi_nclus = disk.df_total, to->fi_bysec = disk.df_bsec;
}
void getfatd(struct fatinfo *to) { getfat(0, to); }

int __refuse_sectors(const char *function) {
    __warn(function, "fails, since no program may reach the sectors of a disk");
    errno = EACCES;
    return -1;
}
int absread(int drive, int count, long sector, void *to) { return __refuse_sectors("absread"); }
int abswrite(int drive, int count, long sector, void *from) { return __refuse_sectors("abswrite"); }

/* No disk here has a hardware error, so no handler is called, and every write is sound. */
enum { _HARDERR_IGNORE, _HARDERR_RETRY, _HARDERR_ABORT, _HARDERR_FAIL };
#define harderr(handler) ((void)(handler))
#define _harderr(handler) ((void)(handler))
void hardresume(int action) {}
void _hardresume(int action) {}
void hardretn(int result) {}
void _hardretn(int result) {}
int __verifies;
int getverify(void) { return __verifies; }
void setverify(int on) { __verifies = on; }

struct fcb {
    char fcb_drive, fcb_name[8], fcb_ext[3];
    short fcb_curblk, fcb_recsize;
    long fcb_filsize;
    short fcb_date;
    char fcb_resv[10], fcb_currec;
    long fcb_random;
};
struct xfcb { char xfcb_flag, xfcb_resv[5], xfcb_attr; struct fcb xfcb_fcb; };

/* Fills a field of a control block with the word that `text` starts with, and returns the rest. */
const char *__parse_field(const char *text, char *field, int size, int keeps_if_empty) {
    int length = strcspn(text, " \t\r\n.:;,=+/\\\"[]<>|");
    if (length > 0 || !keeps_if_empty) memset(field, ' ', size);
    for (int i = 0; i < length && i < size; i++) {
        if (text[i] == '*') {
            memset(field + i, '?', size - i);
            break;
        }
        field[i] = toupper(text[i]);
    }
    return text + length;
}
char *parsfnm(const char *text, struct fcb *to, int options) {
    enum { SKIPS_SEPARATORS = 1, KEEPS_DRIVE = 2, KEEPS_NAME = 4, KEEPS_EXTENSION = 8 };
    text += strspn(text, options & SKIPS_SEPARATORS ? " \t:;,=+" : " \t");
    if (isalpha(*text) && text[1] == ':') to->fcb_drive = toupper(*text) - 'A' + 1, text += 2;
    else if (!(options & KEEPS_DRIVE)) to->fcb_drive = 0;
    text = __parse_field(text, to->fcb_name, 8, options & KEEPS_NAME);
    if (*text == '.') return (char *)__parse_field(text + 1, to->fcb_ext, 3, 0);
    __parse_field("", to->fcb_ext, 3, options & KEEPS_EXTENSION);
    return (char *)text;
}
