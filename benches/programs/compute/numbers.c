/* Whole numbers: primes by division, Collatz's steps, common divisors and a checksum. */
#include <stdio.h>
#include <stdlib.h>

int is_prime(int n) {
    int divisor;
    for (divisor = 2; divisor * divisor <= n; divisor++)
        if (n % divisor == 0) return 0;
    return 1;
}
int common_divisor(int a, int b) { return b == 0 ? a : common_divisor(b, a % b); }

int main(int count, char **words) {
    long round, rounds = atol(words[1]), sum = 0, n;
    unsigned long check = 0xFFFFFFFFul;
    int i, bit;
    for (round = 0; round < rounds; round++) {
        for (i = 2; i < 3000; i++) sum += is_prime(i) + common_divisor(i, 840);
        for (i = 1; i < 400; i++)
            for (n = i; n != 1; sum++) n = n % 2 == 0 ? n / 2 : 3 * n + 1;
        for (i = 0; i < 3000; i++) {
            check ^= i & 255;
            for (bit = 0; bit < 8; bit++) check = (check >> 1) ^ (check & 1 ? 0xEDB88320ul : 0);
        }
    }
    printf("%ld %lu\n", sum, check);
    return 0;
}
