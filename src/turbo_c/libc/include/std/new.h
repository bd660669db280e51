#pragma provides nothrow nothrow_t set_new_handler new_handler
/* `new (nothrow)` gives null in place of throwing. */
#pragma once
#include <new.h>
#include <std/exception.h>

struct nothrow_t {};
const nothrow_t nothrow = {};

void *__new_or_null(size_t size) { return __allocate(size ? size : 1); }
