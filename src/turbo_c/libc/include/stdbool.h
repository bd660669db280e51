#pragma once
#pragma modern
#ifndef __cplusplus
/* These are not macros, so that a program can define its own. */
typedef _Bool bool;
enum { false, true };
#endif
#define __bool_true_false_are_defined 1
