#pragma provides __builtin_popcount __builtin_popcountl __builtin_popcountll
#pragma provides __builtin_parity __builtin_parityl __builtin_parityll
#pragma provides __builtin_clz __builtin_clzl __builtin_clzll __lg
#pragma provides __builtin_ctz __builtin_ctzl __builtin_ctzll
#pragma provides __builtin_ffs __builtin_ffsl __builtin_ffsll
/* gcc's functions that count bits. They need no header. */
#pragma once

int __builtin_popcountll(unsigned long long bits) {
    bits -= bits >> 1 & 0x5555555555555555;
    bits = (bits & 0x3333333333333333) + (bits >> 2 & 0x3333333333333333);
    return ((bits + (bits >> 4)) & 0x0F0F0F0F0F0F0F0F) * 0x0101010101010101 >> 56;
}
int __builtin_popcountl(unsigned long bits) { return __builtin_popcountll(bits); }
int __builtin_popcount(unsigned bits) { return __builtin_popcountll(bits); }

int __builtin_parityll(unsigned long long bits) { return __builtin_popcountll(bits) & 1; }
int __builtin_parityl(unsigned long bits) { return __builtin_parityll(bits); }
int __builtin_parity(unsigned bits) { return __builtin_parityll(bits); }

/* The number of the highest bit that is set, or -1. */
int __lg(unsigned long long bits) {
    int shift;
    for (shift = 1; shift < 64; shift *= 2) bits |= bits >> shift;
    return __builtin_popcountll(bits) - 1;
}
int __builtin_clzll(unsigned long long bits) { return 63 - __lg(bits); }
int __builtin_clzl(unsigned long bits) { return 8 * sizeof bits - 1 - __lg(bits); }
int __builtin_clz(unsigned bits) { return 31 - __lg(bits); }

int __builtin_ctzll(unsigned long long bits) { return __builtin_popcountll(~bits & (bits - 1)); }
int __builtin_ctzl(unsigned long bits) { return __builtin_popcountl(~bits & (bits - 1)); }
int __builtin_ctz(unsigned bits) { return __builtin_popcount(~bits & (bits - 1)); }

int __builtin_ffsll(long long bits) { return bits ? __builtin_ctzll(bits) + 1 : 0; }
int __builtin_ffsl(long bits) { return __builtin_ffsll(bits); }
int __builtin_ffs(int bits) { return __builtin_ffsll(bits); }
