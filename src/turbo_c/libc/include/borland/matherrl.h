#pragma provides _matherrl
/* Has the errors of the functions for `long double` sent to the program's own `_matherrl`. */
#pragma once
#include <borland/math_errors.h>
struct _exceptionl { int type; char *name; long double arg1, arg2, retval; };
int _matherrl(struct _exceptionl *error);

void interrupt __on_long_math_error(void) {
    struct _exceptionl error;
    error.type = __math_error.type, error.name = __math_error.name;
    error.arg1 = __math_error.arg1, error.arg2 = __math_error.arg2;
    error.retval = __math_error.retval;
    __math_error.answer = _matherrl(&error) ? __HANDLED : __DECLINED;
    __math_error.retval = error.retval;
}
void __start_matherrl(void) {
    __catch_math_errors(1, &__math_error, (void far *)__on_long_math_error);
}
#pragma startup __start_matherrl 0
