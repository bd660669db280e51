/* What _graphics.h needs from the built-in compiler. */
#pragma once
#include <_colors.h>

/* After the name come at most six ints. __bgi_send adds `size` bytes, and __bgi_fetch gets some. */
void __bgi_tell(const char *name, ...);
int __bgi_ask(const char *name, ...);
int __bgi_send(const char *name, const void far *data, long size, ...);
void __bgi_fetch(const char *name, void far *into, ...);
void putpixel(int x, int y, int color);

#define __BGI
#define __BGI_WARN __warn
#ifdef __16_BIT__
#define __FAR far
#else
#define __FAR
#endif
