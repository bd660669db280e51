// An element of a vector<bool> is reached through an object that stands for it.
#include <algorithm>
#include <deque>
#include <iostream>
#include <iterator>
#include <numeric>
#include <set>
#include <stack>
#include <string>
#include <unordered_set>
#include <vector>
using namespace std;

void show(const char *label, const vector<bool> &bits) {
    cout << label << ' ';
    for (bool bit : bits) cout << bit;
    cout << '\n';
}

void copies_change_their_elements() {
    vector<bool> v(5);
    for (auto bit : v) bit = true;
    show("auto", v);
    for (bool bit : v) bit = false;
    show("bool", v);
    for (auto &&bit : v) bit = !bit;
    auto first = v[0];
    first = true;
    auto last = v.back();
    v.flip();
    cout << first << last << '\n';
    v[2].flip();
    vector<bool>::reference second = v.at(1);
    second = v[2];
    *v.rbegin() = false;
    v.begin()[3] = 0;
    v.front() = 7;
    show("flipped", v);
}

void elements_are_operands() {
    vector<bool> v = {true, false, false, true};
    bool other = false;
    v[1] = v[0];
    v[0] = !v[0];
    v[2] = v[3] = v[1] && !v[0];
    cout << v[0] << (v[0] == v[1]) << (v[0] < v[1]) << v[1] + v[2] << (v[1] ^ v[2]) << v[1] * 2.5;
    cout << (v[0] ? v[1] : other) << to_string(v[1]) << (int)v[1] << char('0' + v[1]);
    cout << max(v[0], v[1]) << "ny"[v[1]] << boolalpha << v[0] << noboolalpha << '\n';
    swap(v[0], v[1]);
    swap(v[3], other);
    show("swapped", v);
    vector<vector<bool>> seen(2, vector<bool>(3, true));
    seen[1][2] = seen[0][0] = false;
    for (auto &row : seen) show("row", row);
    deque<bool> plain(1);
    auto copy = plain[0];
    copy = true;
    cout << other << copy << plain[0] << '\n';
}

void algorithms_work() {
    vector<bool> v = {1, 0, 1, 1, 0, 0, 0};
    cout << count(v.begin(), v.end(), true) << accumulate(v.begin(), v.end(), 0)
         << find(v.begin(), v.end(), false) - v.begin() << *max_element(v.begin(), v.end())
         << all_of(v.begin(), v.end(), [](bool bit) { return bit; }) << '\n';
    reverse(v.begin(), v.end());
    rotate(v.begin(), v.begin() + 2, v.end());
    show("turned", v);
    sort(v.begin(), v.end());
    show("sorted", v);
    sort(v.rbegin(), v.rend());
    prev_permutation(v.begin(), v.end());
    show("backwards", v);
    stable_sort(v.rbegin(), v.rend());
    stable_partition(v.begin(), v.end(), [](bool bit) { return !bit; });
    iter_swap(v.begin(), v.end() - 1);
    fill(v.begin() + 2, v.begin() + 4, true);
    show("filled", v);
    v.erase(unique(v.begin(), v.end()), v.end());
    v.erase(remove(v.begin() + 2, v.end(), false), v.end());
    v.insert(v.begin() + 1, 2, v[0]);
    v.insert(v.begin(), v[3]);
    v.push_back(v[0]);
    v.resize(10, v[1]);
    copy(v.begin(), v.end(), ostream_iterator<bool>(cout));
    show("", vector<bool>(make_move_iterator(v.begin()), make_move_iterator(v.end())));
    vector<int> numbers(v.begin(), v.end());
    set<vector<bool>> ordered = {v, {true}, v};
    unordered_set<vector<bool>> hashed = {v, {true}, v};
    stack<bool, vector<bool>> pile(v);
    pile.top() = false;
    cout << numbers[1] << ordered.size() << hashed.size() << pile.top() << v.capacity() << '\n';
}

int main() {
    copies_change_their_elements();
    elements_are_operands();
    algorithms_work();
}
