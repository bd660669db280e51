#pragma once
#include <stdlib.h>
int getpid(void) { return 4096; }

#pragma offer "borland/programs.h"
#pragma offer "win32/begin_thread.h"
