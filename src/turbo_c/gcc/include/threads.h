/* std::thread and std::mutex on the runtime's threads, which take turns. */
#include <functional>
#include <mutex>
#include <thread>

namespace std {
class ts_thread {
    ts_task_handle task = nullptr;

    template <class Job> void start(Job job) {
        auto run = [](void *boxed) -> void * {
            (*static_cast<Job *>(boxed))();
            delete static_cast<Job *>(boxed);
            return nullptr;
        };
        task = ts_start_task(run, new Job(std::move(job)));
    }

  public:
    ts_thread() = default;
    ts_thread(ts_thread &&other) noexcept { std::swap(task, other.task); }
    template <class F, class... A> explicit ts_thread(F run, A... arguments) {
        start([=]() mutable { std::invoke(run, arguments...); });
    }
    ts_thread &operator=(ts_thread &&other) noexcept {
        std::swap(task, other.task);
        return *this;
    }
    bool joinable() const { return task != nullptr; }
    void detach() { task = nullptr; }
    void join() {
        ts_join_task(task);
        detach();
    }
};

struct ts_mutex {
    void lock() { ts_lock(this); }
    void unlock() { ts_unlock(this); }
};
}
#define thread ts_thread
#define mutex ts_mutex
#define recursive_mutex ts_mutex
