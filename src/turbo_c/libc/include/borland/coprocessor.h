#pragma provides _control87 _status87 _clear87 _fpreset CW_DEFAULT MCW_EM
#pragma provides FPE_INTOVFLOW FPE_INTDIV0 FPE_INVALID FPE_ZERODIVIDE FPE_OVERFLOW FPE_UNDERFLOW
#pragma provides FPE_INEXACT FPE_EXPLICITGEN
/* The 8087's control and status words. */
#pragma once
enum { SW_INVALID = 1, SW_DENORMAL = 2, SW_ZERODIVIDE = 4, SW_OVERFLOW = 8, SW_UNDERFLOW = 16, SW_INEXACT = 32 };
enum { EM_INVALID = 1, EM_DENORMAL = 2, EM_ZERODIVIDE = 4, EM_OVERFLOW = 8, EM_UNDERFLOW = 16, EM_INEXACT = 32 };
enum { MCW_EM = 0x3F, MCW_PC = 0x300, MCW_RC = 0xC00, MCW_IC = 0x1000, CW_DEFAULT = 0x1330 };
enum { PC_24, PC_53 = 0x200, PC_64 = 0x300, IC_PROJECTIVE = 0, IC_AFFINE = 0x1000 };
enum { RC_NEAR, RC_DOWN = 0x400, RC_UP = 0x800, RC_CHOP = 0xC00 };
enum {
    FPE_INTOVFLOW = 126, FPE_INTDIV0, FPE_INVALID = 129, FPE_ZERODIVIDE = 131, FPE_OVERFLOW,
    FPE_UNDERFLOW, FPE_INEXACT, FPE_EXPLICITGEN = 140
};

void __mask_floats(int is_masked);
unsigned __control_word = CW_DEFAULT | EM_DENORMAL;

/* The three errors that end a program are masked together, once any of them is. */
unsigned _control87(unsigned word, unsigned mask) {
    if ((word ^ __control_word) & mask & (MCW_PC | MCW_RC))
        __warn("_control87", "keeps the rounding and the precision: turbosnake lacks others");
    mask &= MCW_EM | MCW_IC;
    __control_word = (__control_word & ~mask) | (word & mask);
    __mask_floats(__control_word & (EM_INVALID | EM_ZERODIVIDE | EM_OVERFLOW));
    return __control_word;
}
unsigned _status87(void) {
    __warn("_status87", "gives 0, since turbosnake lacks the 8087's flags");
    return 0;
}
unsigned _clear87(void) { return 0; }
void _fpreset(void) { _control87(CW_DEFAULT | EM_DENORMAL, MCW_EM); }
