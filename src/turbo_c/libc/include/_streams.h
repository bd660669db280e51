/* The stream classes of both iostream.h and <iostream>. The natives in streams/ do the work, by
 * Borland's rules or the standard's. */
#pragma once
#ifndef EOF
#define EOF (-1)
#endif

/* The natives know this layout. */
struct __stream {
    long flags, state, width, precision, fill, handle, count;
    long read_at, write_at, length, room;
    char *array;
#ifndef __16_BIT__
    /* If it is not null, the handle and the array are this other stream's. */
    __stream *device;
#endif
};
enum { __CLOSED = -1, __ARRAY = -2, __GROWING_ARRAY = -3, __WINDOW = -4 };

#ifdef __16_BIT__
/* Borland's fail(), eof() and so on return the state's bits, not a bool. */
typedef int __test, streamsize;
typedef long __widest;
#else
typedef bool __test;
typedef long streamsize;
typedef long long __widest;
#endif
typedef long streampos, streamoff;

void __begin_stream(__stream *s, int handle);
void __seek_stream(__stream *s, long offset, int from, int to_write);
long __tell_stream(__stream *s, int to_write);
int __sync_stream(__stream *s);
long __add_flags(__stream *s, long bits);
void __flush(__stream *s);
void __put_integer(__stream *s, int size, int is_signed, __widest value);
void __put_float(__stream *s, double value);
void __put_long_double(__stream *s, long double value);
void __put_character(__stream *s, int character);
void __put_text(__stream *s, const void *text);
void __put_pointer(__stream *s, const void far *pointer);
void __put_bytes(__stream *s, const void *bytes, long size);
void __get_integer(__stream *s, void *to, int size, int is_signed);
void __get_float(__stream *s, void *to, int size);
void __get_character(__stream *s, void *to);
void __get_word(__stream *s, void *to);
void __get_line(__stream *s, void *to, long size, int last, int takes_last);
int __get_byte(__stream *s);
void __get_into(__stream *s, void *to);
void __get_bytes(__stream *s, void *to, long size);
void __ignore_bytes(__stream *s, long most, int last);
void __skip_blanks(__stream *s);
int __peek(__stream *s);
void __put_back(__stream *s, int character);

/* Only enough of one to copy or redirect a stream, as `cout << file.rdbuf()` does. */
struct streambuf {
    __stream s;
    /* A buffer knows nothing of its stream's state. */
    int __read(int (*how)(__stream *)) {
        long state = s.state;
        s.state = 0;
        int character = how(&s);
        s.state = state;
        return character;
    }
    int sgetc() { return __read(__peek); }
    int sbumpc() { return __read(__get_byte); }
    int sputc(int character) { return __put_bytes(&s, &character, 1), character; }
    long in_avail() { return s.length - s.read_at; }
    int is_open() { return s.handle != __CLOSED; }
};
typedef streambuf filebuf;

class ostream;
#ifdef __16_BIT__
#define __CHECK
#else
class locale;
template <class C> struct char_traits;
class __stream_failure;
void __throw_stream_failure();
/* For the end of a member that may have failed. */
#define __CHECK __check();
#endif

class ios {
  public:
    enum io_state { goodbit = 0, eofbit = 1, failbit = 2, badbit = 4, hardfail = 128 };
    enum open_mode {
        in = 1, out = 2, ate = 4, app = 8, trunc = 16, nocreate = 32, noreplace = 64, binary = 128
    };
    enum seek_dir { beg, cur, end };
    enum {
        skipws = 0x1, left = 0x2, right = 0x4, internal = 0x8, dec = 0x10, oct = 0x20, hex = 0x40,
        showbase = 0x80, showpoint = 0x100, uppercase = 0x200, showpos = 0x400, scientific = 0x800,
        fixed = 0x1000, unitbuf = 0x2000, stdio = 0x4000, boolalpha = 0x4000,
        adjustfield = 0xE, basefield = 0x70, floatfield = 0x1800
    };
    typedef int iostate, openmode, seekdir;
    typedef long fmtflags;

    streambuf __buffer;
    __stream *__record() { return &__buffer.s; }
    ios() { __begin_stream(&__buffer.s, __CLOSED); }
    ostream *tie(ostream *other = 0) { return 0; }
    static int sync_with_stdio(int synchronise = 1) { return 1; }
#ifdef __16_BIT__
    streambuf *rdbuf() { return &__buffer; }
#else
    streambuf *rdbuf() const {
        return (streambuf *)(__buffer.s.device ? __buffer.s.device : &__buffer.s);
    }
    streambuf *rdbuf(streambuf *other) {
        streambuf *old = rdbuf();
        __buffer.s.device = other ? &other->s : 0;
        __buffer.s.state = other ? goodbit : badbit;
        return old;
    }

    typedef long pos_type, off_type;
    typedef int int_type;
    typedef char_traits<char> traits_type;
    typedef __stream_failure failure;
    int __throws = 0;
    /* Only a program that calls `exceptions` reaches the code that throws. */
    void (*__thrower)();
    void __check() const {
        if (__buffer.s.state & __throws) __thrower();
    }
    int exceptions() const { return __throws; }
    void exceptions(int states) {
        __throws = states;
        __thrower = __throw_stream_failure;
        __check();
    }

    void imbue(const locale &) {}
    ios &copyfmt(const ios &other) {
        flags(other.flags());
        width(other.width());
        precision(other.precision());
        fill(other.fill());
        return *this;
    }
#endif

    int rdstate() const { return (int)__buffer.s.state; }
    void clear(int state = 0) { __buffer.s.state = state; __CHECK }
    void setstate(int bits) { __buffer.s.state |= bits; __CHECK }
    __test good() const { return __buffer.s.state == 0; }
    __test eof() const { return (int)__buffer.s.state & eofbit; }
    __test fail() const { return (int)__buffer.s.state & (failbit | badbit | hardfail); }
    __test bad() const { return (int)__buffer.s.state & (badbit | hardfail); }
    __test operator!() const { return fail(); }
    operator void *() const { return fail() ? (void *)0 : (void *)this; }

    long flags() const { return __buffer.s.flags; }
    long flags(long all) { return __exchange(__buffer.s.flags, all); }
    long setf(long bits, long field) { return flags((flags() & ~field) | (bits & field)); }
    long setf(long bits) { return __add_flags(&__buffer.s, bits); }
    long unsetf(long bits) { return flags(flags() & ~bits); }
    int width() const { return (int)__buffer.s.width; }
    int width(int size) { return (int)__exchange(__buffer.s.width, size); }
    int precision() const { return (int)__buffer.s.precision; }
    int precision(int digits) { return (int)__exchange(__buffer.s.precision, digits); }
    char fill() const { return (char)__buffer.s.fill; }
    char fill(char character) { return (char)__exchange(__buffer.s.fill, character); }

  private:
    static long __exchange(long &field, long value) {
        long old = field;
        field = value;
        return old;
    }
};
typedef ios ios_base;

class ostream : public virtual ios {
    ostream &__integer(int size, int is_signed, __widest value) {
        __put_integer(&__buffer.s, size, is_signed, value);
        return *this;
    }

  public:
    ostream() {}
    ostream(int handle) { __begin_stream(&__buffer.s, handle); }
#ifndef __16_BIT__
    explicit ostream(streambuf *buffer) { rdbuf(buffer); }
#endif

    ostream &operator<<(const char *text) { __put_text(&__buffer.s, text); return *this; }
    ostream &operator<<(const signed char *text) { return *this << (const char *)text; }
    ostream &operator<<(const unsigned char *text) { return *this << (const char *)text; }
    ostream &operator<<(char character) { __put_character(&__buffer.s, character); return *this; }
    ostream &operator<<(signed char character) { return *this << (char)character; }
    ostream &operator<<(unsigned char character) { return *this << (char)character; }
    ostream &operator<<(short value) { return __integer(sizeof value, 1, value); }
    ostream &operator<<(unsigned short value) { return __integer(sizeof value, 0, value); }
    ostream &operator<<(int value) { return __integer(sizeof value, 1, value); }
    ostream &operator<<(unsigned value) { return __integer(sizeof value, 0, value); }
    ostream &operator<<(long value) { return __integer(sizeof value, 1, value); }
    ostream &operator<<(unsigned long value) { return __integer(sizeof value, 0, value); }
    ostream &operator<<(float value) { __put_float(&__buffer.s, value); return *this; }
    ostream &operator<<(double value) { __put_float(&__buffer.s, value); return *this; }
    ostream &operator<<(long double value) { __put_long_double(&__buffer.s, value); return *this; }
    ostream &operator<<(const void *pointer) { __put_pointer(&__buffer.s, pointer); return *this; }
    ostream &operator<<(ostream &(*manipulate)(ostream &)) { return manipulate(*this); }
    ostream &operator<<(ios &(*manipulate)(ios &)) { manipulate(*this); return *this; }
    ostream &operator<<(streambuf *source) {
        while (source->sgetc() != EOF) put(source->sbumpc());
        return *this << "";
    }
#ifndef __16_BIT__
    ostream &operator<<(long long value) { return __integer(sizeof value, 1, value); }
    ostream &operator<<(unsigned long long value) { return __integer(sizeof value, 0, value); }
    ostream &operator<<(decltype(nullptr)) { return *this << "nullptr"; }
    ostream &operator<<(bool value) {
        return flags() & boolalpha ? *this << (value ? "true" : "false") : *this << (int)value;
    }
#endif

    ostream &put(char character) { return write(&character, 1); }
    ostream &write(const char *bytes, streamsize size) {
        __put_bytes(&__buffer.s, bytes, size);
        return *this;
    }
    ostream &write(const signed char *bytes, streamsize size) { return write((char *)bytes, size); }
    ostream &write(const unsigned char *bytes, streamsize size) {
        return write((char *)bytes, size);
    }
    ostream &flush() { __flush(&__buffer.s); return *this; }
    ostream &seekp(long offset, int from = beg) {
        __seek_stream(&__buffer.s, offset, from, 1);
        return *this;
    }
    long tellp() { return __tell_stream(&__buffer.s, 1); }
};

class istream : public virtual ios {
    istream &__done() { __CHECK return *this; }
    istream &__integer(void *to, int size, int is_signed) {
        __get_integer(&__buffer.s, to, size, is_signed);
        return __done();
    }
    istream &__float(void *to, int size) { __get_float(&__buffer.s, to, size); return __done(); }
    istream &__line(void *to, long size, char last, int takes_last) {
        __get_line(&__buffer.s, to, size, last, takes_last);
        return __done();
    }

  public:
    istream() {}
    istream(int handle) { __begin_stream(&__buffer.s, handle); }
#ifndef __16_BIT__
    explicit istream(streambuf *buffer) { rdbuf(buffer); }
#endif

    istream &operator>>(char *word) { __get_word(&__buffer.s, word); return __done(); }
    istream &operator>>(signed char *word) { return *this >> (char *)word; }
    istream &operator>>(unsigned char *word) { return *this >> (char *)word; }
    istream &operator>>(char &to) { __get_character(&__buffer.s, &to); return __done(); }
    istream &operator>>(signed char &to) { __get_character(&__buffer.s, &to); return __done(); }
    istream &operator>>(unsigned char &to) { __get_character(&__buffer.s, &to); return __done(); }
    istream &operator>>(short &to) { return __integer(&to, sizeof to, 1); }
    istream &operator>>(unsigned short &to) { return __integer(&to, sizeof to, 0); }
    istream &operator>>(int &to) { return __integer(&to, sizeof to, 1); }
    istream &operator>>(unsigned &to) { return __integer(&to, sizeof to, 0); }
    istream &operator>>(long &to) { return __integer(&to, sizeof to, 1); }
    istream &operator>>(unsigned long &to) { return __integer(&to, sizeof to, 0); }
    istream &operator>>(float &to) { return __float(&to, sizeof to); }
    istream &operator>>(double &to) { return __float(&to, sizeof to); }
    istream &operator>>(long double &to) { return __float(&to, sizeof to); }
    istream &operator>>(istream &(*manipulate)(istream &)) { return manipulate(*this); }
    istream &operator>>(ios &(*manipulate)(ios &)) { manipulate(*this); return *this; }
#ifndef __16_BIT__
    istream &operator>>(long long &to) { return __integer(&to, sizeof to, 1); }
    istream &operator>>(unsigned long long &to) { return __integer(&to, sizeof to, 0); }
    istream &operator>>(bool &to) {
        int number = to;
        *this >> number;
        to = number != 0;
        if (number != to) setstate(failbit);
        return __done();
    }
#endif

    int get() {
        int character = __get_byte(&__buffer.s);
        __CHECK
        return character;
    }
    istream &get(char &to) { __get_into(&__buffer.s, &to); return __done(); }
    istream &get(signed char &to) { __get_into(&__buffer.s, &to); return __done(); }
    istream &get(unsigned char &to) { __get_into(&__buffer.s, &to); return __done(); }
    istream &get(char *to, streamsize size, char last = '\n') { return __line(to, size, last, 0); }
    istream &get(unsigned char *to, streamsize size, char last = '\n') {
        return __line(to, size, last, 0);
    }
    istream &getline(char *to, streamsize size, char last = '\n') {
        return __line(to, size, last, 1);
    }
    istream &getline(unsigned char *to, streamsize size, char last = '\n') {
        return __line(to, size, last, 1);
    }
    istream &read(char *to, streamsize size) {
        __get_bytes(&__buffer.s, to, size);
        return __done();
    }
    istream &read(signed char *to, streamsize size) { return read((char *)to, size); }
    istream &read(unsigned char *to, streamsize size) { return read((char *)to, size); }
    istream &ignore(streamsize most = 1, int last = EOF) {
        __ignore_bytes(&__buffer.s, most, last);
        return __done();
    }
    int peek() { return __peek(&__buffer.s); }
    istream &putback(char character) { __put_back(&__buffer.s, character & 255); return __done(); }
    istream &unget() { __put_back(&__buffer.s, EOF); return __done(); }
    streamsize gcount() const { return (streamsize)__buffer.s.count; }
    int sync() { return __sync_stream(&__buffer.s); }
    istream &seekg(long offset, int from = beg) {
        __seek_stream(&__buffer.s, offset, from, 0);
        return __done();
    }
    long tellg() { return __tell_stream(&__buffer.s, 0); }
};

class iostream : public istream, public ostream {};

istream cin = istream(0);
ostream cout = ostream(1), cerr = ostream(2), clog = ostream(2);

ostream &endl(ostream &stream) { return stream.put('\n').flush(); }
ostream &ends(ostream &stream) { return stream.put(0); }
ostream &flush(ostream &stream) { return stream.flush(); }
istream &ws(istream &stream) { __skip_blanks(stream.__record()); return stream; }
ios &dec(ios &stream) { stream.setf(ios::dec, ios::basefield); return stream; }
ios &hex(ios &stream) { stream.setf(ios::hex, ios::basefield); return stream; }
ios &oct(ios &stream) { stream.setf(ios::oct, ios::basefield); return stream; }

#ifndef __16_BIT__
#include <_standard_streams.h>
#endif
