// Each line shows what is built (+) and destroyed (-), and what is caught. g++ prints the same.
#include <exception>
#include <iostream>
#include <new>
using namespace std;

int fuse;
struct Part {
    char name;
    Part(char name = 'd') : name(name) {
        if (name == '!' || --fuse == 0) throw name;
        cout << '+' << name;
    }
    Part(const Part &other) : Part(char(other.name - 32)) {}
    ~Part() { cout << '-' << name; }
};

struct Shared : virtual Part { Shared() : Part('s') {} };
struct Whole : Shared {
    Part first, last;
    Whole(char name) : Part('v'), first('f'), last(name) {}
    Whole() : Whole('l') { throw 'W'; }
    ~Whole() { cout << "~"; }
};
struct Guarded {
    Part part;
    Guarded() try : part('g') { throw 'G'; } catch (char) { cout << '?'; }
};
struct Pooled : Part {
    Pooled() : Part('!') {}
    static void *operator new(size_t size) { return cout << "new", malloc(size); }
    static void operator delete(void *block) { cout << "delete", free(block); }
};
struct Pair { Part a; int between; Part b; };
struct Loud { ~Loud() noexcept(false) { throw 'L'; } };

int three(Part, Part, Part) { return 3; }
Part named() {
    Part result('n');
    if (fuse < 0) throw 'N';
    return result;
}
int half(int n) { return n % 2 ? throw 'h' : n / 2; }

void attempt(int number) {
    switch (number) {
    case 0: { Part a('a'); { Part b('b'); } Part c('c'); throw 'x'; }
    case 1: { Whole whole('!'); }
    case 2: { Whole whole; }
    case 3: { Guarded guarded; }
    case 4: new Pooled;
    case 5: { fuse = 3; Part all[4]; }
    case 6: fuse = 3; new Part[4];
    case 7: { Pair pairs[] = {{'a', 1, 'b'}, {'c', 2, '!'}}; }
    case 8: three(Part('a'), Part('!'), Part('c'));
    case 9: named();
    case 10: { Part all[2] = {'a', 'b'}; fuse = 2; struct Two { Part all[2]; } two = {{all[0], all[1]}}; }
    case 11: { Part before('b'); Loud loud; Part after('a'); break; }
    case 12: printf("%d %d", half(3), half(4));
    case 13: { static Part once(fuse < -5 ? 'o' : '!'); }
    }
}

struct Left { int left = 1; virtual ~Left() {} };
struct Failure : Left, exception {
    const char *what() const noexcept override { return "failure"; }
};

void relay() {
    try {
        throw Part('t');
    } catch (Part &part) {
        try { throw 1; } catch (int) { part.name = 'u'; }
        throw;
    }
}

int leaves(int how) {
    for (int i = 0; i < 2; i++) {
        try { throw Part('e'); } catch (const Part &) {
            if (how == 0) continue;
            if (how == 1) break;
            if (how == 2) goto out;
            return 7;
        }
    }
out:
    return 0;
}

int main() {
    for (int number = 0; number < 14; number++) {
        fuse = -1;
        try { attempt(number); } catch (char name) { cout << " caught " << name << '\n'; }
    }
    fuse = -9;
    attempt(13);
    try { relay(); } catch (Part copy) { cout << ' ' << copy.name << ' '; }
    for (int how = 0; how < 4; how++) cout << leaves(how);
    cout << '\n';

    try { throw Failure(); } catch (int) {} catch (const exception &error) { cout << error.what(); }
    Failure failure;
    try { throw &failure; } catch (exception *error) { cout << (error == &failure); }
    try { throw "text"; } catch (char *) { cout << "no"; } catch (const char *text) { cout << text; }
    try { throw 1.5f; } catch (double) { cout << "no"; } catch (...) { cout << "any\n"; }

    volatile size_t huge = (size_t)-1 / 4;
    try { cout << (void *)new char[huge]; } catch (bad_alloc &error) { cout << error.what(); }
    cout << (new (nothrow) char[huge] == nullptr) << '\n';

    try { int count = -1; cout << new long[count]; } catch (bad_alloc &error) { cout << error.what(); }
    try { throw nullptr; } catch (Part *part) { cout << !part; }
    try { Part a('a'), b('b'); fuse = 2; [a, b] {}(); } catch (char) { cout << '\n'; }

    exception_ptr kept;
    try { throw 42; } catch (...) { kept = current_exception(); }
    try { rethrow_exception(kept); } catch (int number) { cout << number << uncaught_exceptions(); }
    long sum = 0;
    for (int i = 0; i < 20000; i++) try { sum += printf("%.0d", half(i % 2)); } catch (char) { sum++; }
    cout << ' ' << sum << ' ';
}
