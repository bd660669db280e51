#include <bios.h>
#include <dos.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

void show(void) {
    time_t now = time(NULL);
    printf("%s", ctime(&now));
}

int main(void) {
    struct time at = {59, 23, 0, 58};
    struct date day = {1999, 31, 12};
    struct dosdate_t none = {30, 2, 2000};
    time_t later = 1000000000L;
    setdate(&day);
    settime(&at);
    show();
    delay(3000);
    show();
    printf("%d\n", _dos_setdate(&none) != 0);
    biostime(1, 1000L);
    gettime(&at);
    printf("%ld %d:%d:%d\n", biostime(0, 0L), at.ti_hour, at.ti_min, at.ti_sec);
    stime(&later);
    show();
    putenv("TZ=JST-9");
    tzset();
    printf("%ld %s %s %s ", timezone, tzname[0], getenv("TZ"), getenv("COMSPEC"));
    show();
    return 0;
}
