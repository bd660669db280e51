#pragma provides _fstrlen _fstrcpy _fstrncpy _fstrcat _fstrncat _fstrdup _fstrcmp _fstrncmp
#pragma provides _fstricmp _fstrnicmp _fstrchr _fstrrchr _fstrstr _fstrpbrk _fstrspn _fstrcspn
#pragma provides _fstrtok _fstrlwr _fstrupr _fstrrev _fstrset _fstrnset _fmemcpy _fmemmove
#pragma provides _fmemccpy _fmemset _fmemchr _fmemcmp _fmemicmp _fmovmem _fsetmem
/* The functions of string.h for far pointers. Each has the native of its plain form. */
#pragma once
size_t _fstrlen(const char far *text);
char far *_fstrcpy(char far *to, const char far *from);
char far *_fstrncpy(char far *to, const char far *from, size_t size);
char far *_fstrcat(char far *to, const char far *from);
char far *_fstrncat(char far *to, const char far *from, size_t most);
void far *farmalloc(unsigned long size);
char far *_fstrdup(const char far *text) {
    char far *copy = (char far *)farmalloc(_fstrlen(text) + 1L);
    return copy ? _fstrcpy(copy, text) : copy;
}

int _fstrcmp(const char far *a, const char far *b);
int _fstrncmp(const char far *a, const char far *b, size_t most);
int _fstricmp(const char far *a, const char far *b);
int _fstrnicmp(const char far *a, const char far *b, size_t most);

char far *_fstrchr(const char far *text, int character);
char far *_fstrrchr(const char far *text, int character);
char far *_fstrstr(const char far *text, const char far *part);
char far *_fstrpbrk(const char far *text, const char far *set);
size_t _fstrspn(const char far *text, const char far *set);
size_t _fstrcspn(const char far *text, const char far *set);
char far *_fstrtok(char far *text, const char far *separators);

char far *_fstrlwr(char far *text);
char far *_fstrupr(char far *text);
char far *_fstrrev(char far *text);
char far *_fstrset(char far *text, int fill);
char far *_fstrnset(char far *text, int fill, size_t most);

void far *_fmemcpy(void far *to, const void far *from, size_t size);
void far *_fmemmove(void far *to, const void far *from, size_t size);
void far *_fmemccpy(void far *to, const void far *from, int last, size_t most);
void far *_fmemset(void far *to, int fill, size_t size);
void far *_fmemchr(const void far *bytes, int byte, size_t size);
int _fmemcmp(const void far *a, const void far *b, size_t size);
int _fmemicmp(const void far *a, const void far *b, size_t size);
void _fmovmem(const void far *from, void far *to, size_t size) { _fmemmove(to, from, size); }
void _fsetmem(void far *to, size_t size, int fill) { _fmemset(to, fill, size); }
