// `map` and `set`.
#include <cstdlib>
#include <iostream>
#include <map>
#include <set>
#include <string>
using namespace std;

int main(int, char **words) {
    long rounds = 500 * atol(words[1]), sum = 0;
    map<string, int> scores;
    set<int> seen;
    unsigned seed = 1;
    for (long i = 0; i < rounds; i++) {
        seed = seed * 1664525u + 1013904223u;
        scores["player" + to_string(seed >> 22)] += i % 10;
        if (!seen.insert(seed >> 18).second) seen.erase(seed >> 18);
        sum += seen.count(i % 16000);
    }
    for (const auto &score : scores) sum += score.first.size() * score.second;
    for (int number : seen) sum += number;
    cout << sum << endl;
}
