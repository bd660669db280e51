#pragma once
int isalnum(int character);
int isalpha(int character);
int isascii(int character);
int isblank(int character);
int iscntrl(int character);
#if defined __cplusplus && !defined __TURBOC__
/* g++ works this one out itself, and gives 1 where the others give some other bit. */
int isdigit(int character) { return (unsigned)character - '0' < 10; }
#else
int isdigit(int character);
#endif
int isgraph(int character);
int islower(int character);
int isprint(int character);
int ispunct(int character);
int isspace(int character);
int isupper(int character);
int isxdigit(int character);
int tolower(int character);
int toupper(int character);
int toascii(int character) { return character & 127; }
int _tolower(int letter) { return letter + 'a' - 'A'; }
int _toupper(int letter) { return letter + 'A' - 'a'; }

#pragma offer "borland/character_table.h"
