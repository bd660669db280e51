/* What iomanip.h and <iomanip> share. */
#pragma once
#include <_streams.h>

struct __manipulator {
    void (*apply)(ios &, long);
    long value;
    __manipulator(void (*function)(ios &, long), long argument) : apply(function),
                  value(argument) {}
};
ostream &operator<<(ostream &stream, const __manipulator &change) {
    change.apply(stream, change.value);
    return stream;
}
istream &operator>>(istream &stream, const __manipulator &change) {
    change.apply(stream, change.value);
    return stream;
}

void __set_width(ios &stream, long width) { stream.width((int)width); }
void __set_precision(ios &stream, long digits) { stream.precision((int)digits); }
void __set_fill(ios &stream, long character) { stream.fill((char)character); }
void __set_flags(ios &stream, long flags) { stream.setf(flags); }
void __reset_flags(ios &stream, long flags) { stream.unsetf(flags); }
void __set_base(ios &stream, long base) {
    stream.setf(base == 8 ? ios::oct : base == 10 ? ios::dec : base == 16 ? ios::hex : 0,
                ios::basefield);
}

__manipulator setw(int width) { return __manipulator(__set_width, width); }
__manipulator setprecision(int digits) { return __manipulator(__set_precision, digits); }
__manipulator setfill(int character) { return __manipulator(__set_fill, character); }
__manipulator setiosflags(long flags) { return __manipulator(__set_flags, flags); }
__manipulator resetiosflags(long flags) { return __manipulator(__reset_flags, flags); }
__manipulator setbase(int base) { return __manipulator(__set_base, base); }
