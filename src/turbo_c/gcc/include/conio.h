/* Borland's conio.h. */
#include "_colors.h"
#include "_conio.h"

extern int directvideo, _wscroll;

int ts_gettext(int left, int top, int right, int bottom, void *cells);
char *ts_getpass(const char *prompt);
