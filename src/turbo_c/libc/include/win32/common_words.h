/* The parts with such names as `SIZE` and `Rectangle`. They are offered from here, where the search
 * for a forgotten header does not look, since in other programs those are the programmer's own. */
#pragma once
#pragma offer "win32/gdi.h"
#pragma offer "win32/lacking.h"
#pragma offer "win32/messages.h"
#pragma offer "win32/send_input.h"
#pragma offer "win32/types.h"
