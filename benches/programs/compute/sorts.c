/* Bubble sort, insertion sort and quicksort, on arrays that are passed as pointers. */
#include <stdio.h>
#include <stdlib.h>

#define N 400
int items[N];
unsigned short seed = 1;

int next(void) {
    seed = seed * 25173u + 13849u;
    return seed >> 2;
}
void fill(int to[], int size) {
    int i;
    for (i = 0; i < size; i++) to[i] = next();
}
void swap(int *a, int *b) {
    int kept = *a;
    *a = *b;
    *b = kept;
}
void bubble(int a[], int size) {
    int i, j;
    for (i = 0; i < size - 1; i++)
        for (j = 0; j < size - 1 - i; j++)
            if (a[j] > a[j + 1]) swap(&a[j], &a[j + 1]);
}
void insertion(int a[], int size) {
    int i, j;
    for (i = 1; i < size; i++) {
        int key = a[i];
        for (j = i - 1; j >= 0 && a[j] > key; j--) a[j + 1] = a[j];
        a[j + 1] = key;
    }
}
void quick(int a[], int low, int high) {
    int i = low, j;
    if (low >= high) return;
    for (j = low; j < high; j++)
        if (a[j] < a[high]) swap(&a[i++], &a[j]);
    swap(&a[i], &a[high]);
    quick(a, low, i - 1);
    quick(a, i + 1, high);
}

int main(int count, char **words) {
    long round, rounds = atol(words[1]), sum = 0;
    for (round = 0; round < rounds; round++) {
        fill(items, N);
        bubble(items, N);
        sum += items[100];
        fill(items, N);
        insertion(items, N);
        sum += items[200];
        fill(items, N);
        quick(items, 0, N - 1);
        sum += items[300];
    }
    printf("%ld\n", sum);
    return 0;
}
