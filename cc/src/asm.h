/* The 8086's instructions, for inline assembly. The compiler turns each into a call of one of these.
 * An operand is 1 or 2 bytes wide, and the flags are those of the pseudo-register _FLAGS. */
#pragma once

enum { __CARRY = 1, __PARITY = 4, __ZERO = 0x40, __SIGN = 0x80, __DOWN = 0x400, __OVERFLOW = 0x800 };

void __asm_flag(unsigned flag, int is_set) { _FLAGS = is_set ? _FLAGS | flag : _FLAGS & ~flag; }
unsigned __asm_top(int size) { return size == 1 ? 0x80 : 0x8000u; }
unsigned __asm_mask(int size) { return size == 1 ? 0xFF : 0xFFFFu; }
long __asm_signed(unsigned value, int size) { return size == 1 ? (signed char)value : (short)value; }

unsigned __asm_result(unsigned value, int size, int carry, int overflow) {
    unsigned bits;
    value &= __asm_mask(size);
    bits = (value ^ value >> 4) & 15;
    _FLAGS &= ~(__CARRY | __PARITY | __ZERO | __SIGN | __OVERFLOW);
    _FLAGS |= (carry ? __CARRY : 0) | (0x9669u >> bits & 1 ? __PARITY : 0) | (value ? 0 : __ZERO)
        | (value & __asm_top(size) ? __SIGN : 0) | (overflow ? __OVERFLOW : 0);
    return value;
}

unsigned __asm_sum(unsigned a, unsigned b, int size, int carry) {
    long sum = (long)a + b + carry;
    return __asm_result((unsigned)sum, size, sum > __asm_mask(size), ((a ^ sum) & (b ^ sum) & __asm_top(size)) != 0);
}

unsigned __asm_difference(unsigned a, unsigned b, int size, int borrow) {
    long rest = (long)a - b - borrow;
    return __asm_result((unsigned)rest, size, rest < 0, ((a ^ b) & (a ^ rest) & __asm_top(size)) != 0);
}

unsigned __asm_add(unsigned a, unsigned b, int size) { return __asm_sum(a, b, size, 0); }
unsigned __asm_adc(unsigned a, unsigned b, int size) { return __asm_sum(a, b, size, _FLAGS & __CARRY); }
unsigned __asm_sub(unsigned a, unsigned b, int size) { return __asm_difference(a, b, size, 0); }
unsigned __asm_sbb(unsigned a, unsigned b, int size) { return __asm_difference(a, b, size, _FLAGS & __CARRY); }
unsigned __asm_and(unsigned a, unsigned b, int size) { return __asm_result(a & b, size, 0, 0); }
unsigned __asm_or(unsigned a, unsigned b, int size) { return __asm_result(a | b, size, 0, 0); }
unsigned __asm_xor(unsigned a, unsigned b, int size) { return __asm_result(a ^ b, size, 0, 0); }
unsigned __asm_neg(unsigned a, int size) { return __asm_sub(0, a, size); }
unsigned __asm_not(unsigned a, int size) { return ~a & __asm_mask(size); }
unsigned __asm_inc(unsigned a, int size) { return __asm_result(a + 1, size, _FLAGS & __CARRY, a + 1 == __asm_top(size)); }
unsigned __asm_dec(unsigned a, int size) { return __asm_result(a - 1, size, _FLAGS & __CARRY, a == __asm_top(size)); }

/* `fill` says what comes in: nothing, the sign, the bit that goes out, or the carry. */
unsigned __asm_shift(unsigned a, unsigned count, int size, int is_left, int fill) {
    unsigned top = __asm_top(size), before = a;
    int carry = _FLAGS & __CARRY, out, in;
    if ((count &= 31) == 0) return a;
    for (; count; count--) {
        out = (a & (is_left ? top : 1)) != 0;
        in = fill == 1 ? (a & top) != 0 : fill == 2 ? out : fill == 3 && carry;
        a = (is_left ? a << 1 | in : a >> 1 | (in ? top : 0)) & __asm_mask(size);
        carry = out;
    }
    if (fill < 2) return __asm_result(a, size, carry, ((a ^ before) & top) != 0);
    __asm_flag(__CARRY, carry);
    return a;
}

unsigned __asm_shl(unsigned a, unsigned count, int size) { return __asm_shift(a, count, size, 1, 0); }
unsigned __asm_shr(unsigned a, unsigned count, int size) { return __asm_shift(a, count, size, 0, 0); }
unsigned __asm_sar(unsigned a, unsigned count, int size) { return __asm_shift(a, count, size, 0, 1); }
unsigned __asm_rol(unsigned a, unsigned count, int size) { return __asm_shift(a, count, size, 1, 2); }
unsigned __asm_ror(unsigned a, unsigned count, int size) { return __asm_shift(a, count, size, 0, 2); }
unsigned __asm_rcl(unsigned a, unsigned count, int size) { return __asm_shift(a, count, size, 1, 3); }
unsigned __asm_rcr(unsigned a, unsigned count, int size) { return __asm_shift(a, count, size, 0, 3); }

void __asm_product(unsigned long product, int size, int is_wide) {
    _AX = (unsigned short)product;
    if (size == 2) _DX = (unsigned short)(product >> 16);
    __asm_flag(__CARRY | __OVERFLOW, is_wide);
}

void __asm_mul(unsigned b, int size) {
    unsigned long product = (unsigned long)(_AX & __asm_mask(size)) * b;
    __asm_product(product, size, product > __asm_mask(size));
}

void __asm_imul(unsigned b, int size) {
    long product = __asm_signed(_AX, size) * __asm_signed(b, size);
    __asm_product(product, size, product != __asm_signed((unsigned)product, size));
}

/* A quotient that does not fit is a divide error, like a division by zero. */
void __asm_quotient(long quotient, long remainder, int size, int fits) {
    quotient /= fits;
    if (size == 1) _AL = (unsigned char)quotient, _AH = (unsigned char)remainder;
    else _AX = (unsigned short)quotient, _DX = (unsigned short)remainder;
}

void __asm_div(unsigned b, int size) {
    unsigned long a = size == 1 ? _AX : (unsigned long)_DX << 16 | _AX;
    __asm_quotient(a / b, a % b, size, a / b <= __asm_mask(size));
}

void __asm_idiv(unsigned divisor, int size) {
    long a = size == 1 ? (short)_AX : (short)_DX * 0x10000L + _AX, b = __asm_signed(divisor, size);
    __asm_quotient(a / b, a % b, size, a / b == __asm_signed((unsigned)(a / b), size));
}

/* Assembly has a stack of its own, so that it cannot disturb the C around it. */
unsigned short __asm_stack[64];
unsigned __asm_depth;
void __asm_push(unsigned value) { __asm_stack[__asm_depth++ % 64] = value; }
unsigned __asm_pop(void) { return __asm_stack[--__asm_depth % 64]; }
void __asm_pushf(void) { __asm_push(_FLAGS); }
void __asm_popf(void) { _FLAGS = __asm_pop(); }

void __asm_pusha(void) {
    __asm_push(_AX), __asm_push(_CX), __asm_push(_DX), __asm_push(_BX);
    __asm_push(_SP), __asm_push(_BP), __asm_push(_SI), __asm_push(_DI);
}

void __asm_popa(void) {
    _DI = __asm_pop(), _SI = __asm_pop(), _BP = __asm_pop(), __asm_pop();
    _BX = __asm_pop(), _DX = __asm_pop(), _CX = __asm_pop(), _AX = __asm_pop();
}

void __asm_cbw(void) { _AX = (signed char)_AL; }
void __asm_cwd(void) { _DX = _AX & 0x8000u ? 0xFFFFu : 0; }
void __asm_clc(void) { _FLAGS &= ~__CARRY; }
void __asm_stc(void) { _FLAGS |= __CARRY; }
void __asm_cmc(void) { _FLAGS ^= __CARRY; }
void __asm_cld(void) { _FLAGS &= ~__DOWN; }
void __asm_std(void) { _FLAGS |= __DOWN; }
void __asm_lahf(void) { _AH = (unsigned char)_FLAGS; }
void __asm_sahf(void) { _FLAGS = _FLAGS & 0xFF00u | _AH; }
void __asm_nop(void) {}

void far *__asm_at(unsigned segment, unsigned short offset) {
#ifdef __16_BIT__
    return (void far *)((unsigned long)segment << 16 | offset);
#else
    return (void *)(segment * 16L + offset);
#endif
}

unsigned __asm_read(unsigned segment, unsigned offset, int size) {
    void far *at = __asm_at(segment, offset);
    return size == 1 ? *(unsigned char far *)at : *(unsigned short far *)at;
}

void __asm_write(unsigned value, int size) {
    void far *at = __asm_at(_ES, _DI);
    if (size == 1) *(unsigned char far *)at = value;
    else *(unsigned short far *)at = value;
}

void __asm_xlat(void) { _AL = __asm_read(_DS, _BX + _AL, 1); }

/* movs, stos, lods, scas or cmps, by its first two letters. `repeat` is 0, or 1 to go on while
 * equal, or 2 while not. */
void __asm_string(int first, int second, int size, int repeat) {
    int step = _FLAGS & __DOWN ? -size : size, compares = first == 'c' || second == 'c';
    while (!repeat || _CX) {
        unsigned value = first == 's' ? _AX & __asm_mask(size) : __asm_read(_DS, _SI, size);
        if (compares) __asm_sub(value, __asm_read(_ES, _DI, size), size);
        else if (first != 'l') __asm_write(value, size);
        else if (size == 1) _AL = value;
        else _AX = value;
        if (first != 's') _SI += step;
        if (first != 'l') _DI += step;
        if (!repeat) return;
        _CX--;
        if (compares && (_FLAGS & __ZERO) == (repeat == 1 ? 0 : __ZERO)) return;
    }
}

/* The conditions of jumps. Each has an opposite, which the compiler makes with `!`. */
int __asm_jo(void) { return _FLAGS & __OVERFLOW; }
int __asm_jb(void) { return _FLAGS & __CARRY; }
int __asm_je(void) { return _FLAGS & __ZERO; }
int __asm_jbe(void) { return _FLAGS & (__CARRY | __ZERO); }
int __asm_js(void) { return _FLAGS & __SIGN; }
int __asm_jp(void) { return _FLAGS & __PARITY; }
int __asm_jl(void) { return !__asm_js() != !__asm_jo(); }
int __asm_jle(void) { return __asm_jl() || __asm_je(); }
int __asm_jcxz(void) { return _CX == 0; }
int __asm_loop(void) { return --_CX != 0; }
int __asm_loope(void) { return __asm_loop() && __asm_je(); }
int __asm_loopne(void) { return __asm_loop() && !__asm_je(); }
