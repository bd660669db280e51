// `deque`, `list`, `stack`, `queue` and `priority_queue`.
#include <cstdlib>
#include <deque>
#include <iostream>
#include <list>
#include <queue>
#include <stack>
using namespace std;

struct Cell { int x, y; };

int main(int, char **words) {
    long rounds = 700 * atol(words[1]), sum = 0;
    deque<Cell> snake(12);
    list<int> waiting;
    stack<int> undone;
    queue<int> line;
    priority_queue<int> urgent;
    for (int i = 0; i < rounds; i++) {
        snake.push_front({i % 80, i % 25});
        snake.pop_back();
        for (const Cell &cell : snake) sum += cell.x == cell.y;
        waiting.push_back(i);
        undone.push(i);
        line.push(i);
        urgent.push(i * 7919L % 10007);
        if (i % 3 == 0) continue;
        sum += waiting.front() + undone.top() + line.front() + urgent.top();
        waiting.pop_front();
        undone.pop();
        line.pop();
        urgent.pop();
    }
    cout << sum << endl;
}
