// Corners of the language and the library, where programs rely on what g++ does.
#include <algorithm>
#include <cctype>
#include <cmath>
#include <deque>
#include <functional>
#include <iomanip>
#include <iostream>
#include <map>
#include <mutex>
#include <string>
#include <tuple>
#include <vector>
using namespace std;

namespace c {
extern "C" int atoi(const char *) noexcept;
template <class T> struct Base { static int get() { return 4; } };
}
struct Derived : c::Base<int> {
    int twice() { return Base::get() + this->Base::get(); }
};

struct Shape {
    int sides() { return 0; }
};
class Square : Shape {
  public:
    using Shape::sides;
    int sides(int count) { return 4 * count; }
};

int total = 1;
int said(int number) { return cout << number, total++, number; }
struct Said {
    int number;
    Said(int number = 0) : number(said(number)) {}
    ~Said() { cout << '~' << number; }
    int operator+(const Said &other) const { return number + other.number; }
};

void order() {
    int sum = total * 2 + said(0);
    sum += said(1) + said(2) * said(3);
    sum += Said(4) + Said(5);
    cout << ' ' << sum << ' ';
    map<int, Said> ended;
    for (int key : {2, 3, 1}) ended[key].number = key;
}

void captured_array(int length) {
    int line[length];
    auto fill = [&] {
        int next = 0;
        for (int &cell : line) cell = next++;
    };
    fill();
    cout << '\n' << line[2] << '\n';
}

void conversions() {
    int whole = 3;
    cout << static_cast<double &&>(whole) << static_cast<const string &>("text").size() << (void *)0
         << c::atoi("12") << Derived().twice() << Derived::Base::get() << isdigit('7') << '\n';
    cout << Square().sides() << boolalpha << isnan(1.0) << isfinite(1.0) << noboolalpha << '\n';
    float two = 2;
    cout << setprecision(12) << sqrt(two) << ' ' << pow(two, 0.5) << ' ' << sizeof abs(two) << '\n';
    get<0>(make_tuple(ref(whole)))++;
    make_pair(ref(whole), 0).first++;
    cout << whole << '\n';
}

void containers() {
    vector<int> numbers = {1, 2, 3, 4};
    copy(numbers.begin(), numbers.end() - 1, numbers.begin() + 1);
    for (int number : numbers) cout << number;
    numbers.assign(2, 0);
    cout << ' ' << numbers.capacity() << ' ';
    for (int size : {33, 64, 1000}) {
        vector<short> sevens(size, 7);
        cout << count(sevens.begin(), sevens.end(), 7) << ' ';
    }
    vector<mutex> forks(5);
    deque<mutex> doors(3);
    doors.resize(2);
    cout << forks.size() << doors.size() << ' ';
    multimap<int, char> letters = {{0, 'a'}, {1, 'b'}, {1, 'c'}, {2, 'd'}};
    letters.emplace_hint(letters.begin(), 1, 'e');
    letters.insert(next(letters.begin(), 3), {1, 'f'});
    letters.insert(letters.end(), {1, 'g'});
    for (auto &[key, letter] : letters) cout << letter;
    cout << '\n';
}

int main() {
    order();
    captured_array(3);
    conversions();
    containers();
}
