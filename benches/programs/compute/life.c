/* Conway's game of life. */
#include <stdio.h>
#include <stdlib.h>

#define ROWS 25
#define COLUMNS 80
char cells[ROWS][COLUMNS], next[ROWS][COLUMNS];

int neighbours(int row, int column) {
    int y, x, found = 0;
    for (y = row - 1; y <= row + 1; y++)
        for (x = column - 1; x <= column + 1; x++)
            if (y >= 0 && y < ROWS && x >= 0 && x < COLUMNS && (y != row || x != column))
                found += cells[y][x];
    return found;
}

int main(int count, char **words) {
    long round, rounds = 3 * atol(words[1]), alive = 0;
    int y, x;
    for (y = 0; y < ROWS; y++)
        for (x = 0; x < COLUMNS; x++) cells[y][x] = (x * x + y * 7 + x * y) % 5 < 2;
    for (round = 0; round < rounds; round++) {
        for (y = 0; y < ROWS; y++)
            for (x = 0; x < COLUMNS; x++) {
                int around = neighbours(y, x);
                next[y][x] = around == 3 || (around == 2 && cells[y][x]);
            }
        for (y = 0; y < ROWS; y++)
            for (x = 0; x < COLUMNS; x++) alive += cells[y][x] = next[y][x];
    }
    printf("%ld\n", alive);
    return 0;
}
