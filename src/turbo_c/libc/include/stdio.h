#pragma once
#define EOF (-1)
#define SEEK_SET 0
#define SEEK_CUR 1
#define SEEK_END 2
#define stdin (&_streams[0])
#define stdout (&_streams[1])
#define stderr (&_streams[2])
#ifdef __16_BIT__
#define stdaux (&_streams[3])
#define stdprn (&_streams[4])
enum { BUFSIZ = 512, FOPEN_MAX = 20, FILENAME_MAX = 80 };
#else
#define stdprn (&_streams[255])
enum { BUFSIZ = 8192, FOPEN_MAX = 255, FILENAME_MAX = 260 };
#endif
enum { _IOFBF, _IOLBF, _IONBF, L_tmpnam = 13, TMP_MAX = 32767 };
typedef long fpos_t;

int printf(const char *format, ...);
int fprintf(FILE *file, const char *format, ...);
int sprintf(char *to, const char *format, ...);
int vprintf(const char *format, void *arguments);
int vfprintf(FILE *file, const char *format, void *arguments);
int vsprintf(char *to, const char *format, void *arguments);
int scanf(const char *format, ...);
int fscanf(FILE *file, const char *format, ...);
int sscanf(const char *text, const char *format, ...);
int vscanf(const char *format, void *arguments);
int vfscanf(FILE *file, const char *format, void *arguments);
int vsscanf(const char *text, const char *format, void *arguments);

int getchar(void);
int fgetchar(void);
int getc(FILE *file);
int fgetc(FILE *file);
int ungetc(int character, FILE *file);
int getw(FILE *file);
char *gets(char *line);
char *fgets(char *line, int size, FILE *file);
size_t fread(void *data, size_t size, size_t count, FILE *file);

int putchar(int character);
int fputchar(int character);
int putc(int character, FILE *file);
int fputc(int character, FILE *file);
int putw(int word, FILE *file);
int puts(const char *text);
int fputs(const char *text, FILE *file);
size_t fwrite(const void *data, size_t size, size_t count, FILE *file);
void perror(const char *what);

FILE *fopen(const char *path, const char *mode);
FILE *freopen(const char *path, const char *mode, FILE *file);
FILE *fdopen(int handle, const char *mode);
FILE *tmpfile(void);
int fclose(FILE *file);
int fcloseall(void);
int fflush(FILE *file);
int flushall(void);
void setbuf(FILE *file, char *buffer);
int setvbuf(FILE *file, char *buffer, int mode, size_t size);
int fileno(FILE *file);
int feof(FILE *file);
int ferror(FILE *file);
void clearerr(FILE *file);

int fseek(FILE *file, long offset, int from);
long ftell(FILE *file);
void rewind(FILE *file);
int fgetpos(FILE *file, fpos_t *place) { return (*place = ftell(file)) < 0; }
int fsetpos(FILE *file, const fpos_t *place) { return fseek(file, *place, SEEK_SET); }

int remove(const char *path);
int unlink(const char *path);
int rename(const char *from, const char *to);
char *__unused_name(char *to);
char *tmpnam(char *to) {
    static char name[L_tmpnam];
    return __unused_name(to ? to : name);
}

#pragma offer "borland/errors.h"
#pragma offer "borland/paths.h"
#ifndef __16_BIT__
#include <_modern.h>
#endif
