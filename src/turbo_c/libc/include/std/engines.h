#pragma provides mt19937 mt19937_64 minstd_rand minstd_rand0 default_random_engine random_device
#pragma provides seed_seq linear_congruential_engine
/* The engines of <random>. The standard fixes their numbers. */
#pragma once
#include <std/vector.h>
#include <stdint.h>
#include <time.h>

/* Spreads a few seeds over many words. */
class seed_seq {
    vector<uint32_t> __seeds;
    static uint32_t __folded(uint32_t word) { return word ^ word >> 27; }

  public:
    typedef uint32_t result_type;
    seed_seq() {}
    template <class T> seed_seq(initializer_list<T> seeds) : __seeds(seeds.begin(), seeds.end()) {}
    template <class It> seed_seq(It first, It last) : __seeds(first, last) {}
    size_t size() const { return __seeds.size(); }

    template <class It> void generate(It first, It last) {
        size_t n = last - first;
        vector<uint32_t> words(n, 0x8b8b8b8b);
        size_t gap = n >= 623 ? 11 : n >= 68 ? 7 : n >= 39 ? 5 : n >= 7 ? 3 : (n - 1) / 2;
        size_t rounds = size() + 1 > n ? size() + 1 : n;
        for (size_t k = 0; n > 0 && k < rounds + n; k++) {
            uint32_t &here = words[k % n], &before = words[(k + n - 1) % n];
            uint32_t &near = words[(k + (n - gap) / 2) % n];
            uint32_t &further = words[(k + (n - gap) / 2 + gap) % n];
            if (k < rounds) {
                uint32_t mixed = 1664525 * __folded(here ^ near ^ before);
                near += mixed;
                mixed += k == 0 ? size() : k % n + (k <= size() ? __seeds[k - 1] : 0);
                further += mixed;
                here = mixed;
            } else {
                uint32_t mixed = 1566083941 * __folded(here + near + before);
                near ^= mixed;
                mixed -= k % n;
                further ^= mixed;
                here = mixed;
            }
        }
        for (uint32_t word : words) *first++ = word;
    }
};

/* For an engine that has `result_type`, `default_seed`, both forms of `seed`, and `()`. */
#define __ENGINE_MEMBERS(Self, least, most) \
    Self() { seed(default_seed); } \
    explicit Self(result_type value) { seed(value); } \
    explicit Self(seed_seq &seeds) { seed(seeds); } \
    void seed() { seed(default_seed); } \
    static constexpr result_type min() { return least; } \
    static constexpr result_type max() { return most; } \
    void discard(unsigned long long count) { \
        for (; count > 0; count--) (*this)(); \
    }

/* The product must fit 64 bits, or else `Modulus` be a power of 2. */
template <class Word, Word Factor, Word Addend, Word Modulus> class linear_congruential_engine {
    Word __state;
    static Word __reduced(unsigned long long value) { return Modulus ? value % Modulus : value; }

  public:
    typedef Word result_type;
    static const Word default_seed = 1;
    __ENGINE_MEMBERS(linear_congruential_engine, Addend == 0, Modulus - 1)

    void seed(Word value) { __state = __reduced(value) || Addend ? __reduced(value) : 1; }
    void seed(seed_seq &seeds) {
        uint32_t words[4];
        seeds.generate(words, words + 4);
        seed(words[3]);
    }
    Word operator()() { return __state = __reduced((unsigned long long)Factor * __state + Addend); }
};
typedef linear_congruential_engine<uint_fast32_t, 16807, 0, 2147483647> minstd_rand0;
typedef linear_congruential_engine<uint_fast32_t, 48271, 0, 2147483647> minstd_rand;
typedef minstd_rand0 default_random_engine;

/* The two Mersenne twisters of Matsumoto and Nishimura. */
struct __twist32 {
    typedef uint32_t Word;
    typedef uint_fast32_t Result;
    enum { COUNT = 624, REACH = 397 };
    static const Word TWIST = 0x9908b0df;
    static Word spread(Word word) { return 1812433253 * (word ^ word >> 30); }
    static Word temper(Word word) {
        word ^= word >> 11;
        word ^= word << 7 & 0x9d2c5680;
        word ^= word << 15 & 0xefc60000;
        return word ^ word >> 18;
    }
};
struct __twist64 {
    typedef uint64_t Word;
    typedef uint_fast64_t Result;
    enum { COUNT = 312, REACH = 156 };
    static const Word TWIST = 0xb5026f5aa96619e9;
    static Word spread(Word word) { return 6364136223846793005 * (word ^ word >> 62); }
    static Word temper(Word word) {
        word ^= word >> 29 & 0x5555555555555555;
        word ^= word << 17 & 0x71d67fffeda60000;
        word ^= word << 37 & 0xfff7eee000000000;
        return word ^ word >> 43;
    }
};

template <class Rules> class __twister {
    typedef typename Rules::Word Word;
    enum { COUNT = Rules::COUNT };
    Word __state[COUNT];
    int __next;

  public:
    typedef typename Rules::Result result_type;
    static const result_type default_seed = 5489;
    static const size_t state_size = COUNT;
    __ENGINE_MEMBERS(__twister, 0, (Word)-1)

    void seed(result_type value) {
        __state[0] = value;
        for (int i = 1; i < COUNT; i++) __state[i] = Rules::spread(__state[i - 1]) + i;
        __next = 0;
    }
    void seed(seed_seq &seeds) {
        seeds.generate((uint32_t *)__state, (uint32_t *)(__state + COUNT));
        __next = 0;
    }
    /* Each word is renewed when its turn comes, and not all at once. */
    result_type operator()() {
        int at = __next;
        __next = at + 1 == COUNT ? 0 : at + 1;
        Word joined = (__state[at] >> 31 << 31) | (__state[__next] & 0x7fffffff);
        Word word = __state[(at + Rules::REACH) % COUNT] ^ joined >> 1;
        if (joined & 1) word ^= Rules::TWIST;
        return Rules::temper(__state[at] = word);
    }
};
typedef __twister<__twist32> mt19937;
typedef __twister<__twist64> mt19937_64;

/* Its numbers follow from the clock, and so from the run's seed: the run can be repeated. */
struct random_device {
    typedef unsigned result_type;
    unsigned operator()() {
        static uint64_t state = time(nullptr);
        state += 0x9e3779b97f4a7c15;
        return __twist64::spread(__twist64::temper(state)) >> 32;
    }
    static constexpr unsigned min() { return 0; }
    static constexpr unsigned max() { return 0xFFFFFFFF; }
    double entropy() const { return 32; }
};
