/* Slips that did no harm under Turbo C. */
void show(struct point *where);
struct point { int x; };
void show(struct point *where) { printf("%d ", where->x); }

main()
{
    struct point origin = {4};
    show(&origin);
    nosound(440);

    _wscroll = 0;
    window(1, 2, 4, 3);
    cputs("ab\r\n1234");
    putch('5');
}
