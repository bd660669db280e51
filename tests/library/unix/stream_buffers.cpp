// Streams take shortcuts for characters and texts, and read ahead of a number.
#include <fstream>
#include <iomanip>
#include <iostream>
#include <string>

using namespace std;

int main() {
    ofstream out("items.txt");
    for (int i = 0; i < 900; i++) {
        out << i << ' ' << "snake" << setw(i % 4) << '!' << setw(i % 5) << "ab";
        out.put(';').write("xyz", i % 4) << '\n';
    }
    out.close();

    ifstream in("items.txt");
    long sum = 0;
    int number;
    char word[30], c;
    string rest;
    while (in >> number >> setw(5) >> word) {
        sum += number + word[3] + in.get() + in.get() + in.gcount();
        in.unget();
        in.get(c).get(c);
        getline(in, rest);
        sum += c + rest.size();
    }
    cout << sum << ' ' << in.eof() << '\n';

    in.clear();
    in.seekg(0);
    for (sum = 0; in.get(c);) sum = sum * 3 % 100003 + c;
    cout << sum << ' ' << in.gcount() << in.eof() << in.fail() << '\n';
}
