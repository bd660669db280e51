// Standard C++'s formats and states.
#include <cmath>
#include <fstream>
#include <iomanip>
#include <iostream>
#include <limits>
#include <vector>
using namespace std;

int main()
{
    int number = 5;
    double real;
    char word[8], line[4];

    cout << 1234.56f << ' ' << 1e6 << ' ' << 100.0 << ' ' << setprecision(3) << 3.14159 << ' ' << 1234.5 << endl;
    cout << fixed << 2.0 << ' ' << scientific << 1500.0 << defaultfloat << ' ' << showpoint << 1.0 << endl;
    cout << left << setw(4) << 'c' << right << setfill('.') << setw(5) << "ab" << internal << setw(5) << -7 << endl;
    cout << hex << -1 << ' ' << showbase << 255 << ' ' << 0 << dec << ' ' << true << boolalpha << false << endl;
    cout << 5000000000LL << ' ' << abs(-2.5) << ' ' << max(2, 3) << ' ' << numeric_limits<int>::max() << endl;

    cin >> number;
    cout << number << cin.fail() << cin.eof() << endl;
    cin.clear();
    cin.ignore(numeric_limits<streamsize>::max(), '\n');
    cin >> number >> real >> word >> ws;
    cin.getline(line, sizeof line);
    cout << number << ' ' << real << ' ' << word << ' ' << line << ' ' << cin.fail() << endl;

    ofstream("data.txt").write("1 2", 3);
    ifstream in("data.txt"), absent("absent.txt");
    fstream both("absent.txt", ios::in | ios::out);
    while (in >> number)
        cout << number << in.eof() << ' ';
    cout << in.tellg() << ' ' << absent.is_open() << absent.eof() << !both << endl;
}
