/* The layer that is linked with a program. It forwards calls to the Console in the parent process.
 * It is one translation unit, so that only the library's own names are visible to the linker. */
#define _GNU_SOURCE
#include "../include/system.h"

#include <dirent.h>
#include <glob.h>
#include <poll.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/socket.h>
#ifdef __linux__
#include <link.h>
#include <stdio_ext.h>
#endif

#include "../include/conio.h"
#include "../include/dos.h"
#include "../include/library.h"
#include "../include/wintypes.h"
#include "../include/windows.h"

/* A program's own function of the same name wins. */
#define API __attribute__((weak))

#include "bridge.c"
#include "tasks.c"
#include "time.c"
#include "stdio.c"
#include "printf.c"
#include "files.c"
#include "conio.c"
#include "dos.c"
#include "graphics.c"
#include "stdlib.c"
#include "windows.c"

/* Before the program's own constructors, which may print. */
__attribute__((constructor(101))) static void start(void) {
    const struct rlimit no_core_file = {0, 0};
    setrlimit(RLIMIT_CORE, &no_core_file);
    connect_to_parent();
    open_streams();
    unprotect_literals();
}
