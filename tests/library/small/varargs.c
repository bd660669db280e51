#include <stdio.h>
#include <varargs.h>

long sum(count, va_alist) int count;
va_dcl {
    va_list list;
    long total = 0;
    va_start(list);
    while (count--) total += va_arg(list, long);
    va_end(list);
    return total;
}

int main(void) {
    printf("%ld\n", sum(3, 1L, 20L, 70000L));
    return 0;
}
