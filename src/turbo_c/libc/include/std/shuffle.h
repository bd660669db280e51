#pragma provides shuffle random_shuffle sample
#pragma once
#include <std/iterator.h>
#include <std/uniform.h>
int rand(void);

template <class It, class Engine> void shuffle(It first, It last, Engine &&engine) {
    auto items = __unchecked(first);
    __wide size = __unchecked(last) - items;
    if (size == 0) return;
    /* Where the engine's numbers are large enough, one of them chooses for two elements. */
    bool takes_two = (__wide)(engine.max() - engine.min()) / size >= size;
    for (__wide i = 1; i < size; i++) {
        if (takes_two && (size - i) % 2 == 0) {
            __wide both = __draw(engine, (i + 1) * (i + 2) - 1);
            swap(items[i], items[both / (i + 2)]);
            i++;
            swap(items[i], items[both % (i + 1)]);
        } else {
            swap(items[i], items[__draw(engine, i)]);
        }
    }
}

template <class It, class Choose> void random_shuffle(It first, It last, Choose &&choose) {
    for (ptrdiff_t i = 1; i < last - first; i++) {
        ptrdiff_t other = choose(i + 1);
        if (other != i) swap(first[i], first[other]);
    }
}
ptrdiff_t __choose_by_rand(ptrdiff_t count) { return rand() % count; }
template <class It> void random_shuffle(It first, It last) {
    std::random_shuffle(first, last, __choose_by_rand);
}

template <class In, class Out, class Engine>
Out sample(In first, In last, Out to, ptrdiff_t count, Engine &&engine) {
    for (ptrdiff_t left = std::distance(first, last); left > 0 && count > 0; ++first) {
        if ((ptrdiff_t)__draw(engine, --left) >= count) continue;
        *to++ = *first;
        count--;
    }
    return to;
}
