// A `vector` by index, by iterator and by the range `for`, and one of vectors.
#include <cstdlib>
#include <iostream>
#include <vector>
using namespace std;

int main(int, char **words) {
    long rounds = atol(words[1]), sum = 0;
    for (long round = 0; round < rounds; round++) {
        vector<int> numbers;
        for (int i = 0; i < 4000; i++) numbers.push_back(i * 7 % 100);
        for (size_t i = 1; i < numbers.size(); i++) numbers[i] += numbers[i - 1] % 3;
        for (auto it = numbers.begin(); it != numbers.end(); ++it) sum += *it;
        for (int number : numbers) sum += number;
        vector<vector<int>> ways(60, vector<int>(60, 1));
        for (int y = 1; y < 60; y++)
            for (int x = 1; x < 60; x++) ways[y][x] = (ways[y - 1][x] + ways[y][x - 1]) % 1000;
        sum += ways.back().back();
    }
    cout << sum << endl;
}
