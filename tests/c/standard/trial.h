// For the programs that do random operations. Given a seed, they print every result. Without one,
// they print a checksum of each kind of trial.
#include <cstdlib>
#include <iostream>
#include <sstream>
#include <string>
#include <utility>
using namespace std;

unsigned state = 1, checksum;
bool tells_all;
int steps = 150;

void begin_trials(int argc, char **argv) {
    tells_all = argc > 1;
    if (!tells_all) return;
    state = atoi(argv[1]);
    steps = 600;
}
int below(int count) { return ((state = state * 1664525 + 1013904223) >> 12) % count; }

template <class T> T any_value();
template <> int any_value<int>() { return below(30); }
template <> bool any_value<bool>() { return below(2); }
template <> char any_value<char>() { return "abc \xE9"[below(5)]; }
// Short ones and long ones, which are stored differently.
template <> string any_value<string>() {
    size_t size = below(4) ? 1 + below(2) : 20;
    return string(size, 'a' + below(8));
}

template <class A, class B> ostream &operator<<(ostream &out, const pair<A, B> &both) {
    return out << both.first << ':' << both.second;
}

ostringstream line;
template <class T> void note(const T &result) { line << ' ' << result; }
template <class Range> void note_all(const Range &range) {
    line << " [";
    for (const auto &element : range) note(element);
    line << " ]";
}
void end_step(const char *trial, int operation) {
    if (tells_all) cout << trial << ' ' << operation << line.str() << '\n';
    for (char character : line.str()) checksum = checksum * 31 + character;
    line.str("");
}
void end_trial(const char *trial) { cout << trial << ": " << exchange(checksum, 0) << '\n'; }
