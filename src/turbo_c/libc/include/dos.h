#pragma once
#include <_ports.h>

#ifdef __16_BIT__
#define MK_FP(segment, offset) \
    ((void far *)((unsigned long)(unsigned)(segment) << 16 | (unsigned)(offset)))
#define FP_SEG(pointer) ((unsigned)((unsigned long)(void far *)(pointer) >> 16))
#define FP_OFF(pointer) ((unsigned)(unsigned long)(void far *)(pointer))
#else
#define MK_FP(segment, offset) ((void *)((size_t)(segment) * 16 + (offset)))
#define FP_SEG(pointer) ((unsigned)((size_t)(pointer) >> 4))
#define FP_OFF(pointer) ((unsigned)((size_t)(pointer) & 15))
#endif
int peek(unsigned segment, unsigned offset) { return *(short far *)MK_FP(segment, offset); }
char peekb(unsigned segment, unsigned offset) { return *(char far *)MK_FP(segment, offset); }
void poke(unsigned segment, unsigned offset, int word) {
    *(short far *)MK_FP(segment, offset) = word;
}
void pokeb(unsigned segment, unsigned offset, int byte) {
    *(char far *)MK_FP(segment, offset) = byte;
}

void delay(unsigned milliseconds);
unsigned sleep(unsigned seconds);
void sound(unsigned hertz);
void nosound(); /* No prototype: programs often pass it an argument. */
int unlink(const char *path);

#include <_registers.h>

#ifdef __cplusplus
typedef void interrupt (*__vector)(...);
#else
typedef void interrupt (*__vector)();
#endif
void enable(void), disable(void), _enable(void), _disable(void);
void far *__handler_of(int number);
void __set_handler(int number, void far *handler);
void __bios_interrupt(int number);
/* What a program finds in the vectors, and may call from its own handlers. */
void interrupt __bios_timer(void) { geninterrupt(0x1C); }
void interrupt __bios_keyboard(void) { __bios_interrupt(0x09); }
void interrupt __bios_video(void) { __bios_interrupt(0x10); }
void interrupt __bios_keys(void) { __bios_interrupt(0x16); }
void interrupt __no_handler(void) {}

__vector __bios_vector(int number) {
    return (__vector)(number == 0x08   ? __bios_timer
                      : number == 0x09 ? __bios_keyboard
                      : number == 0x10 ? __bios_video
                      : number == 0x16 ? __bios_keys
                                       : __no_handler);
}
__vector getvect(int number) {
    __vector handler = (__vector)__handler_of(number);
    return handler ? handler : __bios_vector(number);
}
void __set_vector(int number, __vector handler) {
    __set_handler(number, handler == __bios_vector(number) ? (void far *)0 : (void far *)handler);
}
/* A macro, since handlers are declared with all kinds of parameters. */
#define setvect(number, handler) __set_vector(number, (__vector)(handler))
#define _dos_setvect setvect
__vector _dos_getvect(int number) { return getvect(number); }
/* Unlike Borland's, it returns. That does no harm, since handlers call it last. */
#define _chain_intr(handler) ((__vector)(handler))()

struct time { unsigned char ti_min, ti_hour, ti_hund, ti_sec; };
struct date { int da_year; char da_day, da_mon; };
struct dostime_t { unsigned char hour, minute, second, hsecond; };
struct dosdate_t { unsigned char day, month; unsigned year; unsigned char dayofweek; };
#include <_calendar.h>

void gettime(struct time *to) {
    struct __moment now;
    GetLocalTime(&now);
    to->ti_hour = now.hour, to->ti_min = now.minute, to->ti_sec = now.second;
    to->ti_hund = now.millisecond / 10;
}
void getdate(struct date *to) {
    struct __moment now;
    GetLocalTime(&now);
    to->da_year = now.year, to->da_mon = now.month, to->da_day = now.day;
}
void _dos_gettime(struct dostime_t *to) {
    struct __moment now;
    GetLocalTime(&now);
    to->hour = now.hour, to->minute = now.minute, to->second = now.second;
    to->hsecond = now.millisecond / 10;
}
void _dos_getdate(struct dosdate_t *to) {
    struct __moment now;
    GetLocalTime(&now);
    to->year = now.year, to->month = now.month, to->day = now.day, to->dayofweek = now.weekday;
}
void unixtodos(long seconds, struct date *day, struct time *at) {
    struct tm local = {0};
    localtime_r(&seconds, &local);
    day->da_year = local.tm_year + 1900, day->da_mon = local.tm_mon + 1;
    day->da_day = local.tm_mday;
    at->ti_hour = local.tm_hour, at->ti_min = local.tm_min, at->ti_sec = local.tm_sec;
    at->ti_hund = 0;
}
long dostounix(struct date *day, struct time *at) {
    struct tm local = {at->ti_sec, at->ti_min, at->ti_hour, day->da_day, day->da_mon - 1,
                       day->da_year - 1900, 0, 0, -1};
    return mktime(&local);
}

/* These set the run's own calendar. */
unsigned _dos_settime(struct dostime_t *at) {
    return __set_clock(0x2D00, at->hour << 8 | at->minute, at->second << 8 | at->hsecond);
}
unsigned _dos_setdate(struct dosdate_t *day) {
    return __set_clock(0x2B00, day->year, day->month << 8 | day->day);
}
void settime(struct time *at) {
    __set_clock(0x2D00, at->ti_hour << 8 | at->ti_min, at->ti_sec << 8 | at->ti_hund);
}
void setdate(struct date *day) { __set_clock(0x2B00, day->da_year, day->da_mon << 8 | day->da_day); }

#include <_search_files.h>
void _dos_setdrive(unsigned drive, unsigned *count) { *count = __select_drive(drive - 1); }

void _exit(int status);
typedef int (*__break_function)(void);
__break_function __break_handler;
void interrupt __on_break(void) {
    if (!__break_handler()) _exit(0);
}
void ctrlbrk(int (*handler)(void)) {
    __break_handler = handler;
    __set_handler(0x23, (void far *)__on_break);
}
/* Ctrl+C is noticed at once, whatever this says. */
int __checks_for_break;
int setcbrk(int on) { return __checks_for_break = on; }
int getcbrk(void) { return __checks_for_break; }
unsigned _stklen = 4096, _heaplen;

void keep(unsigned char status, unsigned size) {
    __warn("keep", "ends the program, and nothing of it stays resident");
    _exit(status);
}
void _dos_keep(unsigned char status, unsigned size) { keep(status, size); }

struct find_t {
    char reserved[21], attrib;
    unsigned short wr_time, wr_date;
    long size;
    char name[__NAME_SIZE];
};
unsigned _dos_findfirst(const char *pattern, int attributes, struct find_t *found) {
    return findfirst(pattern, (struct ffblk *)found, attributes) ? 18 : 0;
}
unsigned _dos_findnext(struct find_t *found) { return findnext((struct ffblk *)found) ? 18 : 0; }

/* Each returns 0, or DOS's number for the error. */
unsigned __dos_file(int service, int handle, const void far *data, unsigned count, void *result) {
    union REGS r = {{service, handle, count, FP_OFF(data)}};
    struct SREGS segments = {0, 0, 0, FP_SEG(data)};
    intdosx(&r, &r, &segments);
    if (!r.x.cflag && result) *(unsigned *)result = r.x.ax;
    return r.x.cflag ? r.x.ax : 0;
}
unsigned _dos_open(const char *path, unsigned flags, int *handle) {
    return __dos_file(0x3D00 | (flags >> 1 & 3), 0, path, 0, handle);
}
unsigned _dos_creat(const char *path, int attributes, int *handle) {
    return __dos_file(0x3C00, 0, path, 0, handle);
}
unsigned _dos_close(int handle) { return __dos_file(0x3E00, handle, 0, 0, 0); }
unsigned _dos_read(int handle, void far *to, unsigned size, unsigned *done) {
    return __dos_file(0x3F00, handle, to, size, done);
}
unsigned _dos_write(int handle, const void far *from, unsigned size, unsigned *done) {
    return __dos_file(0x4000, handle, from, size, done);
}
void _dos_getdrive(unsigned *drive) { *drive = 3; }

#pragma offer "borland/disks.h"
#pragma offer "borland/errors.h"
#pragma offer "borland/files.h"
#pragma offer "borland/psp.h"
#pragma offer "borland/segments.h"
#pragma offer "borland/system.h"
#pragma offer "borland/version.h"
