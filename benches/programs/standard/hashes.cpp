// `unordered_map` and `unordered_set`.
#include <cstdlib>
#include <iostream>
#include <string>
#include <unordered_map>
#include <unordered_set>
using namespace std;

int main(int, char **words) {
    long rounds = 1000 * atol(words[1]), sum = 0;
    unordered_map<int, int> counts;
    unordered_set<string> names;
    unsigned seed = 1;
    for (long i = 0; i < rounds; i++) {
        seed = seed * 1664525u + 1013904223u;
        counts[seed >> 17]++;
        if (counts.find(i) != counts.end()) sum++;
        if (i % 4 == 0) names.insert(to_string(seed >> 20));
    }
    for (const auto &count : counts) sum += count.first * count.second;
    cout << sum + names.size() << endl;
}
