#pragma once
#pragma modern
#ifndef __cplusplus
/* Unlike macros, these give way to a program's own. */
typedef _Bool bool;
enum { false, true };
#endif
#define __bool_true_false_are_defined 1
