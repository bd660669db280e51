// The threads of C++. g++ prints the same.
#include <atomic>
#include <condition_variable>
#include <future>
#include <iostream>
#include <memory>
#include <mutex>
#include <queue>
#include <shared_mutex>
#include <thread>
#include <vector>
using namespace std;
using namespace std::chrono_literals;

struct Account {
    mutex guard;
    int balance = 100;
    void add(int amount) {
        lock_guard<mutex> lock(guard);
        balance += amount;
    }
};

void transfer(Account &from, Account &to, atomic<int> &count) {
    for (int i = 0; i < 2000; i++) {
        scoped_lock both(from.guard, to.guard);
        from.balance--, to.balance++, count++;
    }
}

void locks() {
    Account a, b;
    atomic<int> count{0};
    vector<thread> all;
    all.emplace_back(transfer, ref(a), ref(b), ref(count));
    all.push_back(thread(transfer, ref(b), ref(a), ref(count)));
    all.emplace_back(&Account::add, &a, 5);
    thread([](unique_ptr<int> owned, string text) { cout << text << *owned; }, make_unique<int>(7), "n").join();
    for (thread &each : all) each.join();
    cout << ' ' << a.balance << ' ' << b.balance << ' ' << count << all[0].joinable();
    try { all[0].join(); } catch (const system_error &error) { cout << ' ' << error.what() << '\n'; }
}

void conditions() {
    mutex guard;
    condition_variable changed;
    queue<int> items;
    atomic_bool is_done(false);
    thread consumer([&] {
        for (int item = 0; item != 3;) {
            unique_lock<mutex> lock(guard);
            changed.wait(lock, [&] { return !items.empty(); });
            cout << (item = items.front());
            items.pop();
        }
        is_done = true;
    });
    for (int i = 1; i <= 3; i++) {
        this_thread::sleep_for(5ms);
        { lock_guard lock(guard); items.push(i); }
        changed.notify_one();
    }
    while (!is_done) {}
    unique_lock lock(guard);
    cout << (changed.wait_for(lock, 10ms) == cv_status::timeout) << (consumer.get_id() != this_thread::get_id());
    consumer.join();

    shared_mutex table;
    shared_lock<shared_mutex> reading(table);
    thread([&] { cout << table.try_lock() << table.try_lock_shared(), table.unlock_shared(); }).join();
    once_flag once;
    for (int i = 0; i < 2; i++) call_once(once, [] { cout << " once\n"; });
}

int slow_square(int n) {
    this_thread::sleep_until(chrono::steady_clock::now() + chrono::duration<double>(0.2));
    if (n < 0) throw invalid_argument("negative");
    return n * n;
}

void futures() {
    future<int> square = async(slow_square, 6), failing = async(launch::async, slow_square, -1);
    auto lazy = async(launch::deferred, [] { cout << "lazy "; });
    cout << (square.wait_for(1ms) == future_status::timeout) << ' ' << square.get() << square.valid() << ' ';
    lazy.get();
    try { failing.get(); } catch (const exception &error) { cout << error.what() << ' '; }

    promise<string> word;
    shared_future<string> shared = word.get_future().share();
    thread([](promise<string> own) { own.set_value("kept"); }, move(word)).detach();
    packaged_task<int(int)> task(slow_square);
    future<int> result = task.get_future();
    thread(move(task), 3).join();
    cout << shared.get() << shared.get() << result.get() << '\n';
    try { auto never = promise<void>().get_future(); never.get(); } catch (future_error &error) { cout << error.what() << '\n'; }
}

thread_local string trail = "t";
struct Farewell { ~Farewell() { cout << trail << ' '; } };
struct Counter { void operator()(int &count) { count++; } };
template <class T> void extend(T more) {
    thread_local Farewell farewell;
    static thread_local int calls;
    trail += more + to_string(++calls);
}

void own_variables() {
    int count = 0;
    thread(Counter(), ref(count)).join();
    trail += to_string(count);
    thread(extend<string>, "a").join();
    thread([] { extend("b"s), extend("c"s); }).join();
    cout << trail << '\n';
}

int main() {
    own_variables();
    locks();
    conditions();
    futures();
}
