/* Empty loops on the keyboard end when the key comes, and a `do` loop keeps its body. */
int main(void)
{
    int turns = 0;

    while (!kbhit());
    printf("%c", getch());
    while (bioskey(1) == 0) {}
    printf("%c", getch());
    do {
        turns++;
        delay(100);
    } while (!kbhit());
    printf(" %d", turns);
}
