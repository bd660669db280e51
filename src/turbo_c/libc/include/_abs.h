/* What stdlib.h and math.h share. */
#pragma once
int abs(int value) { return value < 0 ? 0u - value : value; }
double atof(const char *text);
long double _atold(const char *text);
long labs(long value) { return value < 0 ? 0ul - value : value; }

#if defined __cplusplus && !defined __16_BIT__
long abs(long value) { return labs(value); }
long long abs(long long value) { return value < 0 ? -value : value; }
float abs(float value) { return value <= 0 ? 0 - value : value; }
double abs(double value) { return value <= 0 ? 0 - value : value; }
long double abs(long double value) { return value <= 0 ? 0 - value : value; }
/* Older programs had only the abs of an int. */
int abs(unsigned value) { return abs((int)value); }
int abs(unsigned long value) { return abs((int)value); }
#endif
