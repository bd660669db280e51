#pragma provides ostream_iterator istream_iterator ostreambuf_iterator istreambuf_iterator
#pragma once
#include <_streams.h>
#include <std/inserters.h>

template <class T, class C = char> class ostream_iterator {
    ostream *__target;
    const char *__separator;

  public:
    __OUTPUT_ITERATOR(ostream_iterator)
    ostream_iterator(ostream &target, const char *separator = "")
        : __target(&target), __separator(separator) {}
    ostream_iterator &operator=(const T &value) {
        *__target << value;
        *__target << __separator;
        return *this;
    }
};

template <class T, class C = char> class istream_iterator {
    /* Null at the end. */
    istream *__source;
    T __value;

  public:
    __ITERATOR_TYPES(input_iterator_tag, const T, const T &)
    istream_iterator() : __source(nullptr), __value() {}
    istream_iterator(istream &source) : __source(&source), __value() { ++*this; }
    const T &operator*() const { return __value; }
    const T *operator->() const { return &__value; }
    istream_iterator &operator++() {
        if (__source && !(*__source >> __value)) __source = nullptr;
        return *this;
    }
    __STEPS_FORWARD(istream_iterator)
    bool operator==(const istream_iterator &other) const { return __source == other.__source; }
    bool operator!=(const istream_iterator &other) const { return __source != other.__source; }
};

template <class C> class ostreambuf_iterator {
    streambuf *__target;

  public:
    __OUTPUT_ITERATOR(ostreambuf_iterator)
    ostreambuf_iterator(ostream &target) : __target(target.rdbuf()) {}
    ostreambuf_iterator(streambuf *target) : __target(target) {}
    ostreambuf_iterator &operator=(C character) { return __target->sputc(character), *this; }
};

template <class C> class istreambuf_iterator {
    streambuf *__source;
    bool __is_at_end() const { return !__source || __source->sgetc() == EOF; }

  public:
    __ITERATOR_TYPES(input_iterator_tag, const C, const C &)
    istreambuf_iterator() : __source(nullptr) {}
    istreambuf_iterator(istream &source) : __source(source.rdbuf()) {}
    istreambuf_iterator(streambuf *source) : __source(source) {}
    C operator*() const { return __source->sgetc(); }
    istreambuf_iterator &operator++() { return __source->sbumpc(), *this; }
    bool operator==(const istreambuf_iterator &other) const {
        return __is_at_end() == other.__is_at_end();
    }
    bool operator!=(const istreambuf_iterator &other) const { return !(*this == other); }
};
