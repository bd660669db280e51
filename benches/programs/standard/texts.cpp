// `string` and the string streams.
#include <cctype>
#include <cstdlib>
#include <iostream>
#include <sstream>
#include <string>
using namespace std;

int main(int, char **words) {
    long rounds = 150 * atol(words[1]), sum = 0;
    for (long i = 0; i < rounds; i++) {
        ostringstream out;
        out << "the snake ate " << i << " apples in level " << i % 9;
        string line = out.str(), word, backwards;
        for (char &letter : line) letter = toupper(letter);
        for (size_t at = line.size(); at > 0; at--) backwards += line[at - 1];
        istringstream in(line);
        while (in >> word) sum += word == "SNAKE" ? 1 : word.size();
        sum += stoi(line.substr(line.find("ATE") + 4)) % 7 + (backwards < line + "!");
    }
    cout << sum << endl;
}
