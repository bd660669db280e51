// What Turbo C++ 3.0 did with programs that the standard refuses or leaves open.
struct Counter {
    int n;
    Counter() { n = 1; }
    Counter &add() { n++; return *this; }
};
Counter &forgets_reference(Counter &counter) { counter.add(); }
int forgets_base(int n) { if (n > 1) return n * forgets_base(n - 1); }
int forgets_result(int n) { int twice = n * 2; }

template <class T> struct show { T show() { return 3; } };

struct Part {
    int made;
    Part(int = 0) { made = 0; }
    Part(Part &) { made = 1; }
    Part(const Part &) { made = 2; }
    int asked() { return 1; }
    int asked() const { return 2; }
};
struct Whole { Part part; };
const Part constant() { return Part(); }

void main() {
    show<int> shown;
    CHECK(shown.show() == 3);
    char large[20];
    int near_top[2];
    char small[10];
    CHECK((char *)near_top - small == 10 && large + 20 < small);

    Counter counter;
    CHECK(forgets_reference(counter).n == 2 && forgets_base(4) == 24 && forgets_result(3) == 6);
    counter.Counter::Counter();
    CHECK(counter.n == 1);

    int a = 10, b = 3, m = 0, n = 0;
    a > b ? m = a : n = b;
    CHECK(m == 3 && n == 0);
    a = 0x4142;
    (char)a = 'x';
    near_top[1] = 8;
    CHECK(a == 0x4178 && near_top[1.5f] == 8);

    int far *screen = (int far *)0xB8000000L, far *second = screen + 1;
    asm { mov ax, b; shl ax, 1; add ax, 0Ah; mov n, ax }
    CHECK(n == 16 && (long)second == 0xB8000002L);

    asm {
        xor ax, ax
        je over:
        mov n, 2
    }
over:
    CHECK(n == 16);

    struct { char c; } huge *q, far * far *r;
    CHECK(sizeof q == 4 && sizeof r == 4 && sizeof *r == 4);

    Part part;
    Whole whole;
    Whole copy(whole);
    CHECK(copy.part.made == 1 && constant().asked() == 1);
    {
        Part(n);
        CHECK(n == 16);
    }
    // A path such as C:\
    n = 2;
    CHECK(n == 2);
}
