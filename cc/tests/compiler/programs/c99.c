#define SUM(first, ...) sum((int[]){ first, __VA_ARGS__, 0 })
struct cell { int x, y; union { char letter; long long big; }; };

static inline int sum(const int *restrict values) {
    int total = 0;
    for (int i = 0; values[i]; i++) total += values[i];
    return total;
}

int last(int rows, int columns, int cells[rows][columns]) { return cells[rows - 1][columns - 1]; }

int corner(int rows, int columns) {
    int cells[rows][columns];
    for (int y = 0; y < rows; y++)
        for (int x = 0; x < columns; x++) cells[y][x] = 10 * y + x;
    return last(rows, columns, cells) + (int)(sizeof cells / sizeof cells[0]) * 100;
}

int main(void) {
    CHECK(SUM(1, 2, 3) == 6 && corner(3, 5) == 324);
    struct cell cell = { .y = 2, .big = 1LL << 40 }, cells[] = { [2] = { 7 }, [0].y = 1 };
    CHECK(cell.x == 0 && cell.big >> 38 == 4 && sizeof cells / sizeof cell == 3 && cells[2].x + cells[0].y == 8);
    bool is_set = 256;
    unsigned long long most = -1;
    CHECK(is_set == true && most > 1 && most / 2 == 0x7FFFFFFFFFFFFFFF && L"wide"[3] == 'e');
    for (int round = 0; round < 1000; round++) {
        char large[100000 + round];
        large[0] = 1;
    }
    return 0;
}
