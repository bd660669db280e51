#include <iostream>
#include <map>
#include <memory>
#include <string>
#include <variant>
#include <vector>
using namespace std;

struct Circle { double radius; };
struct Square { double side; };
struct Area {
    double operator()(const Circle &shape) const { return 3 * shape.radius * shape.radius; }
    double operator()(const Square &shape) const { return shape.side * shape.side; }
};
template <class... Each> struct Overloaded : Each... { using Each::operator()...; };
template <class... Each> Overloaded(Each...) -> Overloaded<Each...>;
typedef variant<monostate, bool, long, double, string> Value;

Value parse(int kind) {
    if (kind == 0) return {};
    if (kind == 1) return "a text that is too long to lie in the string";
    return kind;
}

int main() {
    for (const Value &value : {parse(0), parse(1), parse(2), Value(2.5f), Value(true)})
        cout << value.index() << holds_alternative<string>(value) << ' ';
    variant<int, string> v, w = "w";
    cout << get<0>(v) << get<string>(w) << (v < w) << (v == w) << !get_if<string>(&v) << '\n';
    v = w;
    get<1>(v) += "v";
    v = get<string>(v);
    w.emplace<int>(4);
    swap(v, w);
    visit([](auto &value) { value += value; }, v);
    visit([](const auto &a, const auto &b) { cout << a << b << '\n'; }, v, w);
    visit(Overloaded{[](int) { cout << "int\n"; }, [](const string &) { cout << "string\n"; }}, w);
    try {
        get<int>(w);
    } catch (const bad_variant_access &error) {
        cout << error.what() << '\n';
    }
    vector<variant<Circle, Square>> shapes = {Circle{1}, Square{2}};
    for (auto &shape : shapes) cout << visit(Area(), shape) << ' ';
    auto counted = make_shared<int>();
    map<variant<int, string>, variant<int, shared_ptr<int>>> table = {{"b", 1}, {2, counted}};
    cout << counted.use_count();
    table[2] = 0;
    variant<unique_ptr<int>, int> owner = make_unique<int>(7), taker = move(owner);
    cout << counted.use_count() << *get<0>(taker) << variant_size_v<Value> << get<long>(parse(3)) << '\n';
}
