#pragma once
#pragma modern
typedef char TCHAR, _TCHAR;
#define _T(text) text
#define _TEXT(text) text
#define _tmain main
#define _stprintf sprintf
#define _tcscpy strcpy
#define _tcslen strlen
#define _tprintf printf
