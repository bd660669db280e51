/* Small classes: accessors, operators, references and virtual functions. */
#include <stdio.h>
#include <stdlib.h>

class Point {
    int x_, y_;
public:
    Point(int x = 0, int y = 0) : x_(x), y_(y) {}
    int x() const { return x_; }
    int y() const { return y_; }
    Point operator+(const Point &other) const { return Point(x_ + other.x_, y_ + other.y_); }
    int operator==(const Point &other) const { return x_ == other.x_ && y_ == other.y_; }
};

class Ring {
    Point items[64];
    int first;
public:
    Ring() : first(0) {}
    int size() const { return 64; }
    Point &operator[](int index) { return items[(first + index) % size()]; }
    void push(Point point) {
        first = (first + size() - 1) % size();
        items[first] = point;
    }
};

struct Turn {
    virtual Point way() const { return Point(1, 0); }
};
struct Down : Turn {
    Point way() const { return Point(0, 1); }
};

int main(int count, char **words) {
    long rounds = 500 * atol(words[1]), hits = 0;
    Ring snake;
    Turn right;
    Down down;
    Turn *turns[3] = {&right, &down, &right};
    for (long round = 0; round < rounds; round++) {
        Point head = snake[0] + turns[round % 3]->way();
        head = Point(head.x() % 20, head.y() % 5);
        for (int i = 0; i < snake.size(); i++)
            if (snake[i] == head) hits++;
        snake.push(head);
    }
    printf("%ld\n", hits);
    return 0;
}
