/* The code page comes from the sources, and nothing else depends on the user's locale. */
#pragma once
enum { LC_ALL, LC_COLLATE, LC_CTYPE, LC_MONETARY, LC_NUMERIC, LC_TIME };

struct lconv {
    char *decimal_point, *thousands_sep, *grouping, *int_curr_symbol, *currency_symbol;
    char *mon_decimal_point, *mon_thousands_sep, *mon_grouping, *positive_sign, *negative_sign;
    char int_frac_digits, frac_digits, p_cs_precedes, p_sep_by_space;
    char n_cs_precedes, n_sep_by_space, p_sign_posn, n_sign_posn;
};

char *setlocale(int category, const char *name) { return (char *)"C"; }

struct lconv *localeconv(void) {
    static char point[] = ".", none[] = "";
    static struct lconv plain = {point, none, none, none, none, none, none, none, none, none,
                                 127, 127, 127, 127, 127, 127, 127, 127};
    return &plain;
}
