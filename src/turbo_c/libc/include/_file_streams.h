/* What fstream.h and <fstream> share. Their `read` and `write` take any pointer. */
#pragma once
#include <_streams.h>
void __open_stream(__stream *s, const char *path, int mode);
void __close_stream(__stream *s);

#ifdef __16_BIT__
#define __STANDARD_MEMBERS(Self, usual)
#else
template <class C> class basic_string;
/* Defined with `string`, which a program that passes one has. */
const char *__characters(const basic_string<char> &text);
#define __STANDARD_MEMBERS(Self, usual) \
    Self(const basic_string<char> &path, int mode = usual) { open(path, mode); } \
    void open(const basic_string<char> &path, int mode = usual) { \
        open(__characters(path), mode); \
    } \
    Self(Self &&other) { swap(other); } \
    Self &operator=(Self &&other) { \
        if (is_open()) close(); \
        return swap(other), *this; \
    } \
    void swap(Self &other) { \
        __stream old = __buffer.s; \
        __buffer.s = other.__buffer.s; \
        other.__buffer.s = old; \
    }
#endif

class fstreambase : public virtual ios {
  public:
    ~fstreambase() { if (is_open()) __close_stream(&__buffer.s); }
    __test is_open() const { return __buffer.s.handle != __CLOSED; }
    void close() { __close_stream(&__buffer.s); __CHECK }
    void attach(int handle) { __buffer.s.handle = handle; }
};

class ifstream : public fstreambase, public istream {
  public:
    ifstream() {}
    ifstream(const char *path, int mode = in, int sharing = 0) { open(path, mode); }
    void open(const char *path, int mode = in, int sharing = 0) {
        __open_stream(&__buffer.s, path, mode | in);
        __CHECK
    }
    __STANDARD_MEMBERS(ifstream, in)
    istream &read(void *to, streamsize size) { return istream::read((char *)to, size); }
};

class ofstream : public fstreambase, public ostream {
  public:
    ofstream() {}
    ofstream(const char *path, int mode = out, int sharing = 0) { open(path, mode); }
    void open(const char *path, int mode = out, int sharing = 0) {
        __open_stream(&__buffer.s, path, mode | out);
        __CHECK
    }
    __STANDARD_MEMBERS(ofstream, out)
    ostream &write(const void *from, streamsize size) { return ostream::write((char *)from, size); }
};

class fstream : public fstreambase, public iostream {
  public:
    fstream() {}
    fstream(const char *path, int mode = in | out, int sharing = 0) { open(path, mode); }
    void open(const char *path, int mode = in | out, int sharing = 0) {
        __open_stream(&__buffer.s, path, mode);
        __CHECK
    }
    __STANDARD_MEMBERS(fstream, in | out)
    istream &read(void *to, streamsize size) { return istream::read((char *)to, size); }
    ostream &write(const void *from, streamsize size) { return ostream::write((char *)from, size); }
};
