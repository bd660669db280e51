#pragma provides logic_error domain_error invalid_argument length_error out_of_range runtime_error
#pragma provides range_error overflow_error underflow_error
#pragma once
#include <std/exception.h>
#include <string.h>

template <class C> class basic_string;

class __exception_with_text : public exception {
    char *__text;

  public:
    __exception_with_text(const char *text) : __text(strdup(text)) {}
    __exception_with_text(const __exception_with_text &other) : __text(strdup(other.__text)) {}
    __exception_with_text &operator=(const __exception_with_text &other) {
        char *old = __text;
        __text = strdup(other.__text);
        __delete(old);
        return *this;
    }
    ~__exception_with_text() { __delete(__text); }
    const char *what() const noexcept override { return __text; }
};

/* Defined with `string`, which a program that passes one has. */
const char *__characters(const basic_string<char> &text);

#define __EXCEPTION(name, Base) \
    class name : public Base { \
      public: \
        explicit name(const char *text) : Base(text) {} \
        explicit name(const basic_string<char> &text) : Base(__characters(text)) {} \
    };
__EXCEPTION(logic_error, __exception_with_text)
__EXCEPTION(domain_error, logic_error)
__EXCEPTION(invalid_argument, logic_error)
__EXCEPTION(length_error, logic_error)
__EXCEPTION(out_of_range, logic_error)
__EXCEPTION(runtime_error, __exception_with_text)
__EXCEPTION(range_error, runtime_error)
__EXCEPTION(overflow_error, runtime_error)
__EXCEPTION(underflow_error, runtime_error)

/* Programs print what() of the library's exceptions, so those have the words that g++'s have. */
void __throw_out_of_range(const char *format, size_t index, size_t size) {
    char text[160];
    snprintf(text, sizeof text, format, index, size);
    throw out_of_range(text);
}
void __throw_length_error(const char *text) { throw length_error(text); }
