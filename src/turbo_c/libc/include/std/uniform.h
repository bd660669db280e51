/* Even choices from any engine. They take the same numbers from it as g++'s do. */
#pragma once
#include <std/core.h>

typedef unsigned long long __wide;

/* The upper half of the product's 128 bits. */
__wide __high_product(__wide a, __wide b) {
    __wide low = (a & 0xFFFFFFFF) * (b & 0xFFFFFFFF);
    __wide middle = (a >> 32) * (b & 0xFFFFFFFF) + (low >> 32);
    __wide other = (a & 0xFFFFFFFF) * (b >> 32) + (middle & 0xFFFFFFFF);
    return (a >> 32) * (b >> 32) + (middle >> 32) + (other >> 32);
}

/* A number from 0 to `highest`. */
template <class Engine> __wide __draw(Engine &engine, __wide highest) {
    __wide least = engine.min();
    __wide span = engine.max() - least;
    __wide count = highest + 1;
    if (span == highest) return engine() - least;
    if (span < highest) {
        while (true) {
            __wide upper = (span + 1) * __draw(engine, highest / (span + 1));
            __wide sum = upper + (engine() - least);
            if (sum <= highest && sum >= upper) return sum;
        }
    }
    /* An engine of whole words is scaled by Lemire's multiplication, and any other by division. */
    while (true) {
        __wide number = engine() - least;
        if (span == 0xFFFFFFFF) {
            __wide low = number * count & span;
            if (low >= count || low >= (span + 1) % count) return number * count >> 32;
        } else if (span == (__wide)-1) {
            if (number * count >= -count % count) return __high_product(number, count);
        } else if (number < span / count * count) {
            return number / (span / count);
        }
    }
}
