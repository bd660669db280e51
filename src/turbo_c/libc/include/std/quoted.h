#pragma provides quoted put_money get_money
/* The manipulators that work on strings. */
#pragma once
#include <std/string_numbers.h>

/* `Text` is a reference to a string that may be read into, or else a copy. */
template <class Text> struct __quoted {
    Text text;
    char quote, escape;
};
__quoted<string &> quoted(string &text, char quote = '"', char escape = '\\') {
    return {text, quote, escape};
}
__quoted<string> quoted(const string &text, char quote = '"', char escape = '\\') {
    return {text, quote, escape};
}

template <class Text> ostream &operator<<(ostream &stream, const __quoted<Text> &item) {
    string text(1, item.quote);
    for (char character : item.text) {
        if (character == item.quote || character == item.escape) text += item.escape;
        text += character;
    }
    return stream << text + item.quote;
}
istream &operator>>(istream &stream, const __quoted<string &> &item) {
    char character;
    if (!(stream >> character)) return stream;
    if (character != item.quote) return stream.unget() >> item.text;
    item.text.clear();
    while (stream.get(character) && character != item.quote) {
        if (character == item.escape && !stream.get(character)) break;
        item.text += character;
    }
    return stream;
}

/* The "C" locale has no sign for money and no cents. */
string put_money(long double amount, bool = false) { return __printed("%.0Lf", amount); }
string put_money(const string &digits, bool = false) { return digits; }
template <class T> T &get_money(T &amount, bool = false) { return amount; }
