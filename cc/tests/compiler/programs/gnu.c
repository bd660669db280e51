/* What C11 and gcc add, in the 32-bit models. */
#define KIND(value) _Generic(value, int: 1, char *: 2, const char *: 3, double: 4, default: 0)
#define LARGER(a, b) ({ __typeof__(a) x = (a), y = (b); if (y > x) x = y; x; })
#define OFFSET(type, member) __builtin_offsetof(type, member)

struct point { int x, y; };
struct point *origin = &(struct point){ 3, 4 }, copy = (struct point){ 5, 6 };
struct path { struct point *to; int *steps; } *way = &(struct path){ &(struct point){ 7, 8 }, (int[]){ 1, 2 } };
union either { int whole; char first; } chosen = { .whole = 0x1234, .first = 1 };
struct { int count, list[]; } grown = { 2, { 7, 8 } }, unbraced = { 1, 9 };
static int open[];
static int open[3] = { [0 ... 2] = 9 };

struct after { char mark[2]; int size; } __attribute__((packed));
typedef struct __attribute__((__packed__, unused)) { char mark; long long size; } before;
struct member { char mark; int size __attribute__((packed, aligned(2))); };
struct wide { char mark; _Alignas(8) char next; } __attribute__((aligned(2 * sizeof(double))));
enum __attribute__((packed)) narrow { LOW, HIGH = 200 };
char gap, page __attribute__((aligned(256)));
#pragma pack(push, 1)
#pragma pack(push, inner, 2)
struct two { char mark; int size; };
#pragma pack(pop, inner)
struct one { char mark; int size; };
_Pragma("pack(pop)")
struct four { char mark; int size; int list[4]; };
_Static_assert(OFFSET(struct four, list[2]) == 16, "an index in offsetof is a constant");

enum later;
enum later last(void);
enum later { FIRST, SECOND, THIRD, LAST };
enum later last(void) { return LAST; }
enum large { ALL = 0xFFFFFFFF, BEYOND = 1LL << 40 };
struct flags { enum later order : 2; unsigned count : 3; };

#define DEPTH 1
#pragma push_macro("DEPTH")
#undef DEPTH
#define DEPTH 2
int inner_depth = DEPTH;
#pragma pop_macro("DEPTH")
#define HAS_DEPTH defined(DEPTH)
#if !HAS_DEPTH || !__has_include(<conio.h>) || __has_include(<none.h>) || true || (1 ? -1 : 0u) < 0
#error a condition is wrong
#elifndef DEPTH
#error a condition is wrong
#endif

int started, cleaned;
__attribute__((constructor)) static void second(void) { started = 10 * started + 2; }
void __attribute__((constructor(101))) first(void) { started = 10 * started + 1; }
void clean(int *value) { cleaned = *value; }
int sum(int values[restrict 2], int count, int more[const *]);
int sum(int values[restrict static 2], int count, int more[count]) { return values[1] + more[0]; }
int pascal(int row) { return row + 1; }
int misalignment(struct after unused, int depth) {
    char held __attribute__((aligned(16))), varying[depth + 1];
    return (unsigned long)&held % 16 + (depth ? misalignment(unused, misalignment(unused, depth - 1)) : 0);
}
struct shadowed;
int local_size(void) { struct shadowed { char three[3]; } it; return sizeof it; }
struct shadowed { int one; };

int main(void) {
    const char *text = "a";
    CHECK(KIND(1) == 1 && KIND("a") == 2 && KIND(text) == 3 && KIND(1.0) == 4 && KIND(1u) == 0);
    CHECK(origin->x == 3 && origin->y == 4 && copy.y == 6 && way->to->y == 8 && way->steps[1] == 2);
    CHECK(chosen.whole == 1 && open[2] == 9 && (sizeof (int[]){ 1, 2, 3 }) == 12);
    CHECK(grown.list[1] == 8 && unbraced.count == 1 && unbraced.list[0] == 9);
    struct point again[1] = { [0] = { 1, 2 }, [0] = { 3 } };
    CHECK(again[0].x == 3 && again[0].y == 0);

    CHECK(sizeof(struct after) == 6 && sizeof(before) == 9 && sizeof(struct member) == 6);
    CHECK(sizeof(struct wide) == 16 && OFFSET(struct wide, next) == 8 && _Alignof(struct wide) == 16);
    CHECK(sizeof(enum narrow) == 1 && (unsigned long)&page % 256 == 0);
    struct after after = { 0 };
    CHECK(misalignment(after, 3) == 0 && __alignof__(page) == 256);
    CHECK(sizeof(struct two) == 6 && sizeof(struct one) == 5 && sizeof(struct four) == 24);
    CHECK(started == 12 && DEPTH == 1 && inner_depth == 2 && __COUNTER__ == __COUNTER__ - 1);
    { int held __attribute__((cleanup(clean))) = 5; }
    CHECK(cleaned == 5 && __SIZEOF_POINTER__ == sizeof(void *) && __SIZEOF_LONG__ == sizeof(long));

    struct flags flags = { last(), 6 };
    CHECK(flags.order == 3 && ALL > 0 && BEYOND >> 38 == 4 && sizeof(enum large) == 8);
    CHECK((flags.count /= -2) == 5 && ++flags.count - 9 < 0 && (unsigned)flags.count - 9 > 0);

    int count = 2, cells[] = { 1, 2, 3, 4 };
    typedef int row[count];
    CHECK(sizeof(int[count + 1]) == 12 && ((int (*)[count])cells)[1][0] == 3);
    count = 5;
    CHECK(sizeof(row) == 8 && LARGER(count++, 3) == 5 && count == 6);
    switch (count) { case 0 ... 4: count = 0; break; case 5 ... 9: count = 1; }
    CHECK(count == 1 && sum(cells, 1, cells) == 3 && pascal(1) == 2 && local_size() == 3);
    return 0;
}
