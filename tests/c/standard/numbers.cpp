#include <bits/stdc++.h>
using namespace std;
using namespace std::chrono;

template <class Distribution> void draw(const char *name, Distribution distribution) {
    mt19937 twister(42);
    default_random_engine plain(7);
    mt19937_64 wide(9);
    cout << name;
    for (int i = 0; i < 3; i++) cout << ' ' << distribution(twister);
    for (int i = 0; i < 2; i++) cout << ' ' << distribution(plain);
    cout << ' ' << distribution(wide) << '\n';
}

template <class T> void show_limits() {
    typedef numeric_limits<T> Limits;
    cout << +Limits::lowest() << ' ' << +Limits::min() << ' ' << +Limits::max() << ' '
         << Limits::digits << ' ' << Limits::digits10 << ' ' << Limits::is_signed << '\n';
}

int main() {
    draw("int", uniform_int_distribution<>(-5, 100));
    draw("long long", uniform_int_distribution<long long>(0, 1e11));
    draw("real", uniform_real_distribution<>(1, 2));
    draw("float", uniform_real_distribution<float>(0, 10));
    draw("bernoulli", bernoulli_distribution(0.4));
    draw("normal", normal_distribution<>(50, 10));
    draw("exponential", exponential_distribution<>(2));
    draw("geometric", geometric_distribution<>(0.2));
    draw("poisson", poisson_distribution<>(4));
    draw("binomial", binomial_distribution<>(10, 0.6));
    draw("discrete", discrete_distribution<>({1, 2, 3, 4}));
    seed_seq seeds{1, 2, 3};
    cout << mt19937(seeds)() << ' ' << mt19937_64(seeds)() << ' ' << minstd_rand(seeds)() << '\n';

    show_limits<bool>();
    show_limits<char>();
    show_limits<unsigned short>();
    show_limits<int>();
    show_limits<unsigned long long>();
    show_limits<float>();
    show_limits<double>();
    cout << numeric_limits<double>::infinity() << ' ' << numeric_limits<float>::epsilon() << '\n';

    auto span = 2min + 5s + milliseconds(750);
    duration<double> in_seconds = span;
    cout << span.count() << ' ' << in_seconds.count() << ' ' << duration_cast<minutes>(span).count()
         << ' ' << round<seconds>(span).count() << ' ' << (span % 1min).count() << ' '
         << (span > 2min) << ' ' << (3 * 1.5s / 2).count() << ' ' << span / 1s << '\n';
    auto start = steady_clock::now();
    cout << duration<double, milli>(start + 1s - start).count() << ' '
         << system_clock::to_time_t(system_clock::from_time_t(86400) + 2h) << '\n';

    bitset<70> bits(0b1011);
    bits[68] = bits[0];
    cout << (bits << 1 | bits >> 66) << ' ' << bits.count() << (~bits).count() << '\n';
    cout << bitset<8>("1100").flip(0).to_ulong() << ' ' << bitset<4>(255).all() << '\n';

    vector<int> numbers(5);
    iota(numbers.begin(), numbers.end(), 1);
    partial_sum(numbers.begin(), numbers.end(), numbers.begin(), multiplies<int>());
    cout << inner_product(numbers.begin(), numbers.end(), numbers.begin(), 0) << ' ' << gcd(12, 18)
         << ' ' << lcm(4, 6) << ' ' << max({3, 9, 2}) << ' ' << clamp(15, 0, 10) << '\n';
    cout << to_string(-7) << to_string(2.5f) << ' ' << stoi("ff", nullptr, 16) << ' '
         << stod("1e3x") << ' ' << stoull("18446744073709551615") << '\n';
    for (const char *text : {"x", "99999999999"}) {
        try {
            stoi(text);
        } catch (const logic_error &error) {
            cout << error.what() << '\n';
        }
    }
}
