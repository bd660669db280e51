#include <dos.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>

int presses, zero;

void on_signal(int number) { printf("signal %d\n", number); }

int on_break(void) {
    printf("break\n");
    return ++presses < 2;
}

void on_division(int number) {
    printf("signal %d\n", number);
    ctrlbrk(on_break);
    for (;;) printf("");
}

int main(void) {
    signal(SIGINT, on_signal);
    sleep(1);
    printf("%d\n", signal(SIGINT, SIG_DFL) == SIG_DFL);
    signal(SIGFPE, on_division);
    return 1 / zero;
}
