// Variadic templates and folds.
int total() { return 0; }
template <class T, class... Rest> int total(T first, Rest... rest) { return first + total(rest...); }
template <class T> int depth(T) { return 1; }
template <class T, class... Rest> int depth(T, const Rest &...rest) { return 1 + depth(rest...); }
template <typename... Ts> int count(Ts &&...values) { return sizeof...(Ts) + sizeof...(values); }
template <class... Ts> int right(Ts... n) { return (n - ...); }
template <class... Ts> int left(Ts... n) { return (... - n); }
template <class... Ts> int from(Ts... n) { return (100 - ... - n); }
template <class... Ts> bool all(Ts... n) { return ((n > 0) && ...); }
template <class... Ts> int digits(Ts... n) {
    int result = 0;
    ((result = 10 * result + n), ...);
    return result;
}
template <class... Ts> int listed(Ts... n) {
    int all[] = {0, 2 * n...};
    return sizeof all / sizeof *all + all[sizeof...(n)];
}
template <class... Ts> int nested(Ts... n) { return total(total(n...) * n...); }
template <class... Ts> int captured(Ts... n) {
    return [=] { return total(n...); }() + [&n...] { return total(n...); }();
}
template <class... Ts> constexpr int bytes = (0 + ... + sizeof(Ts));

template <int... N> struct Numbers { static int sum() { return total(N...); } };
template <int... N> int doubled(Numbers<N...>) { return Numbers<2 * N...>::sum(); }
template <class... Ts> struct Row {};
template <class T, class... Rest> struct Row<T, Rest...> : Row<Rest...> {
    T head;
    Row(T head, Rest... rest) : Row<Rest...>(rest...), head(head) {}
    int add(Rest... more);
};
template <class T, class... Rest> int Row<T, Rest...>::add(Rest... more) { return total(head, more...); }
template <class Signature> struct Caller;
template <class R, class... Args> struct Caller<R(Args...)> {
    R (*function)(Args...);
    R operator()(Args... args) { return function(args...); }
};
template <class F, class... Args> auto call(F f, Args &&...args) -> decltype(f(static_cast<Args &&>(args)...)) {
    return f(static_cast<Args &&>(args)...);
}
template <class T, class... Args> T *make(Args... args) { return new T(args...); }
void increase(int &n, int by) { n += by; }
int product(int a, int b) { return a * b; }

struct A { int a; A(int a) : a(a) {} int get(int) { return a; } };
struct B { int b; B(int b) : b(b) {} int get(const char *) { return b; } };
template <class... Bases> struct Mix : Bases... {
    Mix(Bases... bases) : Bases(bases)... {}
    using Bases::get...;
};

auto larger(auto a, const auto &b) { return a < b ? b : a; }

int main() {
    CHECK(total(1, 2, 3) == 6 && depth(1, 'a', 2.0) == 3 && count() == 0 && count(1, "") == 4);
    CHECK(right(8, 4, 2) == 6 && left(8, 4, 2) == 2 && from() == 100 && from(1, 2) == 97);
    CHECK(all() && all(1, 2) && !all(1, 0) && digits(1, 2, 3) == 123 && digits() == 0);
    CHECK(listed() == 1 && listed(1, 5) == 13 && nested(1, 2) == 9 && captured(1, 2) == 6);
    CHECK((bytes<char, short> == 3) && bytes<> == 0 && doubled(Numbers<1, 2>()) == 6);
    Row<int, char, int> row(1, 2, 3);
    CHECK(row.head == 1 && row.add(2, 3) == 6);
    Caller<int(int, int)> caller = {product};
    int n = 1;
    call(increase, n, 2);
    CHECK(caller(2, 3) == 6 && n == 3 && *make<int>() == 0 && make<A>(4)->a == 4);
    Mix<A, B> mix(1, 2);
    CHECK(mix.get(0) == 1 && mix.get("") == 2);
    auto sum = [n](auto &&...values) { return (n + ... + values); };
    auto same = [](auto a, decltype(a) b) { return a == b; };
    CHECK(sum() == 3 && sum(1, 0.5) == 4.5 && same(2, 2.5) && larger(1, 2.5) == 2.5);
    int (*negate)(int) = [](auto value) { return -value; };
    struct Alias { int &target; operator int &() const { return target; } } alias = {n};
    call(increase, alias, negate(1));
    CHECK(n == 2 && [] { return sizeof n; }() == sizeof(int));
}
