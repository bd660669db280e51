#include <algorithm>
#include <iterator>
#include <numeric>
#include <random>
#include <vector>

#include "trial.h"

// Only the keys are compared, so the order of equal elements shows.
typedef pair<int, int> Item;
typedef vector<Item> Items;
bool by_key(const Item &a, const Item &b) { return a.first < b.first; }
bool same_key(const Item &a, const Item &b) { return a.first == b.first; }
bool is_odd(const Item &item) { return item.first % 2; }

Items any_items() {
    Items items(below(3) ? below(8) : below(50));
    for (size_t i = 0; i < items.size(); i++) items[i] = {below(9), i};
    return items;
}

void rearrange(int operation, Items &items, mt19937 &engine) {
    auto first = items.begin(), last = items.end(), middle = first + below(items.size() + 1);
    switch (operation) {
    case 0: sort(first, last, by_key); break;
    case 1: stable_sort(first, last, by_key); break;
    case 2: if (middle != first) partial_sort(first, middle, last, by_key); break;
    case 3: nth_element(first, middle, last, by_key); break;
    case 4: note(rotate(first, middle, last) - first); break;
    case 5: note(partition(first, last, is_odd) - first); break;
    case 6: note(stable_partition(first, last, is_odd) - first); break;
    case 7: items.erase(unique(first, last, same_key), last); break;
    case 8: items.erase(remove_if(first, last, is_odd), last); break;
    case 9: note(next_permutation(first, middle, by_key)); break;
    case 10: note(prev_permutation(first, middle)); break;
    case 11: shuffle(first, last, engine); break;
    case 12:
        make_heap(first, last, by_key);
        note_all(items);
        sort_heap(first, last, by_key);
        break;
    case 13:
        sort(first, middle, by_key);
        sort(middle, last, by_key);
        inplace_merge(first, middle, last, by_key);
        break;
    default: reverse(first, middle);
    }
}

void look_through(const Items &items, const Items &few) {
    auto first = items.begin(), last = items.end();
    auto few_last = few.begin() + min<size_t>(few.size(), 2);
    auto both = minmax_element(first, last, by_key);
    for (auto found : {find_if(first, last, is_odd), adjacent_find(first, last, same_key),
                       min_element(first, last, by_key), max_element(first, last, by_key),
                       both.first, both.second, is_sorted_until(first, last, by_key),
                       search(first, last, few.begin(), few_last, same_key),
                       find_end(first, last, few.begin(), few_last, same_key),
                       find_first_of(first, last, few.begin(), few_last, same_key),
                       search_n(first, last, 2, Item(3, 0), same_key)})
        note(found - first);
    note(count_if(first, last, is_odd));
    note(lexicographical_compare(first, last, few.begin(), few.end()));
    note(accumulate(first, last, 0u, [](unsigned sum, Item item) { return 3 * sum + item.first; }));
}

void combine(Items a, Items b) {
    stable_sort(a.begin(), a.end(), by_key);
    stable_sort(b.begin(), b.end(), by_key);
    Items out;
    merge(a.begin(), a.end(), b.begin(), b.end(), back_inserter(out), by_key);
    set_union(a.begin(), a.end(), b.begin(), b.end(), back_inserter(out), by_key);
    set_intersection(a.begin(), a.end(), b.begin(), b.end(), back_inserter(out), by_key);
    set_difference(a.begin(), a.end(), b.begin(), b.end(), back_inserter(out), by_key);
    set_symmetric_difference(a.begin(), a.end(), b.begin(), b.end(), inserter(out, out.end()), by_key);
    note_all(out);
    note(includes(a.begin(), a.end(), b.begin(), b.end(), by_key));
    auto range = equal_range(a.begin(), a.end(), Item(4, 0), by_key);
    note(range.first - a.begin());
    note(range.second - a.begin());
    note(binary_search(a.begin(), a.end(), Item(4, 0), by_key));
}

int main(int argc, char **argv) {
    begin_trials(argc, argv);
    mt19937 engine(state);
    for (int step = 0; step < steps; step++) {
        int operation = below(17);
        Items items = any_items();
        Items other = any_items();
        if (operation == 15) look_through(items, other);
        else if (operation == 16) combine(items, other);
        else rearrange(operation, items, engine);
        note_all(items);
        end_step("algorithms", operation);
    }
    end_trial("algorithms");
}
