int kind(long n) {
    int seen = 0;
    switch (n) {
    case -70000L: return 1;
    case 1: seen++;
    case 2: seen++; break;
    default: seen = 9; break;
    case 3: case 4: case 5: case 70000L: return 5;
    }
    return seen;
}

int tally;
void count_some(int n) {
    switch (n) {
    case 1: tally += 1; break;
    case 2: break;
    case 3: tally += 3; break;
    case 5: return;
    }
}

int copies(int count) {
    int done = 0, rounds = (count + 2) / 3;
    switch (count % 3) {
    case 0: do { done += 10;
    case 2: done += 10;
    case 1: done += 10;
        } while (--rounds > 0);
    }
    return done;
}

int next(void) { static int n = 4; return n++; }
long factorial(int n) { return n < 2 ? 1 : n * factorial(n - 1); }

long place[8];
void dive(int depth) { if (depth == 0) __longjmp(place, 3); dive(depth - 1); }

int main(void) {
    int i, sum = 0;
    unsigned char wraps = 250;
    for (i = 0; i < 10; i++) {
        if (i == 2) continue;
        if (i == 6) break;
        sum += i;
    }
    CHECK(sum == 13 && i == 6);
    for (i = 0; i < 7; i++) count_some(i);
    CHECK(tally == 4);
    while (wraps != 4) wraps++, sum++;
    CHECK(sum == 23);
again:
    if (--i > 0) goto again;
    CHECK(i == 0 && kind(-70000L) == 1 && kind(1) == 2 && kind(2) == 1 && kind(8) == 9 && kind(70000L) == 5);
    CHECK(copies(7) == 70 && factorial(12) == 479001600L);
    next();
    CHECK(next() == 5);
    i = __setjmp(place);
    if (i == 0) dive(20);
    CHECK(i == 3);
    return 0;
}
