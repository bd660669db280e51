// What is worked out while compiling, literals, and the comparisons of C++20.
constexpr int factorial(int n) { return n < 2 ? 1 : n * factorial(n - 1); }
constexpr long long fibonacci(int n) { return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2); }
constexpr int length(const char *text) {
    int count = 0;
    while (*text++) count++;
    return count;
}
constexpr int days(int month) {
    switch (month) {
    case 2: return 28;
    case 4: case 6: break;
    default: return 31;
    }
    return 30;
}
constexpr int bump(int &n) { return ++n; }
struct Size {
    int width, height;
    constexpr Size(int width, int height) : width(width), height(height) {}
    constexpr int area() const { return width * height; }
    constexpr Size doubled() const { return {2 * width, 2 * height}; }
};
struct Squares {
    int all[5] = {};
    constexpr Squares() { for (int i = 0; i < 5; i++) all[i] += i * i; }
};
constexpr Size screen(4, 3);
constexpr int primes[] = {2, 3, 5};
constexpr float half(float x) { return x / 2; }
constexpr int cells = screen.doubled().area();
int table[factorial(4)], grid[cells];
static_assert(fibonacci(80) == 23416728348467685 && length("four") == 4 && half(3) == 1.5);
static_assert(days(2) + days(4) + days(7) == 89 && Squares().all[4] == 16 && primes[2] == 5);

constexpr long double operator""_km(long double km) { return km * 1000; }
constexpr int operator"" _k(unsigned long long n) { return n * 1000; }
int operator""_size(const char *, __size_t size) { return size; }

struct Version {
    int major, parts[2];
    bool operator==(const Version &) const = default;
};
struct Age {
    int years;
    int operator<=>(const Age &other) const { return years - other.years; }
};

[[nodiscard]] int main() {
    CHECK(sizeof table == 24 * sizeof(int) && sizeof grid == 48 * sizeof(int));
    constexpr Size own{2, 5};
    static_assert(own.area() == 10, "a local object");
    [[maybe_unused]] int n = 1;
    const int changed = bump(n);
    CHECK(changed == 2 && n == 2);
    CHECK(1'000'000 == 1000000 && 0xFF'FF == 65535 && 1.5_km == 1500 && 2_k == 2000 && "abc"_size == 3);
    CHECK(length(R"(a\n"b
)") == 6 && length(R"x()")x") == 2 && sizeof(U"a") == 8);
    CHECK((6 xor 3) == 5 and (6 bitand 3) not_eq 0 and not (compl 0 == 0));
    CHECK((Version{1, 2, 3} == Version{1, 2, 3} && Version{1, 2, 3} != Version{1, 2, 4}));
    CHECK(Age{1} < Age{2} && Age{2} >= Age{2} && !(Age{1} > Age{2}));
    for (int i = 0; int prime : primes) n += prime * i++;
    CHECK(n == 15);
}
