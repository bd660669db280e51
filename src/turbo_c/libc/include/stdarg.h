#pragma once
typedef char *va_list;

#ifdef __16_BIT__
#define __STACK_WORD 2
#else
#define __STACK_WORD sizeof(void *)
#endif
#define __STACK_SIZE(type) ((sizeof(type) + __STACK_WORD - 1) / __STACK_WORD * __STACK_WORD)

#define va_start(list, last) ((list) = (va_list)...)
#define va_arg(list, type) (*(type *)(((list) += __STACK_SIZE(type)) - __STACK_SIZE(type)))
#define va_copy(to, from) ((to) = (from))
#define va_end(list) ((void)0)
