/* What _winbgim.h needs from the built-in compiler. */
#pragma once
#pragma modern
#include <graphics.h>
#include <conio.h>
#include <dos.h>
#pragma lacks readimagefile "WinBGIm's image files"
#pragma lacks writeimagefile "WinBGIm's image files"
#pragma lacks bgiout "WinBGIm's text stream"
