/* Follows the prelude in a program that includes graphics.h or winbgim.h. */
#ifdef __cplusplus
extern "C" {
#endif
int ts_graphics(int waits, const char *name, const void *data, long size, void *into, int a, int b, int c,
                int d, int e, int f, ...);
#ifdef __cplusplus
}
#endif

/* The zeros stand for the numbers that a call does not have. */
#define TS_GRAPHICS(waits, data, size, into, name, ...) ts_graphics(waits, name, data, size, into, __VA_ARGS__)
#define __bgi_tell(...) TS_GRAPHICS(0, 0, 0, 0, __VA_ARGS__, 0, 0, 0, 0, 0, 0)
#define __bgi_ask(...) TS_GRAPHICS(1, 0, 0, 0, __VA_ARGS__, 0, 0, 0, 0, 0, 0)
#define __bgi_send(name, data, ...) ts_graphics(1, name, data, TS_SIZE_FIRST(__VA_ARGS__, 0, 0, 0, 0, 0, 0))
#define TS_SIZE_FIRST(size, ...) size, 0, __VA_ARGS__
#define __bgi_fetch(name, into, ...) ts_graphics(1, name, 0, 0, into, __VA_ARGS__, 0, 0, 0, 0, 0)

#define __BGI static
#define __FAR
#include "_graphics.h"
#include "_winbgim.h"

static void putpixel(int x, int y, int color) { __bgi_tell("putpixel", x, y, color); }
