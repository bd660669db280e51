long story;
void note(int digit) { story = story * 10 + digit; }
int told(long expected) { long was = story; story = 0; return was == expected; }

struct Noisy {
    int id;
    Noisy(int n = 1) : id(n) { note(id); }
    Noisy(const Noisy &other) : id(other.id + 1) { note(id); }
    ~Noisy() { note(9); }
};
struct Pair { Noisy both[2]; };
int takes(Noisy copy) { return copy.id; }

class Shape {
protected:
    int size;
public:
    static int count;
    Shape(int n) : size(n) { count++; }
    virtual ~Shape() { count--; }
    virtual int area() const = 0;
    int doubled() { return 2 * area(); }
};
int Shape::count;
struct Named { char letter; Named() : letter('n') {} virtual char name() { return letter; } virtual ~Named() {} };
struct Square : Named, Shape {
    Square(int side) : Shape(side) {}
    int area() const { return size * size; }
    char name() { return 's'; }
};

struct Top { int value; Top(int n) : value(n) {} virtual int which() { return 0; } };
struct Left : virtual Top { Left() : Top(1) {} int which() { return 1; } };
struct Right : virtual Top { Right() : Top(2) {} };
struct Bottom : Left, Right { Bottom() : Top(3) {} };

class Money {
    long cents;
public:
    Money(long n = 0) : cents(n) {}
    friend Money operator+(Money a, const Money &b) { return a.cents + b.cents; }
    Money &operator++() { cents++; return *this; }
    long &operator[](int) { return cents; }
};

struct Outer { struct Inner; };
struct Outer::Inner { int n; };

int pick(int) { return 1; }
int pick(double) { return 2; }
int pick(const char *, int extra = 3) { return extra; }

int main() {
    { Noisy a(2); CHECK(takes(a) == 3); }
    CHECK(told(2399));
    { Pair first; Pair second = first; }
    CHECK(told(11229999));
    for (int i = 0; i < 2; i++) { Noisy skipped(4); if (i == 0) continue; goto out; }
out:
    CHECK(told(4949));
    delete[] new Noisy[2];
    CHECK(told(1199));

    Square *square = new Square(3);
    Shape *shape = square;
    CHECK(shape->doubled() == 18 && (Square *)shape == square && Shape::count == 1);
    char (Named::*method)() = &Named::name;
    char Named::*field = &Named::letter;
    CHECK((square->*method)() == 's' && square->*field == 'n');
    delete shape;
    CHECK(Shape::count == 0);

    Bottom bottom;
    Right &right = bottom;
    CHECK(right.value == 3 && right.which() == 1);

    Outer::Inner inner;
    inner.~Inner();
    Money money = 5;
    money = 1 + ++money;
    CHECK(money[0] == 7 && pick('a') == 1 && pick(1.0f) == 2 && pick("") == 3);
    return 0;
}
