/* Sorts six numbers. It should print 1 2 3 5 8 9. */
#include <stdio.h>
#include <dos.h>

void sort(int a[], int n)
{
    int i, j, t;

    for (i = 0; i < n - 1; i++)
        for (j = 0; j < n - 2 - i; j++)
            if (a[j] > a[j + 1]) {
                t = a[j];
                a[j] = a[j + 1];
                a[j + 1] = t;
            }
}

void main()
{
    int numbers[6] = { 5, 9, 1, 8, 2, 3 };
    int k;

    sort(numbers, 6);
    for (k = 0; k < 6; k++)
        printf("%d ", numbers[k]);
}
