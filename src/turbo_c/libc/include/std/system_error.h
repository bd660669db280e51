#pragma provides system_error error_code error_category generic_category system_category
#pragma once
#include <errno.h>
#include <std/stdexcept.h>

struct error_category {
    const char *name() const { return "generic"; }
};
const error_category &generic_category() {
    static error_category only;
    return only;
}
const error_category &system_category() { return generic_category(); }

class error_code {
    int __number = 0;

  public:
    error_code() {}
    error_code(int number, const error_category &) : __number(number) {}
    int value() const { return __number; }
    explicit operator bool() const { return __number != 0; }
};

class system_error : public runtime_error {
    error_code __code;

  public:
    system_error(error_code code) : runtime_error(strerror(code.value())), __code(code) {}
    system_error(int number, const error_category &category) : system_error(error_code(number, category)) {}
    const error_code &code() const { return __code; }
};
