/* Slips that did no harm under Turbo C. */
void show(struct point *where);
struct point { int x; };
void show(struct point *where) { printf("%d ", where->x); }

overrun()
{
    int i, cells[12], exact[3];
    char score[1], after[] = "kept";
    for (i = 0; i <= 16; i++)
        cells[i] = 0;
    sprintf(score, "%d", 12345);
    printf("%s %s %d", score, after, (int)(sizeof exact / sizeof *exact));
}

main()
{
    struct point origin = {4};
    show(&origin);
    overrun();
    nosound(440);

    _wscroll = 0;
    window(1, 2, 4, 3);
    cputs("ab\r\n1234");
    putch('5');
}
