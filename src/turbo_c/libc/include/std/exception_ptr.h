#pragma provides exception_ptr current_exception rethrow_exception make_exception_ptr
#pragma provides uncaught_exception uncaught_exceptions nested_exception throw_with_nested
#pragma provides rethrow_if_nested
/* Keeping an exception, to throw it later. */
#pragma once
#include <std/exception.h>

int uncaught_exceptions();
bool uncaught_exception() { return uncaught_exceptions() > 0; }

class exception_ptr {
public:
    void *__object;

    exception_ptr(void *object = 0) : __object(object) { __hold(); }
    exception_ptr(const exception_ptr &other) : __object(other.__object) { __hold(); }
    ~exception_ptr() { if (__object) __release_thrown(__object); }
    exception_ptr &operator=(exception_ptr other) {
        void *old = __object;
        __object = other.__object;
        other.__object = old;
        return *this;
    }
    explicit operator bool() const { return __object != 0; }
    friend bool operator==(const exception_ptr &a, const exception_ptr &b) { return a.__object == b.__object; }
    friend bool operator!=(const exception_ptr &a, const exception_ptr &b) { return a.__object != b.__object; }

private:
    void __hold() { if (__object) __header_of(__object)->references++; }
};

exception_ptr current_exception() { return exception_ptr(__handled()); }

void rethrow_exception(exception_ptr held) {
    if (!held.__object) __abort_with("`rethrow_exception` is given an empty `exception_ptr`");
    __throw(held.__object);
}

template <class T> exception_ptr make_exception_ptr(T value) {
    try {
        throw value;
    } catch (...) {
        return current_exception();
    }
}

class nested_exception {
    exception_ptr __nested;

public:
    nested_exception() : __nested(current_exception()) {}
    virtual ~nested_exception() {}
    exception_ptr nested_ptr() const { return __nested; }
    void rethrow_nested() const { rethrow_exception(__nested); }
};

template <class T> struct _With_nested : T, nested_exception {
    _With_nested(const T &outer) : T(outer) {}
};

template <class T> void throw_with_nested(const T &outer) { throw _With_nested<T>(outer); }

template <class T> void rethrow_if_nested(const T &outer) {
    const nested_exception *nested = dynamic_cast<const nested_exception *>(&outer);
    if (nested) nested->rethrow_nested();
}
