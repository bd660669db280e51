// Rvalue references, moves, and when objects are made and destroyed.
char events[200];
int length;
void note(char event) { events[length++] = event; }

// Whether these are the events since the last call.
bool were(const char *expected) {
    int index = 0;
    while (index < length && events[index] == expected[index]) index++;
    bool same = index == length && !expected[index];
    length = 0;
    return same;
}

struct Noisy {
    int value = 1;
    Noisy() { note('+'); }
    Noisy(const Noisy &) { note('c'); }
    Noisy(Noisy &&) noexcept { note('m'); }
    Noisy &operator=(const Noisy &) { note('C'); return *this; }
    Noisy &operator=(Noisy &&) { note('M'); return *this; }
    ~Noisy() { note('-'); }
    int side() & { return 1; }
    int side() && { return 2; }
};
struct Holder { Noisy all[2]; };
struct Old { Noisy part; ~Old() {} };
struct Only {
    Noisy part;
    Only() = default;
    Only(const Only &) = delete;
    Only(Only &&) = default;
};

Noisy &&moved(Noisy &object) { return static_cast<Noisy &&>(object); }
int which(Noisy &) { return 1; }
int which(const Noisy &) { return 2; }
int which(Noisy &&) { return 3; }
int which(const int &) { return 4; }
int which(int &&) { return 5; }
int take(Noisy) { note('t'); return 0; }
Noisy pass(Noisy object) { return object; }
Noisy either(bool first) { Noisy a, b; if (first) return a; return b; }
Noisy from(const Noisy &) { return {}; }

int main() {
    Noisy a;
    const Noisy &fixed = a;
    int n = 0;
    CHECK(which(a) == 1 && which(fixed) == 2 && which(moved(a)) == 3 && which(Noisy()) == 3);
    CHECK(which(n) == 4 && which(n + 1) == 5 && which(moved(a).value) == 5 && which('a') == 5);
    CHECK(a.side() == 1 && Noisy().side() == 2);
    were("");
    { Noisy b = moved(a); b = a; b = Noisy(); }
    CHECK(were("mC+M--"));
    take(a), note('e');
    CHECK(were("cte-"));
    pass(Noisy());
    CHECK(were("+m--"));
    either(true);
    CHECK(were("++m---"));
    { Holder h; Holder g = static_cast<Holder &&>(h); g = static_cast<Holder &&>(h); }
    CHECK(were("++mmMM----"));
    { Old o; Old p = static_cast<Old &&>(o); }
    CHECK(were("+c--"));
    { Only o; auto f = [own = static_cast<Only &&>(o)] { return own.part.value; }; n = f(); }
    CHECK(were("+m--") && n == 1);
    { Noisy &&kept = from(Noisy()); note('e'); n = which(kept); }
    CHECK(were("++-e-") && n == 1);
    { struct View { const Noisy &seen; } view{Noisy()}; note('e'); }
    CHECK(were("+e-"));
    CHECK(noexcept(n + 1) && !noexcept(which(n)));
}
