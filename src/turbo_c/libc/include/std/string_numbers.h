#pragma provides to_string to_wstring stoi stol stoll stoul stoull stof stod stold
/* Between numbers and strings. */
#pragma once
#include <errno.h>
#include <std/string.h>
#include <stdlib.h>

string __in_decimal(unsigned long long size, bool is_negative) {
    char digits[24];
    char *first = digits + sizeof digits;
    do {
        *--first = '0' + size % 10;
        size /= 10;
    } while (size > 0);
    if (is_negative) *--first = '-';
    return string(first, digits + sizeof digits - first);
}
string to_string(long long value) {
    return __in_decimal(value < 0 ? 0ull - value : value, value < 0);
}
string to_string(long value) { return to_string((long long)value); }
string to_string(int value) { return to_string((long long)value); }
string to_string(unsigned long long value) { return __in_decimal(value, false); }
string to_string(unsigned long value) { return __in_decimal(value, false); }
string to_string(unsigned value) { return __in_decimal(value, false); }

template <class T> string __printed(const char *format, T value) {
    string text(snprintf(nullptr, 0, format, value), ' ');
    snprintf(text.data(), text.size() + 1, format, value);
    return text;
}
string to_string(float value) { return __printed("%f", (double)value); }
string to_string(double value) { return __printed("%f", value); }
string to_string(long double value) { return __printed("%Lf", value); }

template <class T> wstring to_wstring(T value) {
    string text = to_string(value);
    return wstring(text.begin(), text.end());
}

/* Made before a number is read, and asked afterwards whether that went well. */
struct __number_reading {
    int old_errno = exchange(errno, 0);
    char *end;

    void check(const char *function, const string &text, size_t *used, bool fits) {
        if (end == text.c_str()) throw invalid_argument(function);
        if (errno == ERANGE || !fits) throw out_of_range(function);
        errno = old_errno;
        if (used) *used = end - text.c_str();
    }
};

string __ascii_of(const wstring &text) {
    string ascii;
    for (wchar_t character : text) ascii += character < 128 ? character : '?';
    return ascii;
}

#define __STRING_TO_INTEGER(name, T, Read, read) \
    T name(const string &text, size_t *used = nullptr, int base = 10) { \
        __number_reading reading; \
        Read value = read(text.c_str(), &reading.end, base); \
        reading.check(#name, text, used, value == (T)value); \
        return value; \
    } \
    T name(const wstring &text, size_t *used = nullptr, int base = 10) { \
        return name(__ascii_of(text), used, base); \
    }
__STRING_TO_INTEGER(stoi, int, long, strtol)
__STRING_TO_INTEGER(stol, long, long, strtol)
__STRING_TO_INTEGER(stoll, long long, long long, strtoll)
__STRING_TO_INTEGER(stoul, unsigned long, unsigned long, strtoul)
__STRING_TO_INTEGER(stoull, unsigned long long, unsigned long long, strtoull)

#define __STRING_TO_FLOAT(name, T, read) \
    T name(const string &text, size_t *used = nullptr) { \
        __number_reading reading; \
        T value = read(text.c_str(), &reading.end); \
        reading.check(#name, text, used, true); \
        return value; \
    } \
    T name(const wstring &text, size_t *used = nullptr) { return name(__ascii_of(text), used); }
__STRING_TO_FLOAT(stof, float, strtof)
__STRING_TO_FLOAT(stod, double, strtod)
__STRING_TO_FLOAT(stold, long double, strtold)
