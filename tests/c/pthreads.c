/* The threads of POSIX. gcc prints the same. */
#include <pthread.h>
#include <semaphore.h>
#include <stdio.h>
#include <unistd.h>

pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
pthread_cond_t changed = PTHREAD_COND_INITIALIZER;
pthread_barrier_t barrier;
pthread_once_t once = PTHREAD_ONCE_INIT;
sem_t room, filled;
long total;
int slots[2], turn;
volatile int flag;

int depth(int n) { return n ? 1 + depth(n - 1) : 0; }
void greet(void) { printf("once "); }

void *add(void *number) {
    pthread_once(&once, greet);
    pthread_barrier_wait(&barrier);
    for (int i = 0; i < 5000; i++) {
        pthread_mutex_lock(&lock);
        long old = total;
        total = old + depth(3);
        pthread_mutex_unlock(&lock);
    }
    pthread_mutex_lock(&lock);
    while (turn != (long)number) pthread_cond_wait(&changed, &lock);
    printf("%d ", turn--);
    pthread_cond_broadcast(&changed);
    pthread_mutex_unlock(&lock);
    pthread_exit((void *)(long)depth(2000));
}

void *produce(void *unused) {
    for (int i = 0; i < 6; i++) {
        sem_wait(&room);
        slots[i % 2] = i * i;
        sem_post(&filled);
    }
    return NULL;
}

void *raise_flag(void *unused) { usleep(20000), flag = 1; return NULL; }
void *spin(void *unused) { for (;;) usleep(1000); }
void *outlive(void *unused) { usleep(5000), puts("last"); return NULL; }

int main(void) {
    pthread_t threads[4];
    void *result;
    turn = 3;
    pthread_barrier_init(&barrier, NULL, 4);
    for (long i = 0; i < 4; i++) pthread_create(&threads[i], NULL, add, (void *)i);
    for (int i = 0; i < 4; i++) pthread_join(threads[i], &result);
    printf("%ld %ld\n", total, (long)result);

    sem_init(&room, 0, 2);
    sem_init(&filled, 0, 0);
    pthread_create(threads, NULL, produce, NULL);
    for (int i = 0; i < 6; i++) {
        sem_wait(&filled);
        printf("%d ", slots[i % 2]);
        sem_post(&room);
    }
    printf("%d\n", sem_trywait(&filled));

    pthread_create(threads, NULL, raise_flag, NULL);
    while (!flag) {}
    pthread_create(threads, NULL, spin, NULL);
    pthread_cancel(threads[0]);
    pthread_join(threads[0], &result);
    struct timespec soon;
    clock_gettime(CLOCK_REALTIME, &soon);
    soon.tv_sec++;
    pthread_mutex_lock(&lock);
    printf("%d %d\n", result == PTHREAD_CANCELED, pthread_cond_timedwait(&changed, &lock, &soon));

    pthread_create(threads, NULL, outlive, NULL);
    pthread_exit(NULL);
}
