#include <stdio.h>
#include <time.h>

int main(void)
{
    char name[20];

    scanf("%19s", name);
    printf("%s at %ld", name, (long) time(NULL));
    return 0;
}
