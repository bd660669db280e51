/* Strings by hand: copying, reversing, counting words, and the longest common part of two. */
#include <stdio.h>
#include <stdlib.h>

char text[] = "the quick brown fox jumps over the lazy dog while five wizards box and vex a nymph";
int table[90][90];

int length(const char *s) {
    int n = 0;
    while (s[n] != '\0') n++;
    return n;
}
void copy(char *to, const char *from) {
    while ((*to++ = *from++) != 0) {}
}
void reverse(char *s) {
    int i, j;
    for (i = 0, j = length(s) - 1; i < j; i++, j--) {
        char kept = s[i];
        s[i] = s[j];
        s[j] = kept;
    }
}
int is_vowel(char c) { return c == 'a' || c == 'e' || c == 'i' || c == 'o' || c == 'u'; }
int larger(int a, int b) { return a > b ? a : b; }

int main(int count, char **words) {
    long round, rounds = 5 * atol(words[1]), sum = 0;
    char other[90], *p;
    int i, j, size = length(text);
    for (round = 0; round < rounds; round++) {
        for (i = 0; i < 20; i++) {
            copy(other, text);
            reverse(other);
            for (p = other; *p; p++) sum += *p == ' ' ? 2 : is_vowel(*p);
        }
        for (i = 1; i <= size; i++)
            for (j = 1; j <= size; j++)
                if (text[i - 1] == other[j - 1]) table[i][j] = table[i - 1][j - 1] + 1;
                else table[i][j] = larger(table[i - 1][j], table[i][j - 1]);
        sum += table[size][size];
    }
    printf("%ld\n", sum);
    return 0;
}
