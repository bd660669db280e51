#pragma provides atomic atomic_flag atomic_bool atomic_char atomic_int atomic_uint atomic_long atomic_ulong
#pragma provides atomic_llong atomic_ullong atomic_size_t atomic_thread_fence memory_order
/* A thread's turn never ends inside the library, so plain operations are atomic here. */
#pragma once
#pragma modern
#include <string.h>

enum memory_order {
    memory_order_relaxed, memory_order_consume, memory_order_acquire, memory_order_release,
    memory_order_acq_rel, memory_order_seq_cst
};
#define __ORDER memory_order = memory_order_seq_cst
void atomic_thread_fence(memory_order) {}

template <class T> class atomic {
    T __value;

  public:
    typedef T value_type;

    atomic() : __value() {}
    atomic(T value) : __value(value) {}
    atomic(const atomic &) = delete;
    atomic &operator=(const atomic &) = delete;

    bool is_lock_free() const { return true; }
    T load(__ORDER) const { return __value; }
    operator T() const { return __value; }
    void store(T value, __ORDER) { __value = value; }
    T operator=(T value) { return __value = value; }
    T exchange(T value, __ORDER) {
        T old = __value;
        __value = value;
        return old;
    }
    bool compare_exchange_strong(T &expected, T value, __ORDER, __ORDER) {
        bool is_expected = memcmp(&__value, &expected, sizeof(T)) == 0;
        if (is_expected) __value = value;
        else expected = __value;
        return is_expected;
    }
    bool compare_exchange_weak(T &expected, T value, __ORDER, __ORDER) {
        return compare_exchange_strong(expected, value);
    }

#define __UPDATE(name, sign) \
    template <class Operand> T name(Operand operand, __ORDER) { return exchange(__value sign operand); } \
    template <class Operand> T operator sign##=(Operand operand) { return __value sign##= operand; }
    __UPDATE(fetch_add, +) __UPDATE(fetch_sub, -) __UPDATE(fetch_and, &) __UPDATE(fetch_or, |) __UPDATE(fetch_xor, ^)
    T operator++() { return ++__value; }
    T operator--() { return --__value; }
    T operator++(int) { return __value++; }
    T operator--(int) { return __value--; }
};

typedef atomic<bool> atomic_bool;
typedef atomic<char> atomic_char;
typedef atomic<int> atomic_int;
typedef atomic<unsigned> atomic_uint;
typedef atomic<long> atomic_long;
typedef atomic<unsigned long> atomic_ulong;
typedef atomic<long long> atomic_llong;
typedef atomic<unsigned long long> atomic_ullong;
typedef atomic<size_t> atomic_size_t;
#define ATOMIC_VAR_INIT(value) {value}

struct atomic_flag {
    atomic<bool> __is_set;

    atomic_flag(bool is_set = false) : __is_set(is_set) {}
    bool test(__ORDER) const { return __is_set; }
    bool test_and_set(__ORDER) { return __is_set.exchange(true); }
    void clear(__ORDER) { __is_set = false; }
};
#define ATOMIC_FLAG_INIT {false}
