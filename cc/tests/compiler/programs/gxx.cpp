// What g++ does, and Visual C++ does not.
int which() { return 1; }
template <class T> struct Base { int which() { return 2; } };
struct Plain { int which() { return 3; } };
template <class T> struct Derived : Base<T> {
    int bare() { return which(); }
    int own() { return this->which(); }
};
template <class T> struct Fixed : Plain { int bare() { return which(); } };

struct Tag {};
int late(double) { return 1; }
template <class T> int call(T value) { return late(value); }
int late(int) { return 2; }
int late(Tag) { return 3; }
template <class T> int depth(T) { return 0; }
template <class T> int depth(T *pointer) { return 1 + depth(*pointer); }

struct Point {
    int x, y;
    int sum() { return x + y; }
};
int apply(Point point, int (Point::*method)(), int Point::*field, int more) {
    return (point.*method)() + point.*field + more;
}

int main() {
    CHECK(Derived<int>().bare() == 1 && Derived<int>().own() == 2 && Fixed<int>().bare() == 3);
    CHECK(call(1) == 1 && call(Tag()) == 3);
    int n = 0, *p = &n;
    CHECK(depth(&p) == 2);

    int (Point::*methods[2])() = {0, &Point::sum};
    int Point::*field = &Point::y;
    int (*through)(Point, int (Point::*)(), int Point::*, int) = apply;
    Point point = {1, 2};
    CHECK(sizeof methods == 32 && sizeof field == 8);
    CHECK(apply(point, methods[1], field, 10) == 15 && through(point, methods[1], field, 10) == 15);
}
