// Where standard C++ parts from Turbo C++ over objects.
struct Part {
    int made;
    Part() : made(0) {}
    Part(int) : made(5) {}
    Part(Part &) : made(1) {}
    Part(const Part &) : made(2) {}
    void operator=(Part &) { made = 3; }
    void operator=(const Part &) { made = 4; }
    int asked() { return 1; }
    int asked() const { return 2; }
};
struct Old {
    Old() {}
    Old(Old &) {}
};
struct Whole : Part { Part one, many[2]; };
struct Inner { Old old; };
struct Mixed { Part part; Inner inner; };

const Part constant() { Part local(1); return local; }
Part plain() { return Part(); }

struct Flag {
    int value;
    Flag(int given) : value(given) {}
    explicit operator bool() const { return value > 1; }
    explicit operator long() const { return 7; }
};
struct Both : Flag {
    Both() : Flag(0) {}
    operator int() const { return 9; }
};
struct Wrapped { Wrapped(const Flag &) {} };
int taken(bool) { return 1; }
int taken(Wrapped) { return 2; }

template <class T> struct Box { T held; };
template <class T, class U> struct Pair { T first; U second; };

int main() {
    Whole first;
    Whole second(first);
    CHECK(second.made == 2 && second.one.made == 2 && second.many[1].made == 2);
    second = first;
    CHECK(second.made == 4 && second.one.made == 4 && second.many[1].made == 4);
    Mixed mixed;
    Mixed copy(mixed);
    CHECK(copy.part.made == 1);

    CHECK(constant().asked() == 2 && plain().asked() == 1);
    Part kept = constant();
    CHECK(kept.made == 5 && kept.asked() == 1);

    Flag on(2), off(1);
    bool direct(on);
    CHECK(direct && on && !off && (off ? 1 : 2) == 2);
    CHECK(long(on) == 7 && (long)on == 7 && static_cast<bool>(on));
    CHECK(taken(on) == 2);
    Both both;
    bool implicit = both;
    CHECK(implicit && !both);

    int x = 1;
    {
        Part(x);
        CHECK(x.made == 0);
    }
    {
        int(x) = 3;
        CHECK(x == 3);
    }
    CHECK(x == 1 && Part(x).made == 5);

    Box<Box<Box<int>>> deep;
    Pair<Box<Box<char>>, int> pair;
    deep.held.held.held = pair.second = 6;
    CHECK(static_cast<Box<Box<int>>>(deep.held).held.held == 6);

    // A path such as C:\
    x = 2;
    CHECK(x == 1);
}
