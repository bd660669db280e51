/* A file of text, through streams. */
#include <cstdlib>
#include <fstream>
#include <iostream>

using namespace std;

int main(int count, char **words) {
    long size = 1000 * atol(words[1]), sum = 0, number;
    char name[20];
    double mark;
    ofstream out("streams.txt");
    for (long i = 0; i < size; i++) out << i << ' ' << "snake " << i % 100 / 4.0 << '\n';
    out.close();
    ifstream in("streams.txt");
    while (in >> number >> name >> mark) sum += number % 10;
    in.clear();
    in.seekg(0);
    for (char c; in.get(c);) sum += c;
    cout << sum << endl;
}
