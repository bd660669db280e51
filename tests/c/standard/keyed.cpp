#include <map>
#include <set>
#include <unordered_map>
#include <unordered_set>

#include "trial.h"

template <class Key> void fill_in(Key &key) { key = any_value<Key>(); }
template <class Key> void fill_in(pair<Key, int> &entry) {
    fill_in(entry.first);
    fill_in(entry.second);
}

template <class Keyed, class Element> void try_keyed(const char *name) {
    Keyed items, other;
    for (int step = 0; step < steps; step++) {
        int operation = below(16);
        auto key = any_value<typename Keyed::key_type>();
        Element element;
        fill_in(element);
        switch (operation) {
        case 0: note(items.erase(key)); break;
        case 1: note(items.count(key)); break;
        case 2:
            if (items.empty()) break;
            note(items.erase(next(items.begin(), below(items.size()))) == items.end());
            break;
        case 3: {
            auto range = items.equal_range(key);
            note(distance(range.first, range.second));
            note(items.find(key) == items.end());
            break;
        }
        case 4: if (below(3) == 0) items.swap(other); break;
        case 5: other = items; break;
        case 6: if (below(9) == 0) items.clear(); break;
        case 7: items.emplace(element); break;
        default: items.insert(element);
        }
        note_all(items);
        note(items == other);
        end_step(name, operation);
    }
    end_trial(name);
}

void try_map() {
    map<int, string, greater<int>> names;
    for (int step = 0; step < steps; step++) {
        int operation = below(8);
        int key = below(60);
        switch (operation) {
        case 0: names[key] += 'x'; break;
        case 1: note(names.insert({key, "put"}).second); break;
        case 2: note(*names.try_emplace(key, 3, 't').first); break;
        case 3: note(names.insert_or_assign(key, "set").second); break;
        case 4: names.erase(names.lower_bound(key), names.upper_bound(key - 2)); break;
        case 5: if (!names.empty()) note(*names.rbegin()); break;
        default: note(distance(names.begin(), names.lower_bound(key)));
        }
        note_all(names);
        end_step("map", operation);
    }
    end_trial("map");
}

int main(int argc, char **argv) {
    begin_trials(argc, argv);
    try_keyed<set<int>, int>("set<int>");
    try_keyed<multiset<string>, string>("multiset<string>");
    try_keyed<map<string, int>, pair<string, int>>("map<string, int>");
    try_keyed<multimap<int, int>, pair<int, int>>("multimap<int, int>");
    try_keyed<unordered_set<int>, int>("unordered_set<int>");
    try_keyed<unordered_map<string, int>, pair<string, int>>("unordered_map<string, int>");
    try_map();
}
