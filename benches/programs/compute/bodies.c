/* Floats in structs: bodies that attract one another, and an integral. */
#include <stdio.h>
#include <stdlib.h>

#define N 24
typedef struct { double x, y; } Vector;
struct body { Vector place, speed; float mass; } bodies[N];

Vector difference(Vector a, Vector b) {
    Vector result;
    result.x = a.x - b.x;
    result.y = a.y - b.y;
    return result;
}
double curve(double x) { return 4 / (1 + x * x); }

int main(int count, char **words) {
    long round, rounds = 20 * atol(words[1]);
    double area = 0;
    int i, j;
    for (i = 0; i < N; i++) {
        bodies[i].place.x = i % 5;
        bodies[i].place.y = (int)(i / 5);
        bodies[i].mass = 1 + i % 3;
    }
    for (round = 0; round < rounds; round++) {
        for (i = 0; i < N; i++) {
            struct body *body = &bodies[i];
            for (j = 0; j < N; j++) {
                Vector way = difference(bodies[j].place, body->place);
                double pull = bodies[j].mass / (way.x * way.x + way.y * way.y + 1) * 1e-7;
                body->speed.x += way.x * pull;
                body->speed.y += way.y * pull;
            }
            body->place.x += body->speed.x;
            body->place.y += body->speed.y;
        }
        for (i = 0; i < 1000; i++) area += curve((i + 0.5) / 1000) / 1000;
    }
    printf("%.1f %.2f\n", area, bodies[0].mass);
    return 0;
}
