// Braces, `auto`, lambdas and the statements of C++11 and later.
#include <initializer_list>

struct Point { int x, y; };
struct Line { Point from, to; };
struct Defaults { int a = 1; int b{a + 1}; Point p{7, 8}; };
struct Named : Point { int id; };
struct Sum {
    int total = 0;
    Sum() = default;
    Sum(int a, int b) : total{a * b} {}
    Sum(initializer_list<int> all) { for (int n : all) total += n; }
    explicit Sum(char) : Sum(2, 50) {}
    explicit operator bool() const { return total != 0; }
};
struct Heir final : Sum { using Sum::Sum; int extra{3}; };
struct Grid {
    int total = 0;
    Grid(initializer_list<Sum> rows) { for (const auto &row : rows) total = 100 * total + row.total; }
};
struct Zeroed : Point { Zeroed() : Point() {} };
struct Empty {};
struct Shared : Empty { int n = 0x1234; };
struct Counted {
    int count = 0;
    template <class T> Counted(initializer_list<T> all) { for (T each : all) count++; }
};
struct Two { int a, b; Two(int a, int b) : a{a}, b{b} {} };
enum class Colour : char { Red, Green = 5, Blue };
enum class Fruit { Red = 2, Ripe = Red | 4 };

int area(Point p) { return p.x * p.y; }
int growth(const Line &line) { return area(line.to) - area(line.from); }
int kind(int) { return 1; }
int kind(Colour) { return 2; }
int kind(int *) { return 3; }
int kind(decltype(nullptr)) { return 4; }
Point flipped(Point p) { return {p.y, p.x}; }
auto twice(int n) { return 2 * n; }
auto corner(int n, int m) { return Point{n, m}; }
auto half(int n) -> decltype(n / 2.0) { return n / 2.0; }
auto adder(int n) { return [n](int m) { return n + m; }; }
int counter;
int next() { return ++counter; }
int apply(int (*f)(int), int n) { return f(n); }
auto square = [](int n) { return n * n; };
const auto &origin = Point{1, 2};

struct Account {
    static constexpr int limits[] = {4, 5};
    inline static int count = 2;
    int balance = 10;
    int doubled() { return [this] { return [=] { return 2 * balance; }(); }(); }
    auto get() const noexcept { return balance; }
};

template <class F> struct Recursive {
    F body;
    decltype(auto) operator()(int n) { return body(*this, n); }
};

void lists() {
    CHECK(area({2, 3}) == 6 && growth({{1, 1}, {2, 3}}) == 5 && flipped({1, 2}).x == 2);
    Point p{};
    CHECK(p.x == 0 && p.y == 0);
    p = {4, 5};
    p = {p.y, p.x};
    CHECK(p.x == 5 && p.y == 4);
    Defaults d{5};
    CHECK(d.b == 6 && d.p.y == 8 && Defaults().b == 2 && (Defaults{.b = 9}).a == 1);
    Named named{{1, 2}, 3};
    CHECK(named.y == 2 && named.id == 3);
    CHECK((Sum{3, 4}).total == 7 && Sum(3, 4).total == 12 && !Sum{} && Sum('a').total == 100);
    CHECK(Heir(3, 4).total == 12 && (Heir{1, 2, 3}).total == 6 && Heir().extra == 3);
    Grid grid = {{1, 2}, {3, 4, 5}};
    CHECK(grid.total == 312);
    int *block = new int[4]{1, 2};
    CHECK(block[1] == 2 && block[3] == 0 && (new Point{8, 9})->y == 9);
    CHECK((new (&p) Zeroed)->y == 0);
    Shared shared;
    (Empty &)shared = Empty();
    CHECK(shared.n == 0x1234 && (Counted{1, 2, 3}).count == 3);
    Two two{next(), next()};
    CHECK(two.a == 1 && two.b == 2 && origin.y == 2);
    int marks[counter] = {7}, cells[counter][counter] = {{1}, {2, 3}};
    char word[counter + 2] = "ab";
    Defaults all[counter]{};
    CHECK(marks[0] == 7 && !marks[1] && !cells[0][1] && cells[1][1] == 3 && all[1].b == 2);
    CHECK(word[1] == 'b' && !word[3]);
}

void deduction() {
    auto n = 3, *p = &n;
    auto &same = n;
    const auto copy{n};
    decltype(same) again = n;
    again++;
    CHECK(*p == 4 && copy == 3 && twice(4) == 8 && half(3) == 1.5 && corner(6, 7).y == 7);
    auto [x, y] = corner(1, 2);
    int pair[] = {3, 4};
    auto &[first, second] = pair;
    auto [a, b] = pair;
    second = x + y;
    CHECK(pair[1] == 3 && first == 3 && a + b == 7);
    int total = 0;
    for (auto &value : pair) value *= 2;
    for (int value : pair) total += value;
    for (auto value : {10, 20}) total += value;
    Point points[] = {{1, 2}, {3, 4}};
    for (const auto &[px, py] : points) total += px * py;
    auto listed = {100, 200};
    for (int value : listed) total += value;
    CHECK(total == 356);
    if (int m = twice(n); m > 5) total = m;
    if (int *q = &total) ++*q;
    while (int left = n--) total += left;
    if constexpr (sizeof(char) == 2) total = nonsense; else total++;
    for (int i = 0; int left = 2 - i; i++) total += left;
    CHECK(total == 23);
    using enum Colour;
    CHECK(Green == Colour::Green);
    CHECK(kind(Colour::Blue) == 2 && kind(nullptr) == 4 && (int)Colour::Blue == 6 && sizeof(Colour) == 1);
    CHECK(static_cast<Fruit>(2) == Fruit::Red && Account::limits[1] == 5 && Account::count == 2);
}

void lambdas() {
    int n = 1;
    const int size = 3;
    auto copy = [n]() mutable { return ++n; };
    auto bump = [&] { n += size; };
    copy();
    bump();
    CHECK(copy() == 3 && n == 4 && adder(2)(3) == 5 && square(5) == 25);
    CHECK(apply([](int m) { int room[size] = {}; return m + room[1] + size; }, 1) == 4);
    auto larger = [](const auto &a, auto b) { return a < b ? b : a; };
    CHECK(larger(1, 2) == 2 && larger(2.5, 1) == 2.5);
    auto factorial = [&](auto &&self, int m) -> int { return m ? m * self(self, m - 1) : n; };
    CHECK(factorial(factorial, 4) == 96);
    auto step = [](auto &&self, int m) -> int { return m ? m + self(m - 1) : 0; };
    CHECK(Recursive<decltype(step)>{step}(3) == 6);
    CHECK(([m = n + 1, &r = n] { r = 0; return Point{m, m}; }().y == 5) && n == 0);
    CHECK(Account().doubled() == 20 && Account().get() == 10);
}

int main() {
    lists();
    deduction();
    lambdas();
}
