// Which function a call gets, by the rules of standard C++.
template <class T> struct Box { T held; };
template <class T> int shape(T) { return 1; }
template <class T> int shape(T *) { return 2; }
template <class T> int shape(const T *) { return 3; }
template <class T> int shape(const Box<T> &) { return 4; }
template <class T> int shape(const Box<T *> &) { return 5; }
template <class T, class U> int pair(T, U) { return 1; }
template <class T> int pair(T, T) { return 2; }
template <class T> int bound(T &) { return 1; }
template <class T> int bound(const T &) { return 2; }
template <class T> int own(T) { return 1; }
template <> int own<char>(char) { return 2; }
int own(int) { return 3; }
int own(const char *) { return 4; }
int text(char *) { return 1; }
int text(const char *) { return 2; }
int text(long) { return 3; }
int place(int &) { return 1; }
int place(double) { return 2; }

int early(double) { return 1; }
struct Base {
    int asks(int given = early(1)) { return 10 * early(1) + given; }
    int takes(int) { return 1; }
    operator int() const { return 1; }
    operator int() { return 2; }
};
int early(int) { return 2; }
struct Other { int number; };
struct Heir : Other, Base {
    int takes(double) { return 2; }
    using Base::takes;
};

int copies, ends;
struct Counted {
    int number;
    Counted() : number(1) { }
    Counted(const Counted &other) : number(other.number) { copies++; }
    ~Counted() { ends++; }
};
Counted named(int number) { Counted made; if (number == 0) return made; made.number = number; return made; }
struct Pooled {
    static int arrays;
    void *operator new[](__SIZE_TYPE__) { arrays++; return &copies; }
    void operator delete[](void *) { arrays += 10; }
};
int Pooled::arrays;
Pooled pooled() { Pooled::arrays += 100; return Pooled(); }
struct Defaults { int first; int second = 5; };

int main() {
    int number = 1, *pointer = &number;
    const int fixed = 2;
    char letters[2] = "a";
    CHECK(shape(number) == 1 && shape(pointer) == 2 && shape(&fixed) == 3 && shape("a") == 3);
    CHECK(shape(Box<int>()) == 4 && shape(Box<int *>()) == 5 && pair(1, 'a') == 1 && pair(1, 1) == 2);
    CHECK(bound(number) == 1 && bound(fixed) == 2 && bound(3) == 2 && bound("a") > 0);
    int (*chosen)(int *) = shape, (*plain)(int) = own;
    CHECK(chosen(0) == 2 && plain(0) == 3);
    CHECK(own(1) == 3 && own<>(1) == 1 && own('a') == 2 && own<char>(1) == 2 && own<long>('a') == 1);
    CHECK(own(letters) == 1 && own("a") == 4 && text(letters) == 1 && text("a") == 2);
    CHECK(place(number) == 1 && place(5) == 2 && place(+number) == 2 && place((int)number) == 2);

    Heir heir;
    const Base &base = heir;
    CHECK(heir.asks() == 11 && heir.takes(1) == 1 && heir.takes(1.0) == 2 && (int)base == 1 && (int)heir == 2);
    CHECK((void *)reinterpret_cast<Box<int> *>(&heir) == &heir && static_cast<const double &>(number) == 1.0);
    Other other;
    (number ? heir : other).number = 6;
    CHECK(heir.number == 6);
    { Counted result = named(7); CHECK(result.number == 7 && copies == 0 && ends == 0); }
    delete[] new Pooled[2];
    CHECK(pooled().arrays == 111);
    Defaults defaults = { 1 };
    CHECK(ends == 1 && defaults.second == 5);
    return 0;
}
