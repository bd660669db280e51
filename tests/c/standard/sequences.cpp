#include <algorithm>
#include <deque>
#include <list>
#include <queue>
#include <stack>
#include <vector>

#include "trial.h"

template <class T> void own_operation(vector<T> &items, vector<T> &) {
    if (below(2)) items.reserve(below(40));
    else if (!items.empty()) note(items.at(below(items.size())));
}
template <class T> void own_operation(deque<T> &items, deque<T> &) {
    for (int n = below(20); n > 0; n--) items.push_front(any_value<T>());
    for (int n = below(25); n > 0 && !items.empty(); n--) items.pop_front();
    if (!items.empty()) note(items[below(items.size())]);
}
template <class T> void own_operation(list<T> &items, list<T> &other) {
    auto at = next(items.begin(), below(items.size() + 1));
    switch (below(6)) {
    case 0: return items.splice(at, other);
    case 1: return items.unique();
    case 2: return items.reverse();
    case 3: return items.remove(any_value<T>());
    case 4: return items.sort(greater<T>());
    default:
        items.sort();
        other.sort();
        items.merge(other);
    }
}

template <class Sequence> void try_sequence(const char *name) {
    typedef typename Sequence::value_type T;
    Sequence items, other;
    for (int step = 0; step < steps; step++) {
        int operation = below(20);
        int index = below(items.size() + 1);
        int count = below(items.size() - index + 1);
        auto at = next(items.begin(), index);
        T value = any_value<T>();
        switch (operation) {
        case 0: items.push_back(value); break;
        case 1: items.emplace_back(move(value)); break;
        case 2: if (!items.empty()) items.pop_back(); break;
        case 3: note(*items.insert(at, value)); break;
        case 4: items.insert(at, 1 + below(4), value); break;
        case 5: items.insert(at, {value, any_value<T>()}); break;
        case 6: if (!other.empty()) items.insert(at, other.begin(), other.end()); break;
        case 7:
            if (at != items.end()) at = items.erase(at);
            note(at == items.end());
            break;
        case 8:
            at = items.erase(at, next(at, count));
            note(distance(items.begin(), at));
            break;
        case 9: items.resize(below(12)); break;
        case 10: items.resize(below(12), value); break;
        case 11: items.swap(other); break;
        case 12: other = items; break;
        case 13: other = Sequence(items.rbegin(), items.rend()); break;
        case 14: items.assign(below(6), value); break;
        case 15: if (!items.empty()) items.push_back(items.front()); break;
        case 16: items.erase(remove(items.begin(), items.end(), value), items.end()); break;
        case 17:
            items = move(other);
            other.clear();
            break;
        default: own_operation(items, other);
        }
        note_all(items);
        note(items == other);
        note(items < other);
        end_step(name, operation);
    }
    end_trial(name);
}

struct ByFirst {
    bool operator()(pair<int, int> a, pair<int, int> b) const { return a.first < b.first; }
};

void try_adaptors() {
    stack<int> pile;
    queue<string> waiting;
    priority_queue<pair<int, int>, vector<pair<int, int>>, ByFirst> urgent;
    for (int step = 0; step < steps; step++) {
        bool adds = pile.empty() || below(5) < 3;
        if (adds) {
            pile.push(step);
            waiting.push(any_value<string>());
            urgent.emplace(below(6), step);
        } else {
            note(pile.top());
            note(waiting.front() + waiting.back());
            note(urgent.top());
            pile.pop();
            waiting.pop();
            urgent.pop();
        }
        end_step("adaptors", adds);
    }
    end_trial("adaptors");
}

int main(int argc, char **argv) {
    begin_trials(argc, argv);
    try_sequence<vector<int>>("vector<int>");
    try_sequence<vector<bool>>("vector<bool>");
    try_sequence<vector<string>>("vector<string>");
    try_sequence<deque<string>>("deque<string>");
    try_sequence<list<string>>("list<string>");
    try_adaptors();
}
