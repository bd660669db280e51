/* A game that moves in the handler of SIGALRM, while it waits for a key. */
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/time.h>
#include <unistd.h>

volatile sig_atomic_t ticks;
void tick(int number) { ticks++; }

int main(void) {
    struct itimerval timer = {{0, 100000}, {0, 100000}};
    struct sigaction action;
    memset(&action, 0, sizeof action);
    action.sa_handler = tick;
    sigemptyset(&action.sa_mask);
    sigaction(SIGALRM, &action, NULL);
    setitimer(ITIMER_REAL, &timer, NULL);
    getchar();
    printf("%d ", ticks);
    while (ticks < 5) {}
    pause();
    printf("%d ", ticks);
    alarm(3);
    sleep(1);
    printf("%u %d\n", alarm(0), ticks);
}
