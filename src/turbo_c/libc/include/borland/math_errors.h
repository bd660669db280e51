/* What `matherr` and `_matherrl` share. */
#pragma once
typedef enum { DOMAIN = 1, SING, OVERFLOW, UNDERFLOW, TLOSS, PLOSS } _mexcep;

/* A function that fails fills this in, and runs a handler. Then it is called again, and finds the
 * answer. The natives know the layout. */
enum { __UNASKED, __DECLINED, __HANDLED };
struct {
    int answer, type;
    long double arg1, arg2, retval;
    char name[8];
} __math_error;
void __catch_math_errors(int is_long, void *error, void far *handler);
