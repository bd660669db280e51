#pragma provides bitset
#pragma once
#include <gcc/bits.h>
#include <std/string.h>

template <size_t Count> class bitset {
    typedef unsigned long long Word;
    enum { WORDS = Count ? (Count + 63) / 64 : 1 };
    /* The bits past `Count` are always 0. */
    Word __words[WORDS] = {};

  public:
    class reference {
        bitset *__bits;
        size_t __index;

      public:
        reference(bitset *bits, size_t index) : __bits(bits), __index(index) {}
        reference(const reference &) = default;
        operator bool() const { return __bits->__get(__index); }
        bool operator~() const { return !bool(*this); }
        reference &operator=(bool value) { return __bits->__put(__index, value), *this; }
        reference &operator=(const reference &other) { return *this = bool(other); }
        reference &flip() { return *this = !bool(*this); }
    };

    bitset() {}
    bitset(unsigned long long value) {
        __words[0] = value;
        __trim();
    }
    explicit bitset(const string &digits, size_t at = 0, size_t count = string::npos,
                    char zero = '0', char one = '1') {
        count = __fitting("bitset::bitset", at, count < Count ? count : Count, digits.size());
        for (size_t i = 0; i < count; i++) {
            char digit = digits[at + count - 1 - i];
            if (digit != zero && digit != one) throw invalid_argument("bitset::_M_copy_from_ptr");
            __put(i, digit == one);
        }
    }

    constexpr size_t size() const { return Count; }
    bool operator[](size_t index) const { return __get(index); }
    reference operator[](size_t index) { return reference(this, index); }
    bool test(size_t index) const { return __get(__within("test", index)); }
    size_t count() const {
        size_t ones = 0;
        for (Word word : __words) ones += __builtin_popcountll(word);
        return ones;
    }
    bool none() const { return *this == bitset(); }
    bool any() const { return !none(); }
    bool all() const { return (~*this).none(); }

    bitset &reset() { return memset(__words, 0, sizeof __words), *this; }
    bitset &set() { return reset().flip(); }
    bitset &flip() {
        for (Word &word : __words) word = ~word;
        return __trim();
    }
    bitset &set(size_t index, bool value = true) { return __put(__within("set", index), value); }
    bitset &reset(size_t index) { return __put(__within("reset", index), false); }
    bitset &flip(size_t index) { return __put(index, !__get(__within("flip", index))); }

#define __BY_WORDS(sign) \
    bitset &operator sign##=(const bitset &other) { \
        for (size_t i = 0; i < WORDS; i++) __words[i] sign##= other.__words[i]; \
        return *this; \
    } \
    bitset operator sign(const bitset &other) const { return bitset(*this) sign##= other; }
    __BY_WORDS(&) __BY_WORDS(|) __BY_WORDS(^)

    bitset &operator<<=(size_t steps) {
        if (steps >= Count) return reset();
        size_t whole = steps / 64, up = steps % 64, down = 63 - up;
        for (size_t i = WORDS - 1; i > whole; i--)
            __words[i] = __words[i - whole] << up | __words[i - whole - 1] >> 1 >> down;
        __words[whole] = __words[0] << up;
        memset(__words, 0, whole * sizeof(Word));
        return __trim();
    }
    bitset &operator>>=(size_t steps) {
        if (steps >= Count) return reset();
        size_t whole = steps / 64, down = steps % 64, up = 63 - down, last = WORDS - 1 - whole;
        for (size_t i = 0; i < last; i++)
            __words[i] = __words[i + whole] >> down | __words[i + whole + 1] << 1 << up;
        __words[last] = __words[WORDS - 1] >> down;
        if (whole > 0) memset(__words + last + 1, 0, whole * sizeof(Word));
        return *this;
    }
    bitset operator<<(size_t steps) const { return bitset(*this) <<= steps; }
    bitset operator>>(size_t steps) const { return bitset(*this) >>= steps; }
    bitset operator~() const { return bitset(*this).flip(); }
    bool operator==(const bitset &other) const {
        return memcmp(__words, other.__words, sizeof __words) == 0;
    }
    bool operator!=(const bitset &other) const { return !(*this == other); }

    unsigned long to_ulong() const {
        return __as_number(8 * sizeof(long), "_Base_bitset::_M_do_to_ulong");
    }
    unsigned long long to_ullong() const {
        return __as_number(64, "_Base_bitset::_M_do_to_ullong");
    }
    string to_string(char zero = '0', char one = '1') const {
        string digits(Count, zero);
        for (size_t i = 0; i < Count; i++)
            if (__get(i)) digits[Count - 1 - i] = one;
        return digits;
    }

    bool __get(size_t index) const { return __has(index) && __words[index / 64] >> index % 64 & 1; }
    bitset &__put(size_t index, bool value) {
        if (!__has(index)) return *this;
        Word bit = 1ull << index % 64;
        __words[index / 64] = value ? __words[index / 64] | bit : __words[index / 64] & ~bit;
        return *this;
    }

  private:
    static bool __has(size_t index) {
        if (index >= Count) __warn_of_index("bitset", index, Count);
        return index < Count;
    }
    static size_t __within(const char *function, size_t index) {
        if (index < Count) return index;
        string format = ": __position (which is %zu) >= _Nb (which is %zu)";
        __throw_out_of_range(("bitset::" + (function + format)).c_str(), index, Count);
    }
    bitset &__trim() {
        if (Count < 64 * WORDS) __words[WORDS - 1] &= (1ull << Count % 64) - 1;
        return *this;
    }
    Word __as_number(size_t bits, const char *complaint) const {
        if ((*this >> bits).any()) throw overflow_error(complaint);
        return __words[0];
    }
};

template <size_t Count> ostream &operator<<(ostream &stream, const bitset<Count> &bits) {
    return stream << bits.to_string();
}
template <size_t Count> istream &operator>>(istream &stream, bitset<Count> &bits) {
    string digits;
    stream >> ws;
    while (digits.size() < Count && (stream.peek() | 1) == '1') digits += stream.get();
    if (digits.empty()) stream.setstate(ios::failbit);
    else bits = bitset<Count>(digits);
    return stream;
}
