// What Turbo C++ 3.0 accepted, in a program with no streams.
enum side { LEFT, RIGHT };
int i = 9, step = 1;

struct note {
    char text[2];
    void start() { text[0] = 'n'; text[1] = 0; }
} memo;

void walk(step) { if (step == 2) printf("walk "); }

void main()
{
    clrscr();
    for (int i = 0; i < 5; i++)
        if (i == 3) break;
    printf("%d %d ", i, ::i);
    walk(2);

    side facing = LEFT;
    facing++;
    long float half = 0.5;
    int *cells = new int[4];
    delete [4] cells;
    memo.start();
    printf("%d %.1f %d %s C:\users\x", facing, half, abs(strlen("ab") - 5), memo.text);
    switch (facing) {
    case LEFT: break;
    default:
    }
}
