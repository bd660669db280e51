#include <array>
#include <forward_list>
#include <functional>
#include <iostream>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <vector>
using namespace std;

struct Shape {
    virtual ~Shape() { cout << "~Shape "; }
    virtual int area() const = 0;
};
struct Square : Shape, enable_shared_from_this<Square> {
    int side;
    explicit Square(int side) : side(side) {}
    int area() const override { return side * side; }
    int scaled(int factor) const { return side * factor; }
};
struct Node {
    int value;
    unique_ptr<Node> next;
    vector<Node> children;
};

void pointers() {
    vector<unique_ptr<Shape>> shapes;
    for (int side : {1, 2, 3}) shapes.push_back(make_unique<Square>(side));
    shapes.erase(shapes.begin());
    unique_ptr<Shape> last = move(shapes.back());
    cout << last->area() << (shapes.back() == nullptr) << sizeof last / sizeof(Shape *) << '\n';
    auto zeros = make_unique<int[]>(3);
    unique_ptr<Node> list(new Node{1, unique_ptr<Node>(new Node{2})});
    list = move(list->next);
    cout << zeros[2] << list->value << '\n';

    weak_ptr<Shape> watcher;
    {
        shared_ptr<Shape> shape = make_shared<Square>(4);
        auto square = dynamic_pointer_cast<Square>(shape);
        watcher = square->shared_from_this();
        cout << shape.use_count() << ' ' << watcher.lock()->area() << (shape == square) << '\n';
    }
    cout << watcher.expired() << !watcher.lock() << '\n';
}

int subtract(int a, int b) { return a - b; }

void functions() {
    using namespace placeholders;
    map<char, function<int(int, int)>> operations = {{'+', plus<int>()}, {'-', subtract}};
    operations['~'] = bind(subtract, _2, _1);
    for (auto &[sign, operation] : operations) cout << sign << operation(7, 2) << ' ';
    function<int(int)> factorial = [&](int n) { return n ? n * factorial(n - 1) : 1; };
    Square square(5);
    function<int(const Square &)> area = &Square::area;
    cout << factorial(5) << ' ' << area(square) << ' ' << bind(&Square::scaled, &square, _1)(3);
    try {
        function<void()>()();
    } catch (const bad_function_call &error) {
        cout << ' ' << error.what() << '\n';
    }
}

optional<string> first_word(string_view text) {
    if (text.empty()) return nullopt;
    return string(text.substr(0, text.find(' ')));
}

void values() {
    auto record = make_tuple(1, string("two"), 3.5);
    auto [number, word, real] = record;
    get<0>(record) = 9;
    tie(number, ignore, real) = record;
    cout << number << word << get<double>(record) << (record < make_tuple(9, string("z"), 0.0))
         << apply(subtract, make_pair(5, 3)) << '\n';
    cout << *first_word("one two") << first_word("").value_or("none") << (first_word("a") == "a")
         << first_word("abc")->size() << '\n';
    array<int, 3> triple = {3, 1, 2};
    auto [a, b, c] = triple;
    forward_list<int> chain(triple.begin(), triple.end());
    chain.insert_after(chain.begin(), a + b + c);
    for (int value : chain) cout << value;
    cout << ' ' << size(triple) << is_same<decay_t<const int &>, int>::value
         << is_base_of_v<Shape, Square> << is_integral<double>::value << '\n';
}

// It tells each time that it is copied or moved, as lab exercises do.
struct Loud {
    int id;
    Loud(int id) : id(id) {}
    Loud(const Loud &other) : id(other.id) { cout << "copy" << id << ' '; }
    Loud(Loud &&other) noexcept : id(other.id) { cout << "move" << id << ' '; }
    ~Loud() { cout << '~' << id << ' '; }
};

int main() {
    pointers();
    functions();
    values();
    vector<Loud> louds;
    for (int id = 1; id <= 3; id++) {
        louds.push_back(Loud(id));
        cout << "room " << louds.capacity() << '\n';
    }
}
