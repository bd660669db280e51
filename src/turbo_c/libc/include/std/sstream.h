#pragma provides stringstream istringstream ostringstream
/* Streams over an array that grows. */
#pragma once
#include <std/string.h>

class __string_stream : public virtual ios {
    bool __starts_at_end;

  protected:
    __string_stream(const string &text, int mode) : __starts_at_end(mode & (app | ate)) {
        __begin_stream(&__buffer.s, __GROWING_ARRAY);
        __buffer.s.array = nullptr;
        str(text);
    }

  public:
    ~__string_stream() { __delete(__buffer.s.array); }

    string str() const { return string(__buffer.s.array, __buffer.s.length); }
    void str(const string &text) {
        __stream &s = __buffer.s;
        if (text.size() > (size_t)s.room) {
            __delete(exchange(s.array, (char *)__new(text.size())));
            s.room = text.size();
        }
        memcpy(s.array, text.data(), text.size());
        s.length = text.size();
        s.read_at = 0;
        s.write_at = __starts_at_end ? s.length : 0;
    }
    void swap(__string_stream &other) {
        std::swap(__buffer.s, other.__buffer.s);
        std::swap(__starts_at_end, other.__starts_at_end);
    }
};

#define __STRING_STREAM(name, Base) \
    class name : public __string_stream, public Base { \
      public: \
        name() : __string_stream(string(), 0) {} \
        explicit name(int mode) : __string_stream(string(), mode) {} \
        explicit name(const string &text, int mode = 0) : __string_stream(text, mode) {} \
        name(name &&other) : name() { swap(other); } \
        name &operator=(name &&other) { return swap(other), *this; } \
    };
__STRING_STREAM(istringstream, istream)
__STRING_STREAM(ostringstream, ostream)
__STRING_STREAM(stringstream, iostream)

/* For a stream that has no name, as in `istringstream(line) >> word`. */
template <class Stream> using __if_unnamed = __if<__is_class(Stream) && __is_base_of(ios, Stream)>;
template <class Stream, class T, class = __if_unnamed<Stream>>
Stream &&operator>>(Stream &&stream, T &&to) {
    stream >> to;
    return std::move(stream);
}
template <class Stream, class T, class = __if_unnamed<Stream>>
Stream &&operator<<(Stream &&stream, const T &value) {
    stream << value;
    return std::move(stream);
}
