/* What standard C++ added to the streams. */
#pragma once
#pragma modern
#include <_streams.h>

#define __MANIPULATOR(name, change) \
    ios &name(ios &stream) { stream.change; return stream; }
__MANIPULATOR(left, setf(ios::left, ios::adjustfield))
__MANIPULATOR(right, setf(ios::right, ios::adjustfield))
__MANIPULATOR(internal, setf(ios::internal, ios::adjustfield))
__MANIPULATOR(fixed, setf(ios::fixed, ios::floatfield))
__MANIPULATOR(scientific, setf(ios::scientific, ios::floatfield))
__MANIPULATOR(defaultfloat, unsetf(ios::floatfield))
__MANIPULATOR(boolalpha, setf(ios::boolalpha))
__MANIPULATOR(noboolalpha, unsetf(ios::boolalpha))
__MANIPULATOR(showbase, setf(ios::showbase))
__MANIPULATOR(noshowbase, unsetf(ios::showbase))
__MANIPULATOR(showpoint, setf(ios::showpoint))
__MANIPULATOR(noshowpoint, unsetf(ios::showpoint))
__MANIPULATOR(showpos, setf(ios::showpos))
__MANIPULATOR(noshowpos, unsetf(ios::showpos))
__MANIPULATOR(skipws, setf(ios::skipws))
__MANIPULATOR(noskipws, unsetf(ios::skipws))
__MANIPULATOR(unitbuf, setf(ios::unitbuf))
__MANIPULATOR(nounitbuf, unsetf(ios::unitbuf))
__MANIPULATOR(uppercase, setf(ios::uppercase))
__MANIPULATOR(nouppercase, unsetf(ios::uppercase))
