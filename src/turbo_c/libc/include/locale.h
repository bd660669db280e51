#pragma once
enum { LC_ALL, LC_COLLATE, LC_CTYPE, LC_MONETARY, LC_NUMERIC, LC_TIME, LC_MESSAGES };

struct lconv {
    char *decimal_point, *thousands_sep, *grouping, *int_curr_symbol, *currency_symbol;
    char *mon_decimal_point, *mon_thousands_sep, *mon_grouping, *positive_sign, *negative_sign;
    char int_frac_digits, frac_digits, p_cs_precedes, p_sep_by_space;
    char n_cs_precedes, n_sep_by_space, p_sign_posn, n_sign_posn;
};

char *__set_locale(int category, const char *name, char *result);
void __describe_locale(void *texts, char *numbers);

char *setlocale(int category, const char *name) {
    static char result[512];
    if (!__set_locale(category, name, result)) return NULL;
    /* Programs keep this name across later calls, to go back to it. */
    return result[0] == 'C' && !result[1] ? (char *)"C" : result;
}

struct lconv *localeconv(void) {
    static char texts[10][16];
    static struct lconv current = {texts[0], texts[1], texts[2], texts[3], texts[4],
                                   texts[5], texts[6], texts[7], texts[8], texts[9]};
    __describe_locale(texts, &current.int_frac_digits);
    return &current;
}
