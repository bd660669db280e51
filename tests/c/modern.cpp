// Visual C++ or MinGW, with names that C++17 has taken since.
#include <chrono>
#include <iostream>
#include <string>
#include <thread>
#include <vector>
#include <windows.h>
using namespace std;

struct Point { int x, y; };
int size = 3, count, left;
vector<Point> data(2);

void swap(Point &, Point &) { cout << "points "; }

int tune()
{
    for (int i = 0; i < 3; i++) {
        cout << 'b';
        Beep(440, 100);
    }
}

int main()
{
    ios::sync_with_stdio(false);
    swap(data[0], data[1]);
    swap(size, count);
    byte small = 1;
    cout << data.size() << count << max(small, 2.5);
    printf("\n");

    auto began = chrono::steady_clock::now();
    thread music(tune);
    this_thread::sleep_for(chrono::milliseconds(150));
    cout << 'a';
    music.join();
    cout << chrono::duration_cast<chrono::milliseconds>(chrono::steady_clock::now() - began).count() / 100;

    int number;
    string line;
    cout << '\n';
    cin >> number;
    cin.sync();
    getline(cin, line);
    cout << number << line;

    char narrow[8];
    wchar_t wide[8];
    wsprintf(narrow, "%d", 1);
    swprintf_s(wide, L"%d", 2);
    wsprintf(wide + 1, L"%d", 3);
    printf(" %s%ls", narrow, wide);
}
