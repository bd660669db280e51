#pragma provides wcout wcerr wclog wcin wostream wistream wstringstream wistringstream
#pragma provides wostringstream wofstream wifstream wfstream
/* A wide stream is a narrow one that turns its text into the program's code page, and back. On the
 * screen it can also show the characters that the code page lacks. */
#pragma once
#include <_file_streams.h>
#include <std/sstream.h>
#include <stdlib.h>

void __put_wide_text(__stream *s, const wchar_t *text, size_t size);

string __narrowed(const wstring &text) {
    string narrow(wcstombs(nullptr, text.c_str(), 0), ' ');
    wcstombs(narrow.data(), text.c_str(), narrow.size());
    return narrow;
}
wstring __widened(const string &text) {
    wstring wide(mbstowcs(nullptr, text.c_str(), 0), ' ');
    mbstowcs(wide.data(), text.c_str(), wide.size());
    return wide;
}

class wostream : public virtual ios {
    wostream &__put(basic_string_view<wchar_t> text) {
        __put_wide_text(__record(), text.data(), text.size());
        return *this;
    }
    template <class T> wostream &__put_narrow(const T &value) {
        ostream narrow;
        narrow.__buffer = __buffer;
        narrow << value;
        __buffer = narrow.__buffer;
        return *this;
    }

  public:
    wostream() {}
    explicit wostream(int handle) { __begin_stream(__record(), handle); }

    wostream &operator<<(const wchar_t *text) { return __put(text); }
    wostream &operator<<(wchar_t *text) { return __put(text); }
    wostream &operator<<(const wstring &text) { return __put(text); }
    wostream &operator<<(wchar_t character) { return write(&character, 1); }
    template <class T, class = decltype(std::declval<ostream &>() << std::declval<const T &>())>
    wostream &operator<<(const T &value) {
        return __put_narrow(value);
    }
    wostream &put(wchar_t character) { return write(&character, 1); }
    wostream &write(const wchar_t *text, streamsize size) { return __put({text, (size_t)size}); }
    wostream &flush() { return __flush(__record()), *this; }
};

class wistream : public virtual ios {
  public:
    wistream() {}
    explicit wistream(int handle) { __begin_stream(__record(), handle); }

    template <class Read> wistream &__get_narrow(Read read) {
        istream narrow;
        narrow.__buffer = __buffer;
        read(narrow);
        __buffer = narrow.__buffer;
        return *this;
    }
    wistream &__get(wstring &to, int last) {
        string text = __narrowed(to);
        __get_narrow([&](istream &narrow) { __get_string(narrow, text, last); });
        to = __widened(text);
        return *this;
    }

    wistream &operator>>(wstring &word) { return __get(word, EOF); }
    wistream &operator>>(wchar_t *word) {
        wstring text;
        if (*this >> text) word[text.copy(word, text.size())] = 0;
        return *this;
    }
    template <class T, class = decltype(std::declval<istream &>() >> std::declval<T &>())>
    wistream &operator>>(T &to) {
        return __get_narrow([&](istream &narrow) { narrow >> to; });
    }
    int get() { return __get_byte(__record()); }
    int peek() { return __peek(__record()); }
    wistream &ignore(streamsize most = 1, int last = EOF) {
        return __ignore_bytes(__record(), most, last), *this;
    }
};
wistream &getline(wistream &stream, wstring &line, wchar_t last = '\n') {
    return stream.__get(line, last);
}

class wiostream : public wistream, public wostream {};

template <class Base> class __wide_string_stream : public __string_stream, public Base {
  public:
    explicit __wide_string_stream(const wstring &text = wstring(), int mode = 0)
        : __string_stream(__narrowed(text), mode) {}
    wstring str() const { return __widened(__string_stream::str()); }
    void str(const wstring &text) { __string_stream::str(__narrowed(text)); }
};
typedef __wide_string_stream<wistream> wistringstream;
typedef __wide_string_stream<wostream> wostringstream;
typedef __wide_string_stream<wiostream> wstringstream;

/* `Needed` is the mode that it always has. */
template <class Base, int Usual, int Needed>
class __wide_file_stream : public fstreambase, public Base {
  public:
    __wide_file_stream() {}
    explicit __wide_file_stream(const string &path, int mode = Usual) { open(path, mode); }
    explicit __wide_file_stream(const wstring &path, int mode = Usual) { open(path, mode); }
    void open(const string &path, int mode = Usual) {
        __open_stream(this->__record(), path.c_str(), mode | Needed);
    }
    void open(const wstring &path, int mode = Usual) { open(__narrowed(path), mode); }
};
typedef __wide_file_stream<wistream, ios::in, ios::in> wifstream;
typedef __wide_file_stream<wostream, ios::out, ios::out> wofstream;
typedef __wide_file_stream<wiostream, ios::in | ios::out, 0> wfstream;

wistream wcin(0);
wostream wcout(1), wcerr(2), wclog(2);
