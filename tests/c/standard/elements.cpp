// What the containers do to their elements, also when a copy throws.
#include <deque>
#include <forward_list>
#include <iostream>
#include <list>
#include <map>
#include <set>
#include <string>
#include <unordered_set>
#include <vector>
using namespace std;

int alive, copies_left = -1;
string events;

struct Fragile {
    int number;
    Fragile(int number = 0) : number(number) { alive++, events += 'n'; }
    Fragile(const Fragile &other) : number(other.number) {
        if (copies_left >= 0 && copies_left-- == 0) throw 1;
        alive++, events += 'c';
    }
    Fragile &operator=(const Fragile &other) { return number = other.number, events += '=', *this; }
    ~Fragile() { alive--, events += '~', number = -1; }
    bool operator<(const Fragile &other) const { return number < other.number; }
    bool operator==(const Fragile &other) const { return number == other.number; }
};
struct Hash {
    size_t operator()(const Fragile &value) const { return value.number; }
};

// Lets each copy of `work` throw in turn. Tells if that leaks, or changes the container.
template <class Container, class Work> void attempt(const char *name, Work work) {
    bool leaks = false, changes = false;
    for (int allowed = 0; allowed < 30; allowed++) {
        {
            Container items = {1, 2, 3, 4};
            const Container before = items;
            copies_left = allowed;
            try {
                work(items);
            } catch (int) {
                changes |= items != before;
            }
            copies_left = -1;
        }
        leaks |= alive != 0;
        alive = 0;
    }
    cout << ' ' << name << (leaks ? " LEAKS" : "") << (changes ? " CHANGES" : "");
}

template <class C> void attempt_copies(const char *name) {
    cout << '\n' << name << ':';
    attempt<C>("copy", [](C &c) { C copy(c); });
    attempt<C>("range", [](C &c) { C copy(c.begin(), c.end()); });
    attempt<C>("list", [](C &) { C made = {5, 6, 7}; });
    attempt<C>("assign", [](C &c) { C other = {9}; other = c; });
}
template <class C> void attempt_changes(const char *name) {
    attempt_copies<C>(name);
    attempt<C>("fill", [](C &) { C made(3, 5); });
    attempt<C>("push", [](C &c) { c.push_back(c.front()); });
    attempt<C>("resize", [](C &c) { c.resize(9, 5); });
    attempt<C>("insert", [](C &c) { c.insert(next(c.begin(), 2), c.back()); });
    attempt<C>("several", [](C &c) { c.insert(c.end(), 3, 5); });
}

#define TRACE(...) events = "", __VA_ARGS__, cout << #__VA_ARGS__ << ": " << events << '\n'

void trace() {
    Fragile one = 1;
    vector<Fragile> v(2), w(3);
    TRACE(v.resize(3));
    TRACE(v.insert(v.begin(), one));
    TRACE(v.insert(v.begin() + 1, one));
    TRACE(v.insert(v.begin() + 1, 7));
    TRACE(v.emplace(v.begin() + 1, 7));
    TRACE(v = w);
    TRACE(v.reserve(20));
    list<Fragile> l(1), m(2);
    TRACE(l = m);
    deque<Fragile> d(3), e(2);
    TRACE(d = e);
}

void nodes() {
    map<int, string> names = {{1, "a"}, {2, "b"}}, more = {{2, "c"}, {3, "d"}};
    auto node = names.extract(1);
    node.key() = 5;
    node.mapped() += "!";
    auto [at, inserted, rest] = names.insert(move(node));
    cout << at->second << inserted << rest.empty() << names.extract(9).empty();
    names.merge(more);
    for (auto &[key, name] : names) cout << ' ' << key << name;
    auto refused = names.insert(more.extract(more.begin()));
    cout << ' ' << refused.inserted << refused.node.mapped() << more.size();
    multiset<int> marks = {4, 4, 6};
    cout << marks.extract(4).value() << *marks.insert(marks.extract(6)) << marks.size() << '\n';
}

int main() {
    trace();
    nodes();
    attempt_changes<vector<Fragile>>("vector");
    attempt<vector<Fragile>>("reserve", [](vector<Fragile> &v) { v.reserve(9); });
    attempt_changes<deque<Fragile>>("deque");
    attempt_changes<list<Fragile>>("list");
    attempt_copies<forward_list<Fragile>>("forward_list");
    attempt_copies<set<Fragile>>("set");
    attempt_copies<multiset<Fragile>>("multiset");
    attempt_copies<unordered_set<Fragile, Hash>>("unordered_set");
    cout << '\n';
}
