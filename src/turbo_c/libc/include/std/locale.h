#pragma provides locale
/* A locale is only a name here. Streams always read and write numbers as the "C" locale does. */
#pragma once
#include <ctype.h>
#include <locale.h>
#include <std/string.h>

class locale {
    string __name;

  public:
    locale() : __name("C") {}
    explicit locale(const string &name) : __name(name) {}
    string name() const { return __name; }
    bool operator==(const locale &other) const { return __name == other.__name; }
    bool operator!=(const locale &other) const { return __name != other.__name; }

    static locale classic() { return locale(); }
    static locale global(const locale &chosen) {
        locale old(setlocale(LC_ALL, nullptr));
        setlocale(LC_ALL, chosen.__name.c_str());
        return old;
    }
};

#define __BY_LOCALE(Result, name) \
    template <class C> Result name(C character, const locale &) { return name(character & 255); }
__BY_LOCALE(bool, isalpha) __BY_LOCALE(bool, isdigit) __BY_LOCALE(bool, isalnum)
__BY_LOCALE(bool, isspace) __BY_LOCALE(bool, isupper) __BY_LOCALE(bool, islower)
__BY_LOCALE(bool, ispunct) __BY_LOCALE(C, toupper) __BY_LOCALE(C, tolower)
