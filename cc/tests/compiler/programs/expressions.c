#define JOIN(a, b) a##b
#define TEXT(a) #a
struct point { int x, y; };
struct flags { unsigned low : 3; int signed_part : 4; unsigned high : 9; };
union bytes { unsigned short word; unsigned char half[2]; };
struct point origin = { 1, 2 }, corners[] = { { 3, 4 }, 5, 6 }, *last = corners + 1;
char name[] = "snake", *names[] = { "a", "bc" };
int grid[3][4], (*row)[4] = grid;

struct point moved(struct point p, int by) { p.x += by; return p; }
int twice(int n) { return 2 * n; }
int old(c, f) char c; float f; { return c + (int)f; }
long total(int count, ...) { long *next = (long *)..., sum = 0; while (count--) sum += *next++; return sum; }

int main(void) {
    int i = 7, *p = &i, (*function)(int) = twice, JOIN(x, y) = 3;
    unsigned u = 1;
    float third = 1 / 3.0;
    long double wide = 0.5;
    struct flags flags;
    union bytes bytes;
    struct point a, b;

    CHECK(-7 / 2 == -3 && -7 % 2 == -1 && -8 >> 1 == -4 && (i ^ 2) == 5 && ~i == -8);
    CHECK(u - 2 > 0 && (unsigned char)300 == 44 && (char)200 == -56 && '\101' == 'A');
    CHECK(third != 1 / 3.0 && (int)(third * 30) == 10 && wide * 4 == 2 && (int)-2.9 == -2);
    CHECK((i++, i) == 8 && (*p)-- == 8 && (i <<= 2) == 28 && (i %= 5) == 3 && xy == 3);
    CHECK((i > 5 ? 1.5 : 2) == 2 && !(i && 0) && (0 || p) == 1);
    CHECK(sizeof name == 6 && names[1][1] == 'c' && 2[name] == 'a' && TEXT(a + b)[2] == '+');
    CHECK(last->y == 6 && last - corners == 1 && sizeof corners == 2 * sizeof origin);
    row[2][1] = 9;
    CHECK(grid[2][1] == 9 && *(*(grid + 2) + 1) == 9 && &grid[1][0] - &grid[0][0] == 4);
    a = b = moved(origin, 10);
    CHECK(a.x == 11 && b.y == 2 && origin.x == 1 && moved(i ? a : origin, 1).x == 12);
    flags.low = 9, flags.signed_part = -3, flags.high = 300;
    flags.low += 2;
    CHECK(flags.low == 3 && flags.signed_part == -3 && flags.high == 300);
    bytes.word = 0x1234;
    CHECK(bytes.half[0] == 0x34 && (*function)(4) == 8 && old(321, 2.5) == 67);
    CHECK(total(3, 1L, 70000L, -2L) == 69999);
    return 0;
}
