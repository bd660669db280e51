#pragma provides _ctype _IS_SP _IS_DIG _IS_UPP _IS_LOW _IS_HEX _IS_CTL _IS_PUN _ftolower _ftoupper
/* The table that Borland's macros of ctype.h look into. Its first entry is for EOF. */
#pragma once
enum { _IS_SP = 1, _IS_DIG = 2, _IS_UPP = 4, _IS_LOW = 8, _IS_HEX = 16, _IS_CTL = 32, _IS_PUN = 64 };
char _ctype[257];

void __start_character_table(void) {
    for (int c = 0; c < 128; c++)
        _ctype[c + 1] = (isspace(c) ? _IS_SP : 0) | (isdigit(c) ? _IS_DIG : 0) |
                        (isupper(c) ? _IS_UPP : 0) | (islower(c) ? _IS_LOW : 0) |
                        (isxdigit(c) && !isdigit(c) ? _IS_HEX : 0) | (iscntrl(c) ? _IS_CTL : 0) |
                        (ispunct(c) ? _IS_PUN : 0);
}
#pragma startup __start_character_table 0

int _ftolower(int character) { return tolower(character); }
int _ftoupper(int character) { return toupper(character); }
