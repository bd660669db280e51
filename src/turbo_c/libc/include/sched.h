#pragma once
#include <_threads.h>
int sched_yield(void) { return __yield(), 0; }
