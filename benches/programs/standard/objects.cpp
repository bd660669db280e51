// Smart pointers, virtual calls, `function`, exceptions and `<random>`.
#include <cstdlib>
#include <functional>
#include <iostream>
#include <memory>
#include <random>
#include <stdexcept>
#include <vector>
using namespace std;

struct Shape {
    virtual ~Shape() {}
    virtual int area() const = 0;
};

struct Square : Shape {
    int side;
    explicit Square(int side) : side(side) {
        if (side == 0) throw invalid_argument("a square needs a side");
    }
    int area() const override { return side * side; }
};

int main(int, char **words) {
    long rounds = atol(words[1]), sum = 0;
    mt19937 generator(1);
    function<void(int)> add = [&](int area) { sum += area; };
    for (long round = 0; round < rounds; round++) {
        vector<unique_ptr<Shape>> shapes;
        for (int i = 0; i < 1000; i++) {
            try {
                shapes.push_back(make_unique<Square>(generator() % 100));
            } catch (const exception &) {
                sum--;
            }
        }
        for (const auto &shape : shapes) {
            shared_ptr<int> area = make_shared<int>(shape->area()), copy = area;
            add(*copy);
        }
    }
    cout << sum << endl;
}
