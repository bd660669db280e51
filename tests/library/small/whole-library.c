/* The screen is what Turbo C++ 3.0 leaves in DOSBox, which only ignores `setftime`. */
#include <alloc.h>
#include <ctype.h>
#include <dir.h>
#include <direct.h>
#include <dos.h>
#include <errno.h>
#include <fcntl.h>
#include <float.h>
#include <io.h>
#include <math.h>
#include <process.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <utime.h>

char text[80];

void number(long value) { printf("%ld ", value); }
void word(const char *value) { printf("%s ", value ? value : "NULL"); }
void end(const char *title) { printf("(%s)\n", title); }

void names(void) {
    word(mktemp(strcpy(text, "ABXXXXXX")));
    close(creat(text, 0x180));
    word(mktemp(strcpy(text, "ABXXXXXX")));
    word(mktemp(strcpy(text, "AX")));
    mkdir("SUB");
    word(tempnam("SUB", "pre"));
    word(_fullpath(text, "sub\\..\\x.c", 80));
    word(_fullpath(text, "abcdef", 4));
    _makepath(text, "c", "dir", "n", "e");
    word(text);
    end("names");
    close(creat("SUB\\Q.TXT", 0x180));
    putenv("P=C:\\NONE;C:\\SUB");
    _searchenv("q.txt", "P", text);
    word(text);
    word(searchpath("abaa.aaa"));
    word(searchpath("none"));
    word(_getdcwd(3, text, 80));
    end("searches");
}

void files(void) {
    struct ftime set = {5, 4, 3, 2, 1, 12}, got;
    struct DOSERROR error;
    unsigned day, clock, attributes;
    int handle = creatnew("N.TXT", 0), other;
    number(creatnew("N.TXT", 0));
    number(errno);
    number(_doserrno);
    number(_dos_creatnew("N.TXT", 0, &other));
    number(_chmod("N.TXT", 0));
    number(_chmod("SUB", 0) & FA_DIREC);
    number(_dos_getfileattr("NONE", &attributes));
    number(dosexterr(&error));
    end("errors and attributes");
    number(ioctl(handle, 0) & 0x80);
    number(ioctl(0, 0) & 0x80);
    setftime(handle, &set);
    close(handle);
    handle = open("N.TXT", O_RDONLY | O_DENYNONE);
    _dos_getftime(handle, &day, &clock);
    number(day);
    number(clock);
    getftime(handle, &got);
    number(got.ft_year);
    tmpfile();
    number(rmtmp());
    end("handles");
    number(sys_nerr);
    word(sys_errlist[ENMFILE]);
    errno = ENOENT;
    printf("%s", _strerror("x"));
}

void heaps(void) {
    char *first = malloc(300), *second = malloc(700), *third = malloc(301), *start;
    char far *block = farmalloc(100);
    struct heapinfo entry;
    struct farheapinfo far_entry;
    unsigned segment, most;
    free(second);
    for (entry.ptr = NULL; heapwalk(&entry) == _HEAPOK;)
        if (entry.ptr == first || entry.ptr == second || entry.ptr == third)
            printf("%u:%d ", entry.size, entry.in_use);
    number(heapchecknode(first));
    number(heapchecknode(second));
    number(heapchecknode(first + 2));
    number(heapfillfree(0x4142));
    number(heapcheckfree(0x4142));
    number(heapcheckfree(1));
    farmalloc(5);
    farfree(block);
    for (far_entry.ptr = NULL; farheapwalk(&far_entry) == _HEAPOK;)
        if (far_entry.ptr == block) printf("%lu:%d ", far_entry.size, far_entry.in_use);
    end("walks");
    start = sbrk(2000);
    number((char *)sbrk(10) - start);
    number((char *)sbrk(0) - start);
    number(brk(start));
    number(_dos_allocmem(20, &segment));
    number(_dos_setblock(10, segment, &most));
    number(_dos_freemem(segment));
    end("the break");
}

void dos(void) {
    struct COUNTRY place;
    struct fcb block;
    country(0, &place);
    printf("%s%s%s%d ", place.co_curr, place.co_thsep, place.co_desep, place.co_digits);
    setverify(1);
    number(getverify());
    number(getswitchar());
    number(peek(_psp, 0));
    number(FP_OFF(getdta()));
    word(parsfnm("c:ab*.t rest", &block, 1));
    printf("%d [%.11s] ", block.fcb_drive, block.fcb_name);
    number(bdosptr(0x3B, "NONE", 0));
    number(_control87(0, 0));
    number(_ctype['a' + 1]);
    end("DOS");
    printf("%Fs ", _fstrtok(_fstrdup("far,text"), ","));
    number(_fstrspn("aab", "a"));
    number(_fmemicmp("AB", "ab", 2));
    end("far strings");
}

int matherr(struct exception *error) {
    printf("[%d %s %g %g] ", error->type, error->name, error->arg1, error->arg2);
    error->retval = 7;
    return error->type != SING;
}

void mathematics(void) {
    struct complex z = {3, 4};
    number(cabs(z));
    errno = 0;
    number(sqrt(-1));
    number(pow(-1, 0.5));
    number(errno);
    number(log(0));
    number(errno);
    end("matherr");
}

void last_words(void) { word("cleaned up"); }

int main(void) {
    names();
    files();
    dos();
    mathematics();
    heaps();
    atexit(last_words);
    _cexit();
    return 0;
}
