// How often objects are copied and moved, and ranges of plain data that are taken whole.
#include <algorithm>
#include <array>
#include <bitset>
#include <cstdio>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>
using namespace std;

struct Loud {
    int number;
    Loud(int number = 0) : number(number) { printf(" new%d", number); }
    Loud(const Loud &other) : number(other.number) { printf(" copy%d", number); }
    Loud(Loud &&other) noexcept : number(other.number) { printf(" move%d", number); }
    Loud &operator=(const Loud &other) { return printf(" =copy%d", number = other.number), *this; }
    Loud &operator=(Loud &&other) { return printf(" =move%d", number = other.number), *this; }
    ~Loud() { printf(" end%d", number); }
    void operator()() const {}
};

const Loud &for_ever = Loud(77);
void keep_one() { static const Loud &kept = Loud(78); }
void throw_local() {
    Loud local(1);
    throw local;
}
int twice(int n) { return 2 * n; }

#define SHOW(...) \
    { \
        printf("\n%d:", __LINE__); \
        __VA_ARGS__; \
    }

void objects() {
    SHOW(optional<Loud> a; a = Loud(1); a = Loud(2); Loud b(3); a = b; a = nullopt)
    SHOW(auto a = make_optional<Loud>(1); optional<Loud> b; b = a; b = a; b = move(a); b = {})
    SHOW(optional<int> a = 4; a = {}; printf(" %d", a.has_value()); a = 5; printf(" %d", *a))
    SHOW(function<void()> a = Loud(1); auto b = a; auto c = move(a))
    SHOW(Loud a(1); function<void()> b = a; b = a)
    SHOW(int (*none)(int) = nullptr; function<int(int)> a = twice, b = none; printf(" %d %d", a(4), !b))
    SHOW(map<int, Loud> a; a.insert(make_pair(1, Loud(1))); a.insert({2, Loud(2)}); a.erase(1))
    SHOW(map<int, Loud> a; Loud b(1); a.insert_or_assign(6, b); a.insert_or_assign(6, Loud(2)))
    SHOW(try { throw_local(); } catch (Loud &){})
    SHOW(Loud still_needed(2); try { throw still_needed; } catch (Loud &){})
    SHOW(keep_one(); keep_one())
    SHOW(int calls = 0; int first = ++calls ?: 9; printf(" %d %d %d", first, calls - 1 ?: 7, calls))
}

template <class Range> void sum_up(const Range &range) {
    unsigned sum = 0;
    for (auto item : range) sum = sum * 31 + (unsigned)item;
    printf(" %u", sum);
}

template <class Range> void ranges(Range a) {
    for (size_t i = 0; i < a.size(); i++) a[i] = i % 100;
    Range b = a;
    printf("\n%d%d%d", a == b, a < b, equal(a.begin(), a.end(), b.begin()));
    b[a.size() - 1] = 120;
    printf(" %d%d%d%d", a == b, a < b, b < a, equal(a.begin(), a.end(), b.begin()));
    printf(" %d", (int)(copy(a.begin() + 5, a.end(), a.begin()) - a.begin()));
    printf(" %d", (int)(copy_backward(b.begin(), b.end() - 7, b.end()) - b.begin()));
    sum_up(a);
    sum_up(b);
    fill(a.begin() + 3, a.end() - 2, a[9]);
    printf(" %d", (int)(fill_n(b.begin() + 1, 70, 8) - b.begin()));
    sum_up(a);
    sum_up(vector<typename Range::value_type>(b.begin() + 60, b.end()));
    sum_up(vector<long>(b.begin(), b.end()));
}

void bits() {
    bitset<200> pattern;
    for (int i = 0; i < 200; i += 7) pattern[i] = true;
    for (size_t steps : {0, 1, 63, 64, 65, 128, 199, 200, 999}) {
        printf("\n%d", (int)(pattern << steps).count());
        sum_up((pattern << steps).to_string());
        sum_up((pattern >> steps).to_string());
    }
}

int main() {
    objects();
    ranges(vector<int>(150));
    ranges(vector<double>(150));
    ranges(string(150, ' '));
    ranges(array<short, 150>());
    printf("\n%d %d", vector<double>{0.0} == vector<double>{-0.0}, vector<int>{1} < vector<int>{1, 0});
    bits();
    printf("\n");
}
