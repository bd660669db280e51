#pragma provides matherr
/* Has the errors of math.h sent to the program's own `matherr`. */
#pragma once
#include <borland/math_errors.h>
struct exception { int type; char *name; double arg1, arg2, retval; };
int matherr(struct exception *error);

void interrupt __on_math_error(void) {
    struct exception error;
    error.type = __math_error.type, error.name = __math_error.name;
    error.arg1 = __math_error.arg1, error.arg2 = __math_error.arg2;
    error.retval = __math_error.retval;
    __math_error.answer = matherr(&error) ? __HANDLED : __DECLINED;
    __math_error.retval = error.retval;
}
void __start_matherr(void) { __catch_math_errors(0, &__math_error, (void far *)__on_math_error); }
#pragma startup __start_matherr 0
