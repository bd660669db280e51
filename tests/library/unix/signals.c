#include <setjmp.h>
#include <signal.h>
#include <stdio.h>

jmp_buf back;
int zero, *nowhere;

void recover(int number) { longjmp(back, number); }

int main(void) {
    static int tries;
    int number = setjmp(back);
    signal(SIGSEGV, recover);
    if (number == 0) signal(SIGFPE, recover);
    printf("%d ", number);
    if (++tries <= 2) return 1 / zero;
    return tries == 3 ? *nowhere : 0;
}
