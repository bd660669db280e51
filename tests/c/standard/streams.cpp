#include <cstdio>
#include <fstream>
#include <iomanip>
#include <iostream>
#include <iterator>
#include <sstream>
#include <string>
using namespace std;

void manipulators() {
    string name = "Ada";
    cout << setfill('.') << setw(6) << name << left << setw(6) << name << "|\n";
    ostringstream out;
    out << quoted("say \"hi\"") << ' ' << put_money(1250.0L);
    istringstream(out.str()) >> quoted(name);
    cout << out.str() << ' ' << name << '\n';

    tm date = {};
    istringstream in("29 Feb 2024 13:05");
    in >> get_time(&date, "%d %b %Y %H:%M");
    cout << in.fail() << put_time(&date, " %Y-%m-%d %I:%M %p") << '\n';
}

void files() {
    string path = "notes.txt";
    ofstream(path) << "one\ntwo three\n";
    ifstream file;
    file = ifstream(path);
    string all((istreambuf_iterator<char>(file)), istreambuf_iterator<char>());
    file.seekg(4);
    stringstream rest;
    rest << file.rdbuf();
    cout << all.size() << ' ' << rest.str();
    file.close();
    remove(path.c_str());

    file.exceptions(ifstream::failbit | ifstream::badbit);
    try {
        file.open(path);
        cout << "opened\n";
    } catch (const ios_base::failure &) {
        cout << "no file\n";
    }
}

void redirection() {
    ostringstream caught;
    streambuf *screen = cout.rdbuf(caught.rdbuf());
    cout << "hidden " << 1 << endl;
    cout.rdbuf(screen);
    istringstream typed("42");
    cin.rdbuf(typed.rdbuf());
    int number;
    cin >> number;
    ostream twin(cout.rdbuf());
    twin << hex << number << ' ' << caught.str();
    cout << number << '\n';
}

void wide() {
    wstringstream stream;
    stream << L"level " << 3 << L' ' << wstring(2, L'x');
    wstring word;
    int level;
    stream >> word >> level;
    word += to_wstring(level) + stream.str();
    cout << string(word.begin(), word.end()) << '\n';
}

int main() {
    manipulators();
    files();
    redirection();
    wide();
}
