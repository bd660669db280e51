#pragma once
#pragma modern
#pragma offer "win32/tchar.h"
