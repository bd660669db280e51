#pragma once
#pragma modern
#include <_threads.h>
int sched_yield(void) { return __yield(), 0; }
