/* The name of a file. Nothing here touches the disk. */
#pragma once
#include <std/quoted.h>
#include <std/string.h>

namespace filesystem {

class path {
    std::string __text;

    /* Where the last part starts, and where its extension does. */
    size_t __name_start() const { return __text.find_last_of("/\\") + 1; }
    size_t __extension_start() const {
        size_t dot = __text.rfind('.');
        bool is_one = dot != std::string::npos && dot > __name_start() && filename() != "..";
        return is_one ? dot : __text.size();
    }

  public:
    path() {}
    path(const std::string &text) : __text(text) {}
    path(const char *text) : __text(text) {}

    operator std::string() const { return __text; }
    std::string string() const { return __text; }
    std::string generic_string() const { return __text; }
    const char *c_str() const { return __text.c_str(); }
    bool empty() const { return __text.empty(); }
    bool is_absolute() const { return c_str()[0] == '/' || __text.find(':') == 1; }
    bool is_relative() const { return !is_absolute(); }

    path filename() const { return __text.substr(__name_start()); }
    path extension() const { return __text.substr(__extension_start()); }
    path stem() const { return __text.substr(0, __extension_start()).substr(__name_start()); }
    path parent_path() const { return __text.substr(0, __name_start() - (__name_start() > 1)); }
    bool has_filename() const { return !filename().empty(); }
    bool has_extension() const { return !extension().empty(); }
    bool has_parent_path() const { return !parent_path().empty(); }

    path &operator+=(const path &more) { return __text += more.__text, *this; }
    path &operator/=(path part) {
        if (part.is_absolute()) return *this = part;
        if (has_filename()) __text += '/';
        return *this += part;
    }
    path &remove_filename() { return __text.erase(__name_start()), *this; }
    path &replace_filename(path name) { return remove_filename() /= name; }
    path &replace_extension(path ending = path()) {
        __text.erase(__extension_start());
        if (!ending.empty() && ending.__text[0] != '.') __text += '.';
        return *this += ending;
    }

    friend path operator/(path folder, const path &part) { return folder /= part; }
    friend bool operator==(const path &a, const path &b) { return a.__text == b.__text; }
    friend bool operator!=(const path &a, const path &b) { return a.__text != b.__text; }
    friend bool operator<(const path &a, const path &b) { return a.__text < b.__text; }
    friend ostream &operator<<(ostream &stream, const path &name) {
        return stream << std::quoted(name.__text);
    }
};

} // namespace filesystem
