#pragma provides put_time get_time
/* The manipulators that write and read dates. */
#pragma once
#include <ctype.h>
#include <std/string.h>
#include <time.h>

string put_time(const tm *date, const char *format) {
    /* No conversion makes more than 30 characters. */
    string text(15 * strlen(format) + 1, ' ');
    text.resize(strftime(text.data(), text.size(), format, date));
    return text;
}

struct __time_reader {
    tm *date;
    const char *format;

    bool read(istream &stream, const char *pattern) const {
        for (; *pattern; pattern++) {
            if (isspace(*pattern)) {
                while (isspace(stream.rdbuf()->sgetc())) stream.get();
            } else if (*pattern == '%' && pattern[1] && *++pattern != '%') {
                if (!read_field(stream, *pattern)) return false;
            } else if (stream.get() != *pattern) {
                return false;
            }
        }
        return true;
    }
    bool read_field(istream &stream, char letter) const {
        switch (letter) {
        case 'Y': return read_number(stream, date->tm_year, 0, 9999, 1900);
        case 'm': return read_number(stream, date->tm_mon, 1, 12, 1);
        case 'd': case 'e': return read_number(stream, date->tm_mday, 1, 31, 0);
        case 'j': return read_number(stream, date->tm_yday, 1, 366, 1);
        case 'H': return read_number(stream, date->tm_hour, 0, 23, 0);
        case 'M': return read_number(stream, date->tm_min, 0, 59, 0);
        case 'S': return read_number(stream, date->tm_sec, 0, 60, 0);
        case 'I':
            if (!read_number(stream, date->tm_hour, 1, 12, 0)) return false;
            date->tm_hour %= 12;
            return true;
        case 'y':
            if (!read_number(stream, date->tm_year, 0, 99, 0)) return false;
            if (date->tm_year < 69) date->tm_year += 100;
            return true;
        case 'p': {
            string word = read_word(stream);
            if (word == "pm") date->tm_hour += 12;
            return word == "am" || word == "pm";
        }
        case 'b': case 'B': case 'h': return read_name(stream, &tm::tm_mon, 12, "%B");
        case 'a': case 'A': return read_name(stream, &tm::tm_wday, 7, "%A");
        case 'D': case 'x': return read(stream, "%m/%d/%y");
        case 'F': return read(stream, "%Y-%m-%d");
        case 'R': return read(stream, "%H:%M");
        case 'T': case 'X': return read(stream, "%H:%M:%S");
        case 'n': case 't': return read(stream, " ");
        default: return false;
        }
    }
    static bool read_number(istream &stream, int &to, int least, int most, int first) {
        if (!isdigit(stream.peek())) return false;
        int number = 0;
        for (int room = most; room > 0 && isdigit(stream.rdbuf()->sgetc()); room /= 10)
            number = 10 * number + stream.get() - '0';
        if (number < least || number > most) return false;
        to = number - first;
        return true;
    }
    static string read_word(istream &stream) {
        string word;
        while (isalpha(stream.rdbuf()->sgetc())) word += tolower(stream.get());
        return word;
    }
    /* A whole name, or its first three letters. */
    bool read_name(istream &stream, int tm::*field, int count, const char *conversion) const {
        string word = read_word(stream);
        for (tm sample = tm(); sample.*field < count; ++(sample.*field)) {
            string name = put_time(&sample, conversion);
            name[0] = tolower(name[0]);
            if (word != name && word != name.substr(0, 3)) continue;
            date->*field = sample.*field;
            return true;
        }
        return false;
    }
};
__time_reader get_time(tm *date, const char *format) { return {date, format}; }
istream &operator>>(istream &stream, const __time_reader &reader) {
    if (stream.flags() & ios::skipws) stream >> ws;
    if (!stream.good() || !reader.read(stream, reader.format)) stream.setstate(ios::failbit);
    return stream;
}
