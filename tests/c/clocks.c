/* Every clock is the console's, and one that is only watched still moves. */
#include <dos.h>
#include <time.h>

int main(void)
{
    struct time now;
    time_t began = time(NULL);

    delay(2500);
    gettime(&now);
    printf("%ld %ld %d.%d\n", (long)began, (long)clock(), now.ti_sec, now.ti_hund);
    while (biostime(0, 0) < 91)
        ;
    sleep(1);
    printf("%ld\n", (long)(time(NULL) - began));
    randomize();
    printf("%d\n", random(1000));
}
