// When static variables are built and destroyed.
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <thread>
using namespace std;

struct Noisy {
    const char *name;
    Noisy(const char *name) : name(name) { printf("+%s\n", name); }
    ~Noisy() { printf("-%s\n", name); }
};
void early() { static Noisy noisy("early"); }
void late() { static Noisy noisy("late"); }
const char *logged(const char *name) {
    static Noisy log("log");
    return name;
}

struct Holder { static Noisy member; };
extern Noisy last;
Noisy first("first");
Noisy user(logged("user"));
Noisy Holder::member("member");
Noisy last("last");

int tries;
int slow_value() {
    int own = ++tries;
    this_thread::sleep_for(20ms);
    if (own < 3) throw own;
    return own;
}
void use_shared() {
    try {
        static int shared = slow_value();
        if (shared != 3) puts("wrong");
    } catch (int number) {
        printf("try %d failed\n", number);
    }
}

int main() {
    late();
    atexit([] { puts("handler"); });
    early();
    use_shared();
    thread threads[] = {thread(use_shared), thread(use_shared), thread(use_shared)};
    for (thread &each : threads) each.join();
    printf("%d tries\n", tries);
}
