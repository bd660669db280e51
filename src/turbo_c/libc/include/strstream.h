/* Streams over arrays of characters. */
#pragma once
#include <iostream.h>
size_t strlen(const char *text);
void free(void *block);

class strstreambase : public virtual ios {
    int is_frozen;

  protected:
    strstreambase() : is_frozen(0) {
        __begin_stream(&__buffer.s, __GROWING_ARRAY);
        __buffer.s.array = 0;
    }
    /* A size of 0 stands for the array's string, and one below 0 for no limit. */
    void __use(const char *array, int size, int mode) {
        __stream &s = __buffer.s;
        s.handle = __ARRAY;
        s.array = (char *)array;
        s.room = size > 0 ? size : size < 0 ? 0x7FFF : strlen(array);
        s.length = mode & in ? s.room : 0;
        if (mode & (app | ate)) s.write_at = strlen(array);
    }

  public:
    ~strstreambase() {
        if (__buffer.s.handle == __GROWING_ARRAY && !is_frozen) free(__buffer.s.array);
    }
    /* The array is the program's to delete from now on. */
    char *str() { return is_frozen = 1, __buffer.s.array; }
    void freeze(int frozen = 1) { is_frozen = frozen; }
    int pcount() { return (int)__buffer.s.write_at; }
};

class istrstream : public strstreambase, public istream {
  public:
    istrstream(const char *array, int size = 0) { __use(array, size, in); }
};

class ostrstream : public strstreambase, public ostream {
  public:
    ostrstream() {}
    ostrstream(char *array, int size, int mode = out) { __use(array, size, mode); }
};

class strstream : public strstreambase, public iostream {
  public:
    strstream() {}
    strstream(char *array, int size, int mode) { __use(array, size, mode); }
};
