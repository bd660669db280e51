// `<algorithm>` and `<numeric>`, on numbers and on records.
#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <numeric>
#include <vector>
using namespace std;

int main(int, char **words) {
    vector<int> numbers(1000 * atol(words[1]));
    unsigned seed = 1;
    generate(numbers.begin(), numbers.end(), [&] { return (seed = seed * 1664525u + 1013904223u) >> 12; });
    vector<pair<int, int>> marks;
    for (size_t i = 0; i < numbers.size() / 4; i++) marks.emplace_back(numbers[i] % 100, i);
    stable_sort(marks.begin(), marks.end(), [](auto &a, auto &b) { return a.first > b.first; });
    sort(numbers.begin(), numbers.end());
    numbers.erase(unique(numbers.begin(), numbers.end()), numbers.end());
    long sum = accumulate(numbers.begin(), numbers.end(), 0L);
    for (auto &mark : marks)
        sum += lower_bound(numbers.begin(), numbers.end(), mark.second * 9) - numbers.begin();
    reverse(numbers.begin(), numbers.end());
    sum += count_if(numbers.begin(), numbers.end(), [](int number) { return number % 3 == 0; });
    cout << sum + *max_element(numbers.begin(), numbers.end()) << endl;
}
