/* Products of matrices of integers, and shortest paths between all pairs. */
#include <stdio.h>
#include <stdlib.h>

#define N 40
int a[N][N], b[N][N], c[N][N];

int main(int count, char **words) {
    long round, rounds = 2 * atol(words[1]), sum = 0;
    int i, j, k;
    for (round = 0; round < rounds; round++) {
        for (i = 0; i < N; i++)
            for (j = 0; j < N; j++) {
                a[i][j] = (i * j + (int)(round % 9)) % 17;
                b[i][j] = (i + 2 * j) % 13;
            }
        for (i = 0; i < N; i++)
            for (j = 0; j < N; j++) {
                int total = 0;
                for (k = 0; k < N; k++) total += a[i][k] * b[k][j];
                c[i][j] = total;
            }
        for (k = 0; k < N; k++)
            for (i = 0; i < N; i++)
                for (j = 0; j < N; j++)
                    if (c[i][k] + c[k][j] < c[i][j]) c[i][j] = c[i][k] + c[k][j];
        sum += c[round % N][7];
    }
    printf("%ld\n", sum);
    return 0;
}
