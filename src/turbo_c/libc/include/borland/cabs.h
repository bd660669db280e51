#pragma provides cabs cabsl complex _complexl
/* C's own complex numbers. C++ has the class of complex.h. */
#pragma once
struct complex { double x, y; };
struct _complexl { long double x, y; };
double cabs(struct complex z) { return hypot(z.x, z.y); }
long double cabsl(struct _complexl z) { return hypotl(z.x, z.y); }
