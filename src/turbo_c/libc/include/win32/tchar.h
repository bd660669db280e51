#pragma provides _T _TEXT _TCHAR _tmain _tprintf _tprintf_s _ftprintf _stprintf _stprintf_s _sntprintf
#pragma provides _vstprintf_s _tscanf _tscanf_s _stscanf _stscanf_s _tcslen _tcsclen _tcscpy _tcscpy_s
#pragma provides _tcsncpy _tcsncpy_s _tcscat _tcscat_s _tcscmp _tcsncmp _tcsicmp _tcschr _tcsrchr
#pragma provides _tcsstr _ttoi _tstoi _itot _itot_s _tfopen _tfopen_s _tsetlocale _tsystem _putts
#pragma provides _puttchar _fgetts _fputts _gettch _totupper _totlower _istdigit _istalpha _istspace
#pragma provides TCHAR LPTSTR LPCTSTR
/* The names of tchar.h. They are wide if the program defines UNICODE. */
#pragma once
#include <_wintypes.h>
#include <conio.h>
#include <locale.h>
#include <win32/checked.h>

typedef TCHAR _TCHAR;
#define _T TEXT
#define _TEXT TEXT
#define _tmain main

#define _tprintf __EITHER(printf, wprintf)
#define _tprintf_s __EITHER(printf, wprintf)
#define _ftprintf __EITHER(fprintf, fwprintf)
#define _stprintf __EITHER(sprintf, _swprintf)
#define _stprintf_s __EITHER(sprintf_s, swprintf_s)
#define _sntprintf __EITHER(snprintf, swprintf)
#define _vstprintf_s __EITHER(vsprintf_s, vswprintf_s)
#define _tscanf __EITHER(scanf, wscanf)
#define _tscanf_s __EITHER(scanf_s, wscanf_s)
#define _stscanf __EITHER(sscanf, swscanf)
#define _stscanf_s __EITHER(sscanf_s, swscanf_s)
#define _tcslen __EITHER(strlen, wcslen)
#define _tcsclen __EITHER(strlen, wcslen)
#define _tcscpy __EITHER(strcpy, wcscpy)
#define _tcscpy_s __EITHER(strcpy_s, wcscpy_s)
#define _tcsncpy __EITHER(strncpy, wcsncpy)
#define _tcsncpy_s __EITHER(strncpy_s, wcsncpy_s)
#define _tcscat __EITHER(strcat, wcscat)
#define _tcscat_s __EITHER(strcat_s, wcscat_s)
#define _tcscmp __EITHER(strcmp, wcscmp)
#define _tcsncmp __EITHER(strncmp, wcsncmp)
#define _tcsicmp __EITHER(stricmp, _wcsicmp)
#define _tcschr __EITHER(strchr, wcschr)
#define _tcsrchr __EITHER(strrchr, wcsrchr)
#define _tcsstr __EITHER(strstr, wcsstr)
#define _ttoi __EITHER(atoi, _wtoi)
#define _tstoi __EITHER(atoi, _wtoi)
#define _itot __EITHER(itoa, _itow)
#define _itot_s __EITHER(_itoa_s, _itow_s)
#define _tfopen __EITHER(fopen, _wfopen)
#define _tfopen_s __EITHER(fopen_s, _wfopen_s)
#define _tsetlocale __EITHER(setlocale, _wsetlocale)
#define _tsystem __EITHER(system, _wsystem)
#define _putts __EITHER(puts, _putws)
#define _puttchar __EITHER(putchar, putwchar)
#define _fgetts __EITHER(fgets, fgetws)
#define _fputts __EITHER(fputs, fputws)
#define _gettch __EITHER(_getch, _getwch)
#define _totupper __EITHER(toupper, towupper)
#define _totlower __EITHER(tolower, towlower)
#define _istdigit __EITHER(isdigit, iswdigit)
#define _istalpha __EITHER(isalpha, iswalpha)
#define _istspace __EITHER(isspace, iswspace)
